"""One real window for all the tests here. Arcade is imported only once there is a display."""

import gc
import os
from unittest.mock import Mock

import pytest

from tests.display import display  # noqa: F401
from tests.game.ui.driver import Driver


@pytest.fixture(scope="session")
def window(display, tmp_path_factory):  # noqa: F811
    """Shared, because what was drawn in one window cannot be drawn in a later one."""
    os.environ["DISPLAY"] = display
    os.environ["ARCADE_SOUND_BACKENDS"] = "silent"
    from game.mods import load_mods
    from game.storage import Storage
    from game.ui.navigation import open_window

    window = open_window(Storage(tmp_path_factory.mktemp("window")), load_mods())
    window._enable_event_queue = False  # as in pyglet's loop: each event is handled when it is sent
    Driver(window).resize(1366, 768)
    yield window
    window.close()


@pytest.fixture
def no_full_collections(window, monkeypatch):
    """Each game begins with one. Over the suite's large heap they would take half of these tests' time."""
    from game.ui import garbage

    monkeypatch.setattr(garbage, "gc", Mock(gc))


@pytest.fixture
def ui(window, home, no_full_collections):
    """A `Driver` for the window as it opens in an empty user folder, before it has a screen."""
    driver = Driver(window)
    driver.restart()
    yield driver
    for pad in driver.pads:
        pad.pull_out()
    window.clear_screens()
    driver.send("on_deactivate")  # lets go of all keys
    driver.send("on_activate")
    window.change(fullscreen=False)
    driver.resize(1366, 768)


@pytest.fixture
def words(monkeypatch):
    from game.ui.draw.text.lettering import Lettering

    written, write = [], Lettering.write
    monkeypatch.setattr(Lettering, "write", lambda *given: written.append(given[1]) or write(*given))
    return written

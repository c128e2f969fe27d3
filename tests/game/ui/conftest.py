"""One real window for all the tests here. Arcade is imported only once there is a display."""

import os

import pytest

from tests.display import display  # noqa: F401


@pytest.fixture(scope="session")
def window(display):  # noqa: F811
    """Shared, because what was drawn in one window cannot be drawn in a later one."""
    os.environ["DISPLAY"] = display
    os.environ["ARCADE_SOUND_BACKENDS"] = "silent"
    import arcade

    window = arcade.Window(1366, 768, resizable=True, antialiasing=False)
    yield window
    window.close()

import gc
import weakref

import pytest


@pytest.fixture
def no_full_collections():
    """Overrides the shared fixture, so that the real collector is used here."""
    threshold = gc.get_threshold()
    yield
    gc.set_threshold(*threshold)


def test_a_game_begins_by_freeing_the_last_and_leaves_nothing_frozen(ui):
    last = weakref.ref(ui.play().session)
    ui.title()
    ui.play()
    assert (last(), gc.get_freeze_count() > 0) == (None, True)
    ui.title()
    assert gc.get_freeze_count() == 0

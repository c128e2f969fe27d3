import gc
import weakref

import pytest


@pytest.fixture
def no_full_collections():
    """Overrides the shared fixture, so that the real collector is used here."""
    threshold = gc.get_threshold()
    gc.disable()  # so that only the game collects
    yield
    gc.enable()
    gc.set_threshold(*threshold)


class Cycle:
    def __init__(self):
        self.itself = self


def test_a_game_begins_by_freeing_old_garbage_and_leaves_nothing_frozen(ui):
    cycle = Cycle()
    reference = weakref.ref(cycle)
    del cycle
    ui.play()
    assert (reference(), gc.get_freeze_count() > 0) == (None, True)
    ui.title()
    assert gc.get_freeze_count() == 0

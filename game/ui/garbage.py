"""Keeps Python's garbage collector from pausing a frame."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

_IN_PLAY: Final = 200, 1, 250
"""The young are collected in small steps. A full collection is as rare as it is by default."""
_USUAL: Final = gc.get_threshold()


@contextmanager
def no_collection() -> Iterator[None]:
    """Importing makes a great many objects that all stay, so looking for garbage would only cost time."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def begin_play() -> None:
    """Free the last game now: in play, a full collection of a big maze's objects takes several frames."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(*_IN_PLAY)


def spare_the_maze() -> None:
    """Keep what exists now out of full collections until play ends. Call it while a large maze is made."""
    gc.freeze()


def end_play() -> None:
    gc.unfreeze()
    gc.set_threshold(*_USUAL)

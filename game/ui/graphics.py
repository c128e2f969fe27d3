"""Imports Arcade, and turns a missing library or driver into advice."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.errors import GameError

_ADVICE = (
    "It needs a desktop with OpenGL 3.3 (on Debian also libgl1, libxrender1 and libfontconfig1); "
    "`mazechase simulate` plays without one."
)


@contextmanager
def graphics() -> Iterator[None]:
    """Each missing library or driver fails with an exception of its own, and they all mean the same."""
    try:
        from game.ui.desktop.startup import import_arcade

        import_arcade()
        yield
    except GameError:
        raise
    except Exception as error:
        cause = " ".join(f"{type(error).__name__}: {error}".split())
        raise GameError(f"Cannot open a window ({cause}).\n{_ADVICE}") from error

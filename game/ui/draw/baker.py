"""Bakes pictures before they are needed, so that no frame of play has to bake several at once."""

from collections.abc import Iterable, Iterator
from itertools import chain
from time import perf_counter
from typing import Final

from components import Stage
from game.ui.draw.board_view import BoardView

_TIME: Final = 0.00015
"""Seconds of a frame, after which no further picture is begun."""
_NEWCOMER_STEPS: Final = 20
"""How often figures are searched for looks that have not been baked."""


class Baker:
    """A job is an iterable that bakes one picture for each item."""

    def __init__(self, board: BoardView) -> None:
        self._board = board
        self._first: Iterable[object] | None = None
        self._later: Iterator[object] | None = None
        self._known: set[tuple[str, str, bool]] = set()

    def restart(self, first: Iterable[object] = (), later: Iterable[object] = ()) -> None:
        """The atlases are new. These jobs are done besides the board's own."""
        self._first = chain(first, self._board.prepare_usual())
        self._later = chain(self._first, later, self._board.prepare_rest())

    def load(self) -> None:
        """Call it after a frame. If a game has yet to begin, this bakes all that its first steps need."""
        if self._first:
            first, self._first = self._first, None
            for _ in (
                first if self._board.picture.step == 0 and self._board.picture.stage is Stage.READY else ()
            ):
                pass

    def work(self) -> bool:
        """Call it in a frame that has time to spare. Says whether there was anything to do."""
        board = self._board
        if board.picture.step % _NEWCOMER_STEPS == 1 and board.effects:
            is_dark = board.effects.darkness > 0
            looks = {(each.look.shape, each.look.colour, is_dark) for each in board.picture.figures[:40]}
            if not looks <= self._known:
                self._known = looks | self._known if len(self._known) < 256 else looks
                self._later = chain(board.prepare_usual(), self._later or (), board.prepare_rest())
        if not self._later:
            return False
        until = perf_counter() + _TIME
        for _ in self._later:
            if perf_counter() > until:
                return True
        self._later = None
        return True

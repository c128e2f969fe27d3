"""Bakes pictures before they are needed, on another thread, while the main one waits for the next frame."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import chain
from threading import Event
from time import perf_counter
from typing import Final

from components import Stage
from game.ui.draw.board_view import BoardView

_REST_OF_FRAME: Final = 0.001
"""Seconds for which the thread holds back, so as not to take the interpreter from a frame that is ending."""
_TIME, _TIME_IN_PLAY = 0.004, 0.002
"""Seconds between two frames, after which no further picture is begun."""
_NEWCOMER_STEPS: Final = 20
"""How often figures are searched for looks that have not been baked."""
_MOST_KNOWN: Final = 200
_THREAD: Final = ThreadPoolExecutor(1, "baker")


class Baker:
    """A job bakes one picture for each of its items, and makes no call to OpenGL.

    Jobs use the view's painters, so nothing else may from `start` until `wait`.
    """

    def __init__(self, board: BoardView, more: Callable[[], Iterable[object]]) -> None:
        """`more` gives a job that is done besides the board's own."""
        self._board, self._more = board, more
        self._job: Iterator[object] | None = None
        self._running: Future[None] | None = None
        self._stop, self._count = Event(), 0
        self._known: set[tuple[str, str, bool]] = set()

    def restart(self) -> None:
        """Go through everything again. What has been baked is quickly passed over."""
        self._job = chain(self._board.prepare_usual(), self._more(), self._board.prepare_rest())

    def start(self) -> None:
        """Call it at the end of a frame."""
        board, picture = self._board, self._board.picture
        if board.effects and (len(picture.figures) != self._count or picture.step % _NEWCOMER_STEPS == 1):
            self._count = len(picture.figures)
            is_dark = board.effects.darkness > 0
            looks = {(each.look.shape, each.look.colour, is_dark) for each in picture.figures[:40]}
            if not looks <= self._known:
                self._known = looks | self._known if len(self._known) < _MOST_KNOWN else looks
                self.restart()
        if self._job:
            self._stop.clear()
            seconds = _TIME_IN_PLAY if picture.stage is Stage.PLAYING else _TIME
            self._running = _THREAD.submit(self._bake, self._job, seconds)

    def wait(self) -> None:
        if running := self._running:
            self._running = None
            self._stop.set()
            running.result()

    def _bake(self, job: Iterator[object], seconds: float) -> None:
        if self._stop.wait(_REST_OF_FRAME):
            return
        until = perf_counter() + seconds
        for _ in job:
            if perf_counter() > until or self._stop.is_set():
                return
        self._job = None

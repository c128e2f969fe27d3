"""Keeps input that was meant for one thing from answering the menu that has just taken its place."""

from collections.abc import Callable, Iterable
from math import dist
from typing import Final

from game.ui.keys import Source

MOUSE: Final[Source] = (-1, "mouse")
REST: Final = 0.7
"""Seconds for which the game's controls must be left alone before they work a menu."""
_DOUBLE_CLICK_TIME, _DOUBLE_CLICK_REACH = 0.5, 12
_LONGEST_FRAME: Final = 0.1
"""A slow frame is no rest: keys that were pressed during it are still to come."""


class InputGuard:
    """A `target` is the dialog or screen that takes input."""

    def __init__(self) -> None:
        self._target: object = None
        self._is_played: Callable[[Source], bool] = lambda _: False
        self._rest_left = self._click_left = 0.0
        self._clicked: object = None
        self._click_point = (0.0, 0.0)

    def protect(self, target: object, is_played: Callable[[Source], bool]) -> None:
        """Keep whatever `is_played` from the target until all of it has been at rest."""
        self._target, self._is_played, self._rest_left = target, is_played, REST

    def update(self, seconds: float, held: Iterable[Source] = ()) -> None:
        seconds = min(seconds, _LONGEST_FRAME)
        self._click_left -= seconds
        if self._rest_left > 0:
            self._rest_left = REST if any(map(self._is_played, held)) else self._rest_left - seconds
        elif self._target:
            self._target, self._is_played = None, lambda _: False  # frees the finished game

    def blocks(self, target: object, source: Source) -> bool:
        if blocked := self._rest_left > 0 and target is self._target and self._is_played(source):
            self._rest_left = REST
        return blocked

    def blocks_click(self, target: object, point: tuple[float, float]) -> bool:
        """Also true for the second half of a double-click, if the first half changed the target."""
        is_double = self._click_left > 0 and dist(point, self._click_point) < _DOUBLE_CLICK_REACH
        if self.blocks(target, MOUSE) or (is_double and target is not self._clicked):
            return True
        self._clicked, self._click_point, self._click_left = target, point, _DOUBLE_CLICK_TIME
        return False

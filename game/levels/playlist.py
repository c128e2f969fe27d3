"""The levels of one game, and the maze that each round of it gets."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from itertools import accumulate
from threading import Thread
from typing import Final

from game.errors import GameError
from game.levels.check import require_playable
from game.levels.legend import resolve
from game.levels.model import Level
from game.levels.round_map import RoundMap, round_map
from resources import Catalog, Rules

_LARGE_AREA: Final = 5000
"""Tiles. A maze with more takes longer than a frame to make."""
_USUAL_SWITCH_INTERVAL: Final = sys.getswitchinterval()
_SWITCH_INTERVAL: Final = 0.0001
"""Seconds. At Python's usual 5 ms, the window would wait that long after each call to OpenGL."""


def level_of_round(rules: Sequence[Rules], round_: int) -> int:
    """Which level that round is played on, given the rules of each. After the last comes the first again."""
    ends = list(accumulate(each.rounds or 1 for each in rules))
    return next(level for level, end in enumerate(ends) if (round_ - 1) % ends[-1] < end)


class Playlist:
    def __init__(self, levels: Sequence[Level], seed: int, catalog: Catalog, checked: bool = True) -> None:
        """With `checked`, a level that cannot be played raises `LevelError`."""
        self.levels = [resolve(level, catalog) for level in levels]
        self.seed, self._checked = seed, checked
        self._latest: tuple[tuple[int, int], RoundMap] | None = None
        self._preparing: Thread | None = None
        for later in range(1, len(levels)):  # a pack's faults show now, not ten minutes in
            self.round_map(later, 1)

    def round_map(self, level: int, round_: int) -> RoundMap:
        if self._preparing:
            self._preparing.join()
            self._preparing = None
        return self._make(level, round_)

    def prepare(self, level: int, round_: int) -> None:
        """Start making a large maze in the background, so that `round_map` does not hold up a frame."""
        width, height = self.levels[level].level.size
        if width * height > _LARGE_AREA and not self._preparing:
            self._preparing = Thread(target=self._prepare, args=(level, round_), daemon=True)
            self._preparing.start()

    def _prepare(self, level: int, round_: int) -> None:
        sys.setswitchinterval(_SWITCH_INTERVAL)
        with suppress(GameError):  # `round_map` meets it again
            made = self._make(level, round_)
            _ = made.items, made.layout
        sys.setswitchinterval(_USUAL_SWITCH_INTERVAL)

    def _make(self, level: int, round_: int) -> RoundMap:
        if not self._latest or self._latest[0] != (level, round_):
            made = round_map(self.levels[level], self.seed, round_)
            if self._checked:
                require_playable(made)
            self._latest = (level, round_), made
        return self._latest[1]

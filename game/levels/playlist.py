"""The levels of one game, and the maze that each round of it gets."""

from collections.abc import Sequence

from game.levels.check import require_playable
from game.levels.legend import resolve
from game.levels.model import Level
from game.levels.round_map import RoundMap, round_map
from resources import Catalog


class Playlist:
    def __init__(self, levels: Sequence[Level], seed: int, catalog: Catalog, checked: bool = True) -> None:
        """With `checked`, a level that cannot be played raises `LevelError`."""
        self.levels = [resolve(level, catalog) for level in levels]
        self.seed, self._checked = seed, checked
        self._latest: tuple[tuple[int, int], RoundMap] | None = None
        for later in range(1, len(levels)):  # a pack's faults show now, not ten minutes in
            self.round_map(later, 1)

    def round_map(self, level: int, round_: int) -> RoundMap:
        if not self._latest or self._latest[0] != (level, round_):
            made = round_map(self.levels[level], self.seed, round_)
            if self._checked:
                require_playable(made)
            self._latest = (level, round_), made
        return self._latest[1]

"""Where the ghosts could be at each moment to come, were each to take every turn at once."""

from collections.abc import Iterable, Iterator
from itertools import accumulate
from operator import or_
from typing import Final, NamedTuple

from components import HALF, TILE, Mover
from game.bots.patch import Cells, Patch
from game.bots.sight import Speeds, cell_of, is_asleep
from game.picture import Figure
from resources import Maze
from resources.layout import Layout

_WATCHED: Final = 6
"""Ghosts that are followed one by one. The rest, which are further off, count as a crowd."""
_TURN_BACK: Final = 10
"""Ghosts seldom turn back, so one is taken to do so only after this many tiles' delay."""
_FLEEING_LOSS: Final = 1 / 3
"""The share of its speed that a ghost loses while it flees."""
_GHOST: Final = Mover(doors=True)


class _Threat(NamedTuple):
    """A ghost, or a crowd of them."""

    cells: Cells
    onward: Cells
    """Where it can go from there without turning back."""
    offset: int
    speed: int
    harmless: int
    """Ticks for which it cannot catch anyone."""


class Forecast:
    def __init__(self, maze: Maze, centre: int) -> None:
        """It covers the same cells as the player's patch round that centre."""
        self._maze, self._patch = maze, Patch(maze.graph(_GHOST), centre)
        self._tunnels = sum(map(self._patch.only, map(maze.cell, Layout(maze, ()).slow)))
        self._threats: list[_Threat] = []
        self._sleepers: Cells = 0

    def watch(self, ghosts: list[Figure], speeds: Speeds, flee_left: int) -> None:
        """Start from these ghosts, given nearest first."""
        self._sleepers = self.cells_of(filter(is_asleep, ghosts))
        if self._sleepers:
            ghosts = [ghost for ghost in ghosts if not is_asleep(ghost)]
        self._threats = [self._threat(ghost, speeds.of(ghost), flee_left) for ghost in ghosts[:_WATCHED]]
        self._threats += self._crowds(ghosts[_WATCHED:], speeds.fastest, flee_left)

    def free_cells(self, beat: float, beats: int, margin: int) -> list[Cells]:
        """For now and each of so many beats of so many ticks, the cells that no ghost could have entered by
        `margin` ticks after it."""
        entered = [self._sleepers] + [0] * beats
        after, tunnels = self._patch.after, self._tunnels
        for cells, front, offset, speed, harmless in self._threats:
            first = max(0, int((harmless - margin) / beat))
            if first > beats:
                continue
            entered[first] |= cells
            ticks = (HALF - offset) / speed + harmless * _FLEEING_LOSS - margin
            reached, slowed, moves = cells, 0, 1
            while (when := int(ticks / beat + 1)) <= beats:
                entered[max(first, when)] |= front
                reached |= front
                if moves == _TURN_BACK:
                    front |= cells
                # A tile of a tunnel takes two moves.
                front, slowed = after(front & ~tunnels | slowed) & ~reached, front & tunnels
                ticks, moves = ticks + TILE / speed, moves + 1
        return [~cells for cells in accumulate(entered, or_)]

    def _threat(self, ghost: Figure, speed: int, flee_left: int) -> _Threat:
        patch, step = self._patch, self._maze.graph().step
        cell, offset = cell_of(ghost, self._maze), ghost.offset
        here = patch.only(cell)
        onward = patch.only(step(cell, ghost.heading)) if offset > 0 else patch.after(here)
        if ghost.moving:
            onward = onward & ~patch.only(step(cell, ghost.heading.opposite)) or onward
        return _Threat(here, onward, offset, speed, flee_left if ghost.edible else 0)

    def _crowds(self, ghosts: list[Figure], speed: int, flee_left: int) -> Iterator[_Threat]:
        for edible in (False, True):
            if cells := self.cells_of(ghost for ghost in ghosts if ghost.edible is edible):
                yield _Threat(cells, self._patch.after(cells), 0, speed, flee_left if edible else 0)

    def cells_of(self, figures: Iterable[Figure]) -> Cells:
        return sum({self._patch.only(cell_of(figure, self._maze)) for figure in figures})

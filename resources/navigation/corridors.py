"""A graph's corridors, each as one link, so that a search need only stop where there is a choice."""

from collections.abc import Container
from typing import Final

from resources.navigation.flood import Hops

Link = tuple[int, int, int, int, tuple[int, ...]]
"""`(end, cost, x, y, cells)`: the cell where it ends, the cost of getting there, that cell's tile, and
the cells on the way, the end included."""

MOVE: Final = 4
"""The cost of one move. It is more than 1 to leave room for settling ties."""
_UNREACHED: Final = 2**30 - 1
"""The largest integer that Python keeps in one digit, where it is quickest."""


class Corridors:
    def __init__(self, hops: Hops, width: int, one_way: Container[int]) -> None:
        self._hops, self._width, self._one_way = hops, width, one_way
        self.known: list[tuple[Link, ...] | None] = [None] * len(hops)
        """The links from each cell, filled in by `links` as they are needed."""
        self._single_steps: dict[int, Link] = {}
        self._toward: dict[int, dict[int, tuple[Link, ...]]] = {}
        self._costs: list[int] = []
        self._came_from = [0] * len(hops)
        self._came_by: list[tuple[int, ...]] = [()] * len(hops)
        self._floor = 0

    def scratch(self) -> tuple[list[int], list[int], list[tuple[int, ...]], int]:
        """For one search: each cell's cost, predecessor and way there, and where to count costs from.

        Each search counts from below all of the last one's costs, which therefore read as unreached. So a
        short search in a huge maze does not pay for clearing the lists.
        """
        room = MOVE * (len(self._hops) + 2)
        self._floor -= room
        if self._floor < 0:
            self._costs, self._floor = [_UNREACHED] * len(self._hops), _UNREACHED - room
        return self._costs, self._came_from, self._came_by, self._floor

    def is_passage(self, cell: int) -> bool:
        """Whether the cell only leads on, both ways. Links run through such cells and end at all others."""
        return len(self._hops[cell]) == 2 and cell not in self._one_way

    def links(self, cell: int) -> tuple[Link, ...]:
        """One link for each exit, in the order of the exits."""
        links = self.known[cell]
        if links is None:
            links = self.known[cell] = tuple([self._follow(cell, hop) for hop in self._hops[cell]])
        return links

    def links_toward(self, goal: int) -> dict[int, tuple[Link, ...]]:
        """If a goal is inside a corridor, the extra links to it from the junctions at either end."""
        links = self._toward.get(goal)
        if links is None:
            links = self._toward[goal] = {}
            x, y, last = goal % self._width, goal // self._width, (goal,)
            for end, cost, _, _, cells in self.links(goal) if self.is_passage(goal) else ():
                links[end] = (*links.get(end, ()), (goal, cost, x, y, cells[-2::-1] + last))
        return links

    def link(self, cells: tuple[int, ...]) -> Link:
        end = cells[-1]
        return end, len(cells) * MOVE, end % self._width, end // self._width, cells

    def _follow(self, start: int, hop: int) -> Link:
        cell = start + hop
        if not self.is_passage(cell):
            # An open room has four of these to each cell; sharing them saves most of its memory.
            if cell not in self._single_steps:
                self._single_steps[cell] = self.link((cell,))
            return self._single_steps[cell]
        hops, one_way = self._hops, self._one_way
        cells = [cell]
        while len(onward := hops[cell]) == 2 and cell != start and cell not in one_way:
            hop = onward[1] if onward[0] == -hop else onward[0]
            cell += hop
            cells.append(cell)
        return self.link(tuple(cells))

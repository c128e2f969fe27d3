"""A graph's corridors, each as one link, so that a search need only stop where there is a choice."""

from collections.abc import Container

from resources.flood import Hops

Link = tuple[int, int, int, int, tuple[int, ...]]
"""`(end, length, x, y, cells)`: the cell where it ends, the moves to get there, that cell's tile, and
the cells on the way, the end included."""


class Corridors:
    def __init__(self, hops: Hops, width: int, one_way: Container[int]) -> None:
        self._hops, self._width, self._one_way = hops, width, one_way
        self.known: list[tuple[Link, ...] | None] = [None] * len(hops)
        """The links from each cell, filled in by `links` as they are needed."""
        self._single_steps: dict[int, Link] = {}

    def is_passage(self, cell: int) -> bool:
        """Whether the cell only leads on, both ways. Links run through such cells and end at all others."""
        return len(self._hops[cell]) == 2 and cell not in self._one_way

    def links(self, cell: int) -> tuple[Link, ...]:
        """One link for each exit, in the order of the exits."""
        links = self.known[cell]
        if links is None:
            links = self.known[cell] = tuple([self._follow(cell, hop) for hop in self._hops[cell]])
        return links

    def link(self, cells: tuple[int, ...]) -> Link:
        end = cells[-1]
        return end, len(cells), end % self._width, end // self._width, cells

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

"""A graph's corridors, each as one link, so that a search stops only where there is a choice."""

from collections.abc import Container
from dataclasses import dataclass
from functools import cache
from typing import Final

from resources.navigation.flood import Hops

MOVE: Final = 4
"""The cost of one move. The costs below it rank a ghost's four exits, which breaks ties."""
_LONG: Final = 64
"""Cells. A longer corridor is kept once, and the links from inside it are sliced from that."""


@dataclass(slots=True)
class Link:
    """The way from one cell to another, with no choice in between. Links are shared, so never change one."""

    hop: int
    """What to add to the first cell to get the last."""
    cost: int
    between: tuple[int, ...] = ()
    """The cells on the way, without the two ends."""


Links = tuple[Link, ...]


class Corridors:
    def __init__(self, hops: Hops, one_way: Container[int]) -> None:
        self._hops, self._one_way = hops, one_way
        self.known: list[Links | None] = [None] * len(hops)
        """The links from each cell, which `links` fills in on first use."""
        self._into: dict[int, dict[int, Links]] = {}
        self._in_long: dict[int, tuple[tuple[int, ...], int]] = {}
        """For a cell inside a long corridor: that corridor with its two ends, and the cell's index."""

    def contains(self, cell: int) -> bool:
        """Whether the cell is inside a corridor: it has two exits, and both are two-way."""
        return len(self._hops[cell]) == 2 and cell not in self._one_way

    def links(self, cell: int) -> Links:
        """A link for each exit, in the order of `WAYS`."""
        if (links := self.known[cell]) is not None:
            return links
        hops = self._hops
        if cell in self._in_long:
            return tuple([self._slice(cell, hop) for hop in hops[cell]])
        for hop in hops[cell]:
            if len(hops[cell + hop]) == 2:
                links = tuple([self._follow(cell, hop) for hop in hops[cell]])
                break
        else:
            links = _single_steps(hops[cell])
        if len(links) == 2 and links[0].cost + links[1].cost > MOVE * _LONG and self.contains(cell):
            self._keep_long(cell, *links)
        else:
            self.known[cell] = links
        return links

    def links_into(self, goal: int) -> dict[int, Links]:
        """If the goal is inside a corridor, the extra links to it from the junctions at either end."""
        links = self._into.get(goal)
        if links is None:
            links = {}
            for link in self.links(goal) if self.contains(goal) else ():
                junction = goal + link.hop
                links[junction] = (*links.get(junction, ()), Link(-link.hop, link.cost, link.between[::-1]))
            if self.known[goal] or not links:
                self._into[goal] = links
        return links

    def _follow(self, start: int, hop: int) -> Link:
        hops, one_way = self._hops, self._one_way
        cell, between = start + hop, []
        while len(onward := hops[cell]) == 2 and cell != start and cell not in one_way:
            between.append(cell)
            hop = onward[1] if onward[0] == -hop else onward[0]
            cell += hop
        return Link(cell - start, MOVE * (len(between) + 1), tuple(between))

    def _keep_long(self, cell: int, one: Link, other: Link) -> None:
        if one.hop:  # a ring with no junction has no ends
            cells = (cell + one.hop, *one.between[::-1], cell, *other.between, cell + other.hop)
            self._in_long |= {cells[index]: (cells, index) for index in range(1, len(cells) - 1)}

    def _slice(self, start: int, hop: int) -> Link:
        cells, index = self._in_long[start]
        if cells[index + 1] == start + hop:
            end, between = cells[-1], cells[index + 1 : -1]
        else:
            end, between = cells[0], cells[index - 1 : 0 : -1]
        return Link(end - start, MOVE * (len(between) + 1), between)


@cache
def _single_steps(hops: tuple[int, ...]) -> Links:
    """The links of a cell with no corridor beside it. The cells of a room all share them."""
    return tuple(Link(hop, MOVE) for hop in hops)

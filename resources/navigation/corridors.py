"""A graph's corridors, each as one link, so that a search stops only where there is a choice."""

from collections.abc import Iterable
from typing import Final

from resources.navigation.flood import Hops

MOVE: Final = 4
"""The cost of one move. The costs below it rank a ghost's four exits, which breaks ties."""
_HAS_TWO_EXITS: Final = bytes(mask.bit_count() == 2 for mask in range(256))

Link = tuple[int, int, int, int, list[int]]
"""A way with no choice in it: its last cell, that cell's x and y, its cost, and its cells, last first.

The cell that it leaves from is not among them. Links are shared, so never change one.
"""


class Corridors:
    """A cell with two exits, both two-way, is inside a corridor. Any other is a junction."""

    def __init__(self, hops: Hops, exits: bytes, width: int, one_way: Iterable[int], capacity: int) -> None:
        """It keeps the links of at most `capacity` junctions."""
        self._hops, self._width = hops, width
        self._is_inside = bytearray(exits.translate(_HAS_TWO_EXITS))
        for cell in one_way:
            self._is_inside[cell] = False
        self.known: list[list[Link] | None] = [None] * len(hops)
        """The links from each junction, which `links` fills in on first use."""
        self.inside: list[list[int] | None] = [None] * len(hops)
        """The corridor of each cell, which `through` fills in on first use."""
        self._space_left = capacity

    def through(self, cell: int) -> list[int] | None:
        """The corridor that the cell is inside, with the junction at each end; None for a junction."""
        hops, is_inside, inside = self._hops, self._is_inside, self.inside
        if inside[cell] or not is_inside[cell]:
            return inside[cell]
        corridor = inside[cell] = [cell]
        for hop in hops[cell]:
            corridor.reverse()
            onward = cell + hop
            while is_inside[onward] and onward != cell:
                inside[onward] = corridor
                corridor.append(onward)
                one, other = hops[onward]
                hop += one + other  # one of them is the way back, which cancels out
                onward += hop
            if onward == cell:  # a ring needs a junction, so its lowest cell becomes one
                is_inside[min(corridor)] = False
                for each in corridor:
                    inside[each] = None
                return self.through(cell)
            corridor.append(onward)
        return corridor

    def links(self, cell: int) -> list[Link]:
        """A link for each exit, in the order of `WAYS`, as far as the next junction."""
        if self._is_inside[cell] and self.through(cell):
            one, other = self._hops[cell]
            return [self.link(self.ahead(cell, one)), self.link(self.ahead(cell, other))]
        is_inside, width, links = self._is_inside, self._width, []
        for hop in self._hops[cell]:
            beside = cell + hop
            if not (is_inside[beside] and (corridor := self.inside[beside] or self.through(beside))):
                cells = [beside]
            elif corridor[0] == cell and corridor[1] == beside:
                cells = corridor[:0:-1]
            else:
                cells = corridor[:-1]
            end = cells[0]
            links.append((end, end % width, end // width, MOVE * len(cells), cells))
        if self._space_left:
            self._space_left -= 1
            self.known[cell] = links
        return links

    def ahead(self, cell: int, hop: int) -> list[int]:
        """The cells through one exit of any cell, as far as the next junction, last first."""
        if corridor := self.through(cell):
            index = corridor.index(cell)
            return corridor[:index:-1] if corridor[index + 1] == cell + hop else corridor[:index]
        return (self.known[cell] or self.links(cell))[self._hops[cell].index(hop)][-1]

    def links_into(self, goal: int, junction: int) -> list[Link]:
        """To a goal inside a corridor, from one end. There are two if both ends are that junction."""
        links = []
        for hop in self._hops[goal]:
            back = self.ahead(goal, hop)
            if back[0] == junction:
                links.append(self.link([goal, *back[:0:-1]]))
        return links

    def link(self, cells: list[int]) -> Link:
        """The link along these cells, last first."""
        end = cells[0]
        return end, end % self._width, end // self._width, MOVE * len(cells), cells

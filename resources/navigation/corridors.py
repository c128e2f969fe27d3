"""A graph's corridors, each as one link, so that a search stops only where there is a choice."""

from typing import Final

from resources.navigation.flood import Hops

MOVE: Final = 4
"""The cost of one move. The costs below it rank a ghost's four exits, which breaks ties."""

Link = tuple[int, int, int, int, list[int]]
"""A way with no choice in it: its last cell, that cell's x and y, its cost, and its cells, last first.

The cell that it leaves from is not among them. Links are shared, so never change one.
"""


class Corridors:
    """A cell with two exits, both two-way, is inside a corridor. Any other is a junction."""

    def __init__(self, hops: Hops, width: int, one_way: set[int], capacity: int) -> None:
        """It keeps the links of at most `capacity` junctions."""
        self._hops, self._width, self._forced_junctions = hops, width, one_way
        self.known: list[list[Link] | None] = [None] * len(hops)
        """The links from each junction, which `links` fills in on first use."""
        self.inside: list[list[int] | None] = [None] * len(hops)
        """The corridor of each cell, which `through` fills in on first use."""
        self._space_left = capacity

    def through(self, cell: int) -> list[int] | None:
        """The corridor that the cell is inside, with the junction at each end; None for a junction."""
        hops, forced, inside = self._hops, self._forced_junctions, self.inside
        if inside[cell] or len(hops[cell]) != 2 or cell in forced:
            return inside[cell]
        corridor = inside[cell] = [cell]
        for hop in hops[cell]:
            corridor.reverse()
            onward = cell + hop
            while len(exits := hops[onward]) == 2 and not inside[onward] and onward not in forced:
                inside[onward] = corridor
                corridor.append(onward)
                hop += exits[0] + exits[1]  # one is the way back, which cancels out
                onward += hop
            if onward == cell:  # a ring needs a junction, so its lowest cell becomes one
                forced.add(min(corridor))
                for each in corridor:
                    inside[each] = None
                return self.through(cell)
            corridor.append(onward)
        return corridor

    def links(self, junction: int) -> list[Link]:
        """A link for each exit, in the order of `WAYS`."""
        hops, width, links = self._hops, self._width, []
        for hop in hops[junction]:
            beside = junction + hop
            if len(hops[beside]) != 2 or not (corridor := self.inside[beside] or self.through(beside)):
                cells = [beside]
            elif corridor[0] == junction and corridor[1] == beside:
                cells = corridor[:0:-1]
            else:
                cells = corridor[:-1]
            end = cells[0]
            links.append((end, end % width, end // width, MOVE * len(cells), cells))
        if self._space_left:
            self._space_left -= 1
            self.known[junction] = links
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

    def link(self, cells: list[int], extra_cost: int = 0) -> Link:
        """The link along these cells, last first."""
        end = cells[0]
        return end, end % self._width, end // self._width, MOVE * len(cells) + extra_cost, cells

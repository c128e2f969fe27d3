"""Where a bot believes that each portal leads."""

from collections.abc import Mapping

from resources import Graph


class Portals:
    """A portal's channel cannot be seen. The bot guesses by colour, and remembers where it came out."""

    def __init__(self) -> None:
        self.exits: dict[int, int] = {}
        """Each portal's cell, and the cell at which it comes out."""
        self._colours: dict[int, str] = {}

    def see(self, colours: Mapping[int, str]) -> None:
        """Given the colour of the portal on each cell. Any change makes it guess afresh."""
        if colours != self._colours:
            self._colours, self.exits = dict(colours), {}
            for cell, colour in colours.items():
                alike = sorted(each for each in colours if colours[each] == colour)
                ring = alike if len(alike) > 1 else sorted(colours)
                self.exits[cell] = ring[(ring.index(cell) + 1) % len(ring)]

    def learn(self, graph: Graph, before: int, aimed_at: int, now: int) -> None:
        """The bot has left one cell for a neighbour, and finds itself on `now`."""
        if now in self.exits and aimed_at in self.exits and aimed_at - before in graph.hops[before]:
            self.exits[aimed_at] = now

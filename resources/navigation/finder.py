"""The interface of a finder: the question that it is asked, and its answer."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any, ClassVar, NamedTuple

from components import OPPOSITE, Direction, Tile
from resources.navigation.graph import WAYS, Graph


@dataclass(slots=True)
class Query:
    """A ghost's question at a tile centre. Places are the graph's cells."""

    graph: Graph
    start: int
    goal: int
    exits: Sequence[Direction]
    """The first steps allowed, at least one, in this ghost's order of preference."""
    aim: Tile
    """The goal as targeting gave it, which may lie in a wall or off the map."""
    rng: Random
    order: Sequence[Direction] = WAYS[15]
    """How this ghost ranks all four directions."""
    heading: Direction | None = None
    may_reverse: bool = True
    avoid: frozenset[int] = frozenset()
    """The cells around the players while the ghost flees; otherwise empty."""
    memory: Any = None
    claimed: frozenset[int] | None = None
    """For a ghost that is hunting with a pack, the cells on the routes of the nearer ones; otherwise None."""

    def after(self, way: Direction) -> "Query":
        """The same question one step on."""
        cell = self.graph.step(self.start, way)
        mask = self.graph.exits[cell]
        if not self.may_reverse:
            mask = mask & ~(1 << OPPOSITE[way]) or mask
        return replace(self, start=cell, heading=way, exits=[way for way in self.order if mask >> way & 1])


class Route(NamedTuple):
    path: list[int]
    """From the start, which it includes, to the goal; or as far as the finder got."""
    explored: Iterable[int] = ()
    """The cells that it looked at. Often a generator, so that it costs nothing unless it is shown."""
    note: str = ""
    """Why it stopped short, if it did."""


class Finder:
    """Override `route` to plan ahead, or `turn` to go step by step; each gives the other."""

    plans: ClassVar[bool] = True
    """It works out a whole route. Such a finder is asked only where there is a choice of exits, and if it
    finds no route the ghost takes the exit that looks best. Any other is asked at every tile."""
    reverses: ClassVar[bool] = False
    """It may turn back whenever it likes, whatever the level's rules."""
    memory: ClassVar[type | None] = None
    """A component that each ghost is given, and that comes back as `Query.memory`."""
    unplayable: ClassVar[str] = ""
    """Why ghosts cannot use it, if they cannot."""

    def turn(self, query: Query) -> Direction | None:
        """One of `query.exits`, or None for no answer."""
        path = self.route(query).path
        return query.graph.way(path[0], path[1]) if len(path) > 1 and path[-1] == query.goal else None

    def route(self, query: Query) -> Route:
        path = [query.start]
        seen = set()
        while query.start != query.goal:
            situation = self.situation(query)
            if situation in seen:
                return Route(path, path, "goes round in circles")
            seen.add(situation)
            way = self.turn(query) if query.exits else None
            if way is None:
                return Route(path, path, "is stuck")
            query = query.after(way)
            path.append(query.start)
        return Route(path, path)

    def situation(self, query: Query) -> Hashable:
        """All that the next turn depends on. If it repeats, the route is a loop."""
        return query.start, query.heading

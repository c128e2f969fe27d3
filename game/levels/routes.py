"""A route between two tiles, by any finder, outside a game."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from random import Random
from typing import NamedTuple

from components import Tile
from resources import Finder, Maze, Query, Route
from resources.navigation.graph import WAYS


class FoundRoute(NamedTuple):
    path: list[Tile]
    """Both ends included; empty if the finder found none."""
    explored: set[Tile]
    note: str

    @property
    def length(self) -> int | None:
        return len(self.path) - 1 if self.path else None


def query_between(maze: Maze, start: Tile, goal: Tile, finder: Finder) -> Query:
    """As a ghost with no heading would ask, with the doors shut."""
    graph, cell = maze.graph(), maze.cell(start)
    memory = finder.memory() if finder.memory else None
    exits = WAYS[graph.exits[cell]]
    return Query(
        graph, cell, maze.cell(goal), exits, goal, Random(0), may_reverse=finder.reverses, memory=memory
    )


def find_route(maze: Maze, start: Tile, goal: Tile, finder: Finder) -> FoundRoute:
    query = query_between(maze, start, goal, finder)
    route, tile = finder.route(query), query.graph.tile
    if not isinstance(route, Route) or not isinstance(route.explored, Iterable):
        raise TypeError(f"{type(finder).__name__}.route must return Route(path, explored), each some cells")
    if route.path and route.path[0] != query.start:
        raise ValueError(f"a route is a list of cells that begins with query.start, not {route.path[0]!r}")
    for cell, onward in pairwise(route.path):
        query.graph.way(cell, onward)  # raises, if a mod's finder has jumped
    found = bool(route.path) and route.path[-1] == query.goal
    explored = {tile(cell) for cell in route.explored}
    if not found:
        return FoundRoute([], explored, route.note or "finds no way")
    return FoundRoute([tile(cell) for cell in route.path], explored, route.note)


def draw(maze: Maze, start: Tile, goal: Tile, answer: FoundRoute) -> Iterator[str]:
    marks = dict.fromkeys(answer.explored, ".") | dict.fromkeys(answer.path, "*") | {goal: "G", start: "S"}
    for y, row in enumerate(maze.rows):
        yield "".join(marks.get((x, y), terrain) for x, terrain in enumerate(row)).rstrip()

"""Pack: A* in which chasing ghosts keep off each other's routes, and so close in from several sides.

In a chase they all aim at the player. The nearest takes a shortest route, and each other pays extra for
every cell on the routes of those nearer than itself. Outside a chase, or far from it, this is plain `astar`.
"""

from dataclasses import dataclass
from typing import Final, NamedTuple

import esper

from components import CHASE, Direction, Ghost, Position, Tile
from resources import Graph, Query, Resources, Route
from resources.navigation.corridors import MOVE
from systems.pathfinding.astar import AStar
from systems.pathfinding.weighted_search import explored, weighted_search

TOLL: Final = 8
"""The extra moves that a claimed cell costs."""
PACK_SIZE: Final = 6
"""In a crowd, only this many ghosts, the nearest, hunt as a pack."""
RANGE: Final = 48
"""A ghost joins within this many moves of a player."""
_MAX_EXPANSIONS: Final = 1000
"""A ghost whose search takes more than this takes a shortest route instead."""
_PATHS_KEPT: Final = 256


@dataclass(slots=True)
class PackRoute:
    """The memory of a ghost that uses the `pack` finder."""

    cells: tuple[int, ...] = ()
    """The route that it chose at its last junction; empty if it is not hunting with the pack."""


class Hunt(NamedTuple):
    prey: Tile
    """Where the nearest player is."""
    claimed: frozenset[int]
    """The cells still ahead of the pack's nearer ghosts."""


class Pack(AStar):
    memory = PackRoute

    def route(self, query: Query) -> Route:
        path, closed = _search_with_tolls(query)
        return Route(path, explored(query, closed)) if path else super().route(query)

    def turn(self, query: Query) -> Direction | None:
        path = query.memory.cells = () if query.claimed is None else _remembered_path(query)
        return query.graph.way(path[0], path[1]) if len(path) > 1 else super().turn(query)


def hunt_of(res: Resources, graph: Graph, entity: int, ghost: Ghost, position: Position) -> Hunt | None:
    """None if this ghost is not hunting with the pack."""
    if ghost.mode is not CHASE or not (nearest := _nearest_player(res, graph, position)):
        return None
    distance, prey = nearest
    wave, nearer = graph.wave(graph.cell(*prey)), []
    for other, (mate, at, route) in esper.get_components(Ghost, Position, PackRoute):  # in any order
        if mate.mode is CHASE and other != entity and _is_in_pack(res, mate):
            moves = wave.distance(cell := graph.cell(at.x, at.y), distance)
            if moves is not None and (moves, other) < (distance, entity):
                nearer.append((cell, route.cells))
                if len(nearer) == PACK_SIZE:
                    return None
    claimed: set[int] = set()
    for cell, cells in nearer:
        if cell in cells:
            claimed.update(cells[cells.index(cell) :])
    return Hunt(prey, frozenset(claimed))


def _is_in_pack(res: Resources, ghost: Ghost) -> bool:
    """A ghost keeps its `PackRoute` when it is given another finder."""
    return bool(ghost.finder) and res.catalog.finders[ghost.finder].memory is PackRoute


def _nearest_player(res: Resources, graph: Graph, position: Position) -> tuple[int, Tile] | None:
    """The moves to the nearest player within `RANGE`, and that player's tile."""
    in_range = []
    for _, player, at, _ in res.players:
        if not player.caught and graph.span(position.tile, at.tile) <= RANGE:
            moves = graph.wave(graph.cell(at.x, at.y)).distance(graph.cell(position.x, position.y), RANGE)
            if moves is not None:
                in_range.append((moves, at.tile))
    return min(in_range, default=None)


def _remembered_path(query: Query) -> tuple[int, ...]:
    """A bot that looks ahead asks the same question many times."""
    paths, question = (
        query.graph.pack_paths,
        (query.start, query.goal, query.claimed, query.avoid, *query.exits),
    )
    if question not in paths:
        if len(paths) >= _PATHS_KEPT:
            paths.clear()
        paths[question] = tuple(_search_with_tolls(query)[0])
    return paths[question]


def _search_with_tolls(query: Query) -> tuple[list[int], set[int]]:
    """The path is empty for a ghost that is not hunting with the pack."""
    if query.claimed is None:
        return [], set()
    claimed = query.claimed - {query.goal}

    def toll(cells: list[int]) -> int:
        return TOLL * MOVE * len(claimed.intersection(cells))

    path, closed = weighted_search(query, toll if claimed else None, limit=_MAX_EXPANSIONS)
    return (path if path[-1:] == [query.goal] else []), closed

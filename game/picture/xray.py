"""Each ghost's goal, route and search, found by asking its finder again. It never changes the game."""

from collections.abc import Iterable
from copy import deepcopy
from dataclasses import replace
from random import Random
from typing import Final, NamedTuple

import esper

from components import HOUSED, Asleep, DeadEnds, Ghost, Look, Mover, Position, Tile
from game.picture import GhostDebug
from resources import Finder, Graph, Query, Resources, Route
from systems.pathfinding.decisions import allowed_exits, ask, finder_of
from systems.pathfinding.pack import PackRoute, hunt_of

MAX_GHOSTS: Final = 8
"""In a crowd, only the ghosts nearest the player are shown."""
MAX_ROUTE: Final = 600
"""Tiles. Of a longer route, the stretch that passes nearest to the player is shown."""
MAX_EXPLORED: Final = 4000
"""Tiles. Of a larger search, only those near the player are shown."""
_NEAR: Final = 56, 32
"""Tiles to each side of the player, and above and below: more than a scrolling view shows."""
_CELLS_PER_CALL: Final = 2000
"""Once searches of this size have been redone, the other ghosts keep their last ones until the next call."""


class _Shown(NamedTuple):
    situation: object
    """All that the search depended on."""
    call: int
    """When it was made."""
    debug: GhostDebug


class XRay:
    def __init__(self) -> None:
        self._shown: dict[int, _Shown] = {}
        self._calls = 0

    def ghost_debug(self, res: Resources) -> tuple[GhostDebug, ...]:
        """The caller activates the game's esper world, and handles the errors of a mod's finder."""
        ghosts = _nearest_ghosts(res)
        self._calls += 1
        shown = self._shown = {entity: self._shown[entity] for entity in ghosts if entity in self._shown}
        budget = _CELLS_PER_CALL
        for entity in sorted(ghosts, key=lambda entity: shown[entity].call if entity in shown else 0):
            ghost, position, mover = ghosts[entity]
            ahead, graph = _next_centre(res, position), res.maze.graph(mover)
            in_pack = finder_of(res, ghost).memory is PackRoute
            hunt = hunt_of(res, graph, entity, ghost, ahead) if in_pack else None
            situation = ahead, ghost.goal, ghost.mode, ghost.finder, ghost.turn_back, graph, hunt
            old = shown.get(entity)
            if not old or old.debug.finder != ghost.finder or (old.situation != situation and budget > 0):
                debug, cells = _debug(res, entity, ghost, ahead, mover)
                shown[entity] = _Shown(situation, self._calls, debug)
                budget -= cells
        return tuple(shown[entity].debug for entity in ghosts)


def _nearest_ghosts(res: Resources) -> dict[int, tuple[Ghost, Position, Mover]]:
    """In the order of their entities."""
    ghosts = {
        entity: (ghost, position, mover)
        for entity, ghost, position, mover in res.ghosts
        if mover.boost and not esper.has_component(entity, Asleep)
    }
    if len(ghosts) <= MAX_GHOSTS:
        return ghosts
    span, player = res.maze.graph().span, _player_tile(res)
    by_distance = sorted(
        (ghost.mode is HOUSED, span(position.tile, player), entity)
        for entity, (ghost, position, _) in ghosts.items()
    )
    return {entity: ghosts[entity] for entity in sorted(entity for _, _, entity in by_distance[:MAX_GHOSTS])}


def _player_tile(res: Resources) -> Tile:
    return next((position.tile for _, _, position, _ in res.players), (0, 0))


def _next_centre(res: Resources, position: Position) -> Position:
    """Where the ghost will next decide."""
    x, y = res.maze.beside(position.tile, position.heading) if position.offset > 0 else position.tile
    return Position(x, y, position.heading)


def _debug(
    res: Resources, entity: int, ghost: Ghost, position: Position, mover: Mover
) -> tuple[GhostDebug, int]:
    """What to show of one ghost, and how many cells its finder looked at."""
    finder, graph, player = finder_of(res, ghost), res.maze.graph(mover), _player_tile(res)
    exits = allowed_exits(res, finder, graph, ghost, position, mover)
    path: list[int] = []
    explored: list[int] = []
    goal = None
    if exits and ghost.goal and ghost.mode is not HOUSED:
        query = ask(res, finder, graph, entity, ghost, position, mover, exits)
        memory = deepcopy(query.memory) or (finder.memory and finder.memory())
        path, explored = _route(finder, replace(query, rng=Random(0), memory=memory))
        goal = graph.tile(query.goal)
    marked = esper.try_component(entity, DeadEnds) if finder.memory is DeadEnds else None
    debug = GhostDebug(
        entity,
        ghost.personality,
        (esper.try_component(entity, Look) or Look()).colour,
        ghost.finder,
        ghost.mode,
        goal,
        tuple(_tiles(graph, _stretch_near(graph, path, player))),
        frozenset(_tiles(graph, _cells_near(graph, explored, player))),
        frozenset(_tiles(graph, marked.way_out if marked else ())),
    )
    return debug, len(explored)


def _route(finder: Finder, query: Query) -> tuple[list[int], list[int]]:
    """The path, and the cells explored. As in play, a finder that plans is asked only at the next choice."""
    graph = query.graph
    forced: list[int] = []
    passed = set()
    while finder.plans and len(query.exits) == 1 and query.start != query.goal and query.start not in passed:
        passed.add(query.start)
        [way] = query.exits
        *between, end = graph.corridors.ahead(query.start, graph.step(query.start, way) - query.start)[::-1]
        forced.append(query.start)
        if between and not query.may_reverse:  # skip to the last cell of the corridor
            if query.goal in between:
                forced += between[: between.index(query.goal) + 1]
                return forced, forced
            forced += between
            way = graph.way(between[-1], end)
            query = replace(query, start=between[-1])
        query = query.after(way)
    route = finder.route(query) if query.exits else Route([query.start])
    return [*forced, *route.path], [*forced, *route.explored]


def _stretch_near(graph: Graph, path: list[int], player: Tile) -> list[int]:
    if len(path) <= MAX_ROUTE:
        return path
    samples = range(len(path) - 1, -1, -MAX_ROUTE // 8)
    nearest = min(samples, key=lambda index: graph.span(graph.tile(path[index]), player))
    first = min(max(nearest - MAX_ROUTE // 2, 0), len(path) - MAX_ROUTE)
    return path[first : first + MAX_ROUTE]


def _cells_near(graph: Graph, cells: list[int], player: Tile) -> Iterable[int]:
    if len(cells) <= MAX_EXPLORED:
        return cells
    across, down = _NEAR
    # The view stops at the edge of the map, so there it reaches further the other way.
    left = max(0, min(player[0] - across, graph.width - 2 * across))
    top = max(0, min(player[1] - down, graph.height - 2 * down))
    right, first, last = left + 2 * across, graph.cell(0, top), graph.cell(0, top + 2 * down)
    width = graph.width
    return [cell for cell in cells if first <= cell < last and left <= cell % width < right]


def _tiles(graph: Graph, cells: Iterable[int]) -> list[Tile]:
    width = graph.width
    return [(cell % width, cell // width) for cell in cells]

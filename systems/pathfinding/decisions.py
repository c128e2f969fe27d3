"""What a mover asks its finder at a tile centre, and what it does with the answer."""

from itertools import permutations
from typing import Final

import esper

from components import (
    DOWN,
    EATEN,
    FLEE,
    LEAVING,
    LEFT,
    OPPOSITE,
    RIGHT,
    UP,
    Direction,
    Ghost,
    Mover,
    Position,
)
from resources import Finder, Graph, Query, Resources
from resources.navigation.graph import WAYS
from systems.pathfinding.astar import AStar
from systems.pathfinding.pack import PackRoute, hunt_of

_FIRST_ORDERS: Final = (
    (UP, LEFT, DOWN, RIGHT),
    (RIGHT, DOWN, LEFT, UP),
    (DOWN, RIGHT, UP, LEFT),
    (LEFT, UP, RIGHT, DOWN),
)
ORDERS: Final = tuple(dict.fromkeys((*_FIRST_ORDERS, *permutations(WAYS[15]))))
"""Each ghost breaks ties by its own order of the directions, so that ghosts split up where they can."""
_RANKED: Final = [[tuple(way for way in order if way in ways) for ways in WAYS] for order in ORDERS]
_SAFE_DISTANCE: Final = 2
"""A fleeing ghost plans to stay more than this many moves from a player."""
_SHORTEST: Final = AStar()


def decide(res: Resources, entity: int, ghost: Ghost, position: Position, mover: Mover) -> Direction | None:
    finder, graph = finder_of(res, ghost), res.maze.graph(mover)
    exits = allowed_exits(res, finder, graph, ghost, position, mover)
    if not exits:
        return None
    if len(exits) == 1 and finder.plans and ghost.mode is not EATEN:
        return exits[0]
    if ghost.order is not None and len(exits) > 1:
        order, ghost.order = ghost.order, None
        if order in exits:
            return order
    if finder.memory and not esper.has_component(entity, finder.memory):
        res.items.add_component(entity, finder.memory())
    query = ask(res, finder, graph, entity, ghost, position, mover, exits)
    if not finder.plans:
        return finder.turn(query)
    if query.goal == query.start:
        return None if ghost.mode is EATEN else best_guess(res, query)
    return finder.turn(query) or best_guess(res, query)


def finder_of(res: Resources, ghost: Ghost) -> Finder:
    """A ghost with no finder takes a shortest route, as do all on the way home and out of it."""
    if ghost.mode is EATEN or ghost.mode is LEAVING or not ghost.finder:
        return _SHORTEST
    return res.catalog.finders[ghost.finder]


def allowed_exits(
    res: Resources, finder: Finder, graph: Graph, ghost: Ghost, position: Position, mover: Mover
) -> tuple[Direction, ...]:
    """In the ghost's order of preference. It turns back only when ordered to or in a dead end."""
    mask, back = graph.exits[position.y * graph.width + position.x], 1 << OPPOSITE[position.heading]
    if mover.moving and not _may_reverse(res, finder, ghost):
        if not ghost.turn_back:
            mask = mask & ~back or mask
        elif not (ghost.mode is FLEE and finder.plans):  # which turns back only if that is the way to safety
            mask = mask & back or mask
    return _RANKED[ghost.index % len(ORDERS)][mask]


def ask(
    res: Resources,
    finder: Finder,
    graph: Graph,
    entity: int,
    ghost: Ghost,
    position: Position,
    mover: Mover,
    exits: tuple[Direction, ...],
) -> Query:
    """The question that this ghost puts to its finder."""
    start, aim = graph.cell(position.x, position.y), ghost.goal or position.tile
    query = Query(graph, start, graph.region(start).nearest(aim), exits, aim, res.rng)
    query.order = ORDERS[ghost.index % len(ORDERS)]
    query.may_reverse = _may_reverse(res, finder, ghost)
    if mover.moving:
        query.heading = position.heading
    if ghost.mode is FLEE:
        query.avoid = _near_players(res, graph)
    if finder.memory:
        query.memory = esper.try_component(entity, finder.memory)
        if finder.memory is PackRoute and (hunt := hunt_of(res, graph, entity, ghost, position)):
            query.aim, query.claimed = hunt
            query.goal = graph.cell(*hunt.prey)
    return query


def best_guess(res: Resources, query: Query) -> Direction:
    """With no route to follow: away from the players when fleeing, otherwise toward the goal."""
    graph = query.graph

    def cost(way: Direction) -> int:
        tile = graph.tile(graph.step(query.start, way))
        if query.avoid:
            return -min(graph.span(tile, position.tile) for _, _, position, _ in res.players)
        return graph.span(tile, graph.tile(query.goal))

    return min(query.exits, key=cost)


def _may_reverse(res: Resources, finder: Finder, ghost: Ghost) -> bool:
    return ghost.mode is EATEN or finder.reverses or (res.rules.ghosts_reverse and ghost.mode is not LEAVING)


def _near_players(res: Resources, graph: Graph) -> frozenset[int]:
    cells = {graph.cell(position.x, position.y) for _, _, position, _ in res.players}
    for _ in range(_SAFE_DISTANCE):
        cells |= {cell + hop for cell in cells for hop in graph.hops[cell]}
    return frozenset(cells)

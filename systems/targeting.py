"""A ghost's mode and personality become a goal tile, each time it nears a tile centre."""

from functools import lru_cache
from operator import itemgetter
from typing import Final

import esper

from components import (
    CHASE,
    EATEN,
    FLEE,
    FOREVER,
    LEAVING,
    STEPS,
    Ghost,
    Mover,
    Player,
    Position,
    Temper,
    Tile,
)
from resources import Graph, Resources, arriving

_DIRECT: Final = Temper()


class TargetingSystem(esper.Processor):
    def process(self, res: Resources) -> None:
        for entity, ghost, position, _ in arriving(res):
            ghost.goal = _goal(res, ghost, esper.try_component(entity, Temper) or _DIRECT, position)


def _goal(res: Resources, ghost: Ghost, temper: Temper, position: Position) -> Tile:
    mode = ghost.mode
    if mode is EATEN:
        return ghost.home
    if mode is LEAVING:
        if outside := res.layout.way_out.get(res.maze.cell(position.tile)):
            return outside
        mode = FLEE if ghost.edible else res.pace.waves[res.life.wave][0]
    if mode is FLEE and esper.get_components(Player, Position, Mover):
        return _refuge(res, position.tile)
    prey = _nearest_player(res, position) if mode is CHASE or ghost.rush else None
    if prey and (goal := _chase(temper, position, prey)):
        return goal
    return res.layout.corners[(ghost.index if temper.corner is None else temper.corner) % 4]


def _nearest_player(res: Resources, position: Position) -> Position | None:
    """By moves. Ghosts ignore one who waits to be rescued."""
    players = esper.get_components(Player, Position, Mover)
    if len(players) == 1:
        [(_, (_, only, _))] = players
        return only
    free = [prey for _, (player, prey, _) in sorted(players) if not player.caught]
    return _nearest(res, position, free)


def _nearest(res: Resources, position: Position, players: list[Position]) -> Position | None:
    def moves(prey: Position) -> int:
        distance = res.maze.distance(position.tile, prey.tile)
        return FOREVER if distance is None else distance

    return min(players, key=moves, default=None)


def _chase(temper: Temper, position: Position, prey: Position) -> Tile | None:
    """None when a shy ghost is too close to the player."""
    if temper.shy and (prey.x - position.x) ** 2 + (prey.y - position.y) ** 2 < temper.shy**2:
        return None
    dx, dy = STEPS[prey.heading]
    x, y = prey.x + temper.ahead * dx, prey.y + temper.ahead * dy
    if temper.flanks:
        leader = _first_leader() or position
        return 2 * x - leader.x, 2 * y - leader.y
    return x, y


def _first_leader() -> Position | None:
    for entity, (_, position, _) in sorted(esper.get_components(Ghost, Position, Mover)):
        if (temper := esper.try_component(entity, Temper)) and temper.leads:
            return position
    return None


def _refuge(res: Resources, tile: Tile) -> Tile:
    """The refuge farthest from the players, among those that the ghost is nearer to than they are."""
    graph, players = res.maze.graph(), esper.get_components(Player, Position, Mover)
    free = tuple([position.tile for _, (player, position, _) in players if not player.caught])
    ranked = _farthest_first(graph, res.layout.refuges, free)
    for distance, refuge in ranked:
        if graph.span(tile, refuge) < distance:
            return refuge
    return ranked[0][1]


@lru_cache(maxsize=2)  # all who flee ask the same, until a player enters another tile
def _farthest_first(
    graph: Graph, refuges: tuple[Tile, ...], players: tuple[Tile, ...]
) -> list[tuple[int, Tile]]:
    """Each refuge, after its distance from the nearest player."""
    distances = [min([graph.span(player, refuge) for player in players], default=0) for refuge in refuges]
    return sorted(zip(distances, refuges, strict=True), key=itemgetter(0), reverse=True)

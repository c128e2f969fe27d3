"""A ghost's mode and personality become a goal tile, each time it nears a tile centre."""

from typing import Final

import esper

from components import CHASE, EATEN, FLEE, FOREVER, LEAVING, STEPS, Ghost, Position, Temper, Tile
from resources import Resources

_DIRECT: Final = Temper()


class TargetingSystem(esper.Processor):
    def process(self, res: Resources) -> None:
        for entity, ghost, position, _ in res.roster.arriving():
            ghost.goal = _goal(res, ghost, esper.try_component(entity, Temper) or _DIRECT, position)


def _goal(res: Resources, ghost: Ghost, temper: Temper, position: Position) -> Tile:
    mode = ghost.mode
    if mode is EATEN:
        return ghost.home
    if mode is LEAVING:
        if outside := res.layout.way_out.get(res.maze.cell(position.tile)):
            return outside
        mode = FLEE if ghost.edible else res.pace.waves[res.life.wave][0]
    if res.roster.players:
        if mode is FLEE:
            return _refuge(res, position.tile)
        if (mode is CHASE or ghost.rush) and (goal := _chase(res, temper, position, _prey(res, position))):
            return goal
    return res.layout.corners[(ghost.index if temper.corner is None else temper.corner) % 4]


def _prey(res: Resources, position: Position) -> Position:
    """The player who is fewest moves away."""
    players = res.roster.players
    if len(players) == 1:
        return players[0][2]

    def moves(prey: Position) -> int:
        distance = res.maze.distance(position.tile, prey.tile)
        return FOREVER if distance is None else distance

    return min((row[2] for row in players), key=moves)


def _chase(res: Resources, temper: Temper, position: Position, prey: Position) -> Tile | None:
    """None if it loses its nerve."""
    if temper.shy and (prey.x - position.x) ** 2 + (prey.y - position.y) ** 2 < temper.shy**2:
        return None
    dx, dy = STEPS[prey.heading]
    x, y = prey.x + temper.ahead * dx, prey.y + temper.ahead * dy
    if temper.flanks:
        partner = res.roster.leaders[0][2] if res.roster.leaders else position
        return 2 * x - partner.x, 2 * y - partner.y
    return x, y


def _refuge(res: Resources, tile: Tile) -> Tile:
    """The refuge farthest from the players, among those that the ghost is nearer to than they are."""
    span = res.maze.graph().span
    players = [row[2].tile for row in res.roster.players]

    def safety(refuge: Tile) -> tuple[bool, int]:
        danger = min([span(player, refuge) for player in players])
        return span(tile, refuge) < danger, danger

    return max(res.layout.refuges, key=safety)

"""A ghost's mode and personality become a goal tile, each time it nears a tile centre."""

from typing import Final

import esper

from components import CHASE, EATEN, FLEE, FOREVER, LEAVING, STEPS, Ghost, Position, Tile
from resources import Resources

_CORNER: Final = {"chaser": 0, "ambusher": 1, "flanker": 2, "drifter": 3}
_AMBUSH: Final = 4
"""Tiles ahead of the player at which the ambusher aims."""
_PIVOT: Final = 2
"""The flanker aims as far beyond this many tiles ahead of the player as the chaser is short of them."""
_SHY: Final = 8
"""The drifter gives up when it comes nearer than this."""


class TargetingSystem(esper.Processor):
    def process(self, res: Resources) -> None:
        for _, ghost, position, _ in res.roster.arriving():
            ghost.goal = _goal(res, ghost, position)


def _goal(res: Resources, ghost: Ghost, position: Position) -> Tile:
    mode = ghost.mode
    if mode is EATEN:
        return ghost.home
    if mode is LEAVING:
        if outside := res.layout.way_out.get(res.maze.cell(position.tile)):
            return outside
        mode = FLEE if ghost.edible else res.pace.waves[res.life.wave][0]
    if not res.roster.players:
        return _corner(res, ghost)
    if mode is FLEE:
        return _refuge(res, position.tile)
    if mode is CHASE or ghost.rush:
        return _chase(res, ghost, position, _prey(res, position))
    return _corner(res, ghost)


def _corner(res: Resources, ghost: Ghost) -> Tile:
    return res.layout.corners[_CORNER.get(ghost.personality, ghost.index % 4)]


def _prey(res: Resources, position: Position) -> Position:
    """The player who is fewest moves away."""
    players = res.roster.players
    if len(players) == 1:
        return players[0][2]

    def moves(prey: Position) -> int:
        distance = res.maze.distance(position.tile, prey.tile)
        return FOREVER if distance is None else distance

    return min((row[2] for row in players), key=moves)


def _chase(res: Resources, ghost: Ghost, position: Position, prey: Position) -> Tile:
    x, y = prey.x, prey.y
    dx, dy = STEPS[prey.heading]
    match ghost.personality:
        case "ambusher":
            return x + _AMBUSH * dx, y + _AMBUSH * dy
        case "flanker":
            partner = _first_chaser(res) or position
            return 2 * (x + _PIVOT * dx) - partner.x, 2 * (y + _PIVOT * dy) - partner.y
        case "drifter" if (x - position.x) ** 2 + (y - position.y) ** 2 < _SHY**2:
            return _corner(res, ghost)
    return x, y


def _first_chaser(res: Resources) -> Position | None:
    for _, ghost, position, _ in res.roster.ghosts:
        if ghost.personality == "chaser":
            return position
    return None


def _refuge(res: Resources, tile: Tile) -> Tile:
    """The refuge farthest from the players, among those that the ghost is nearer to than they are."""
    span = res.maze.graph().span
    players = [row[2].tile for row in res.roster.players]

    def safety(refuge: Tile) -> tuple[bool, int]:
        danger = min([span(player, refuge) for player in players])
        return span(tile, refuge) < danger, danger

    return max(res.layout.refuges, key=safety)

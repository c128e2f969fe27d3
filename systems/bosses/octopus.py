"""The octopus slaps an arm down the shortest route to its prey. Every third one sticks, with its tip bare.

Later a second arm cuts off the way ahead, and each bite drives it to another den, if the level has any.
Last, ink puts out the light.
"""

from typing import Final

import esper

from components import TILE, Expires, Lamp, Look, Tile
from components.bosses import Act, Octopus
from systems.bosses.pattern import Fight, PatternSystem

_WARNING: Final = (62, 58, 54)
_STUCK: Final = (230, 210, 200)
_SLAP: Final = 30
_PAUSE: Final = 25
_SLAPS: Final = 3
_AHEAD: Final = 5
"""Moves ahead of the prey that the second arm aims at."""
_ARM: Final = Look("circle", "violet", size=125)
_INK: Final = 7 * TILE


class OctopusSystem(PatternSystem):
    needs = (Octopus,)

    def act(self, fight: Fight) -> None:
        boss, octopus = fight.boss, esper.component_for_entity(fight.entity, Octopus)
        if boss.act is Act.STRIKE and octopus.bare_at == fight.res.tick:
            fight.res.spawn(":weak-spot", octopus.tip, Expires(boss.until))
        if not fight.is_due:
            return
        if boss.act is Act.ROAM:
            _reach(fight)
        elif boss.act is Act.WARN and boss.attacks % _SLAPS:
            fight.begin(Act.STRIKE, _SLAP)
        elif boss.act is Act.WARN:
            fight.begin(Act.STRIKE, fight.reaction_ticks(_STUCK))
        else:
            if boss.act is Act.HURT and fight.phase:
                fight.move_den()
            fight.begin(Act.ROAM, _PAUSE)


def _reach(fight: Fight) -> None:
    res, warning = fight.res, fight.reaction_ticks(_WARNING)
    fight.boss.attacks += 1
    arm = _route(fight, fight.prey.tile)
    if fight.boss.attacks % _SLAPS or not arm:
        fight.mark(arm, warning, _SLAP, _ARM)
    else:
        fight.mark(arm[:-1], warning, fight.reaction_ticks(_STUCK), _ARM)
        fight.mark(arm[-1:], warning, _SLAP, _ARM)
        octopus = esper.component_for_entity(fight.entity, Octopus)
        octopus.tip, octopus.bare_at = arm[-1], res.tick + warning + _SLAP
    if fight.phase:
        fight.mark([tile for tile in _route(fight, _ahead(fight)) if tile not in arm], warning, _SLAP, _ARM)
    if fight.phase == 2:
        for player, _, _, _ in res.players:
            esper.add_component(player, Lamp(_INK))
    fight.begin(Act.WARN, warning)


def _route(fight: Fight, goal: Tile) -> list[Tile]:
    """A shortest one, without the octopus's own tile."""
    maze, tile = fight.res.maze, fight.position.tile
    route = []
    for moves in reversed(range(maze.distance(tile, goal) or 0)):
        steps = (maze.beside(tile, way) for way in maze.exits(tile))
        route.append(tile := next(step for step in steps if maze.distance(step, goal) == moves))
    return route


def _ahead(fight: Fight) -> Tile:
    (x, y), (dx, dy) = fight.prey.tile, fight.prey.heading.step
    return fight.res.maze.nearest((x + _AHEAD * dx, y + _AHEAD * dy), fight.prey.tile)

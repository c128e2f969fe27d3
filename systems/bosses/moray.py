"""The moray hunts without turning back, and grows with each bite of its tail.

Later it lunges on sight; last, it sheds spines, so that its tail must be met from the side.
"""

from typing import Final

import esper

from components import Look, Position
from components.bosses import Act, Boss, Moray, WeakSpot
from components.goals import Tally
from resources import Resources
from systems.bosses.pattern import Fight, PatternSystem

_SWIM: Final = (52, 54, 54)
_LUNGE: Final = 170
_WARNING: Final = (60, 55, 50)
_BETWEEN_LUNGES: Final = 200
_WINDED: Final = (0, 80, 110)
"""Ticks for which it lies still after a lunge."""
_RETREAT: Final = 120
_SHORTEST: Final = 5
_LONGEST: Final = 16
_SPINE: Final = Look("spike", "lime")
_SPINE_TICKS: Final = 34


class MoraySystem(PatternSystem):
    needs = (Moray,)

    def act(self, fight: Fight) -> None:
        boss = fight.boss
        if boss.act is Act.ROAM:
            fight.swim(_SWIM[fight.phase], fight.prey.tile)
            may_lunge = fight.phase and fight.is_due and fight.is_deciding
            if may_lunge and (way := fight.sighting()) and way is not fight.position.heading.opposite:
                fight.aim(way, fight.reaction_ticks(_WARNING), _LUNGE)
        elif not fight.is_due:
            if boss.act is Act.HURT:
                fight.swim(_RETREAT, fight.prey.tile, away=True)
        elif boss.act is Act.WARN:
            fight.charge(_LUNGE)
        else:
            if boss.act is Act.STRIKE:
                fight.mover.held_until = fight.res.tick + fight.reaction_ticks(_WINDED)
            fight.begin(Act.ROAM, _BETWEEN_LUNGES)
        if fight.phase == 2 and boss.act is Act.ROAM and fight.mover.held_until <= fight.res.tick:
            _shed(fight)


class MorayBodySystem(esper.Processor):
    """Lays the body along the head's trail, once the head has moved."""

    needs = (Moray,)

    def process(self, res: Resources) -> None:
        for _, moray, boss, head in res.query(Moray, Boss, Position):
            length = min(_SHORTEST + res[Tally].hits, _LONGEST)
            if not moray.trail or moray.trail[0][0] != head.tile:
                moray.trail = ((head.tile, head.heading), *moray.trail[: _LONGEST + 1])
            if not moray.body:
                moray.body = (res.spawn(":segment", head.tile, WeakSpot(), Look("star", "yellow", size=120)),)
            while len(moray.body) < length:
                look = Look("circle", boss.colour or "green", size=130)
                moray.body = (res.spawn(":segment", head.tile, look), *moray.body)
            for place, segment in enumerate(moray.body, 1):
                place = min(place, len(moray.trail) - 1)
                position = esper.component_for_entity(segment, Position)
                position.x, position.y = moray.trail[place][0]
                position.heading = moray.trail[max(0, place - (head.offset > 0))][1]
                position.offset = head.offset if place < len(moray.trail) - 1 else 0


def _shed(fight: Fight) -> None:
    """On the tile that the tail has just left."""
    moray = esper.component_for_entity(fight.entity, Moray)
    if fight.is_deciding and len(moray.trail) > len(moray.body) + 1:
        fight.mark([moray.trail[len(moray.body) + 1][0]], 1, _SPINE_TICKS, _SPINE)

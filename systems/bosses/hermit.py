"""The hermit charges on sight, and the wall dazes it.

Later the crash throws up spikes; last, it charges twice.
"""

from typing import Final

from components import Direction, Look
from components.bosses import Act, Hermit
from systems.bosses.pattern import Fight, PatternSystem

_WALK: Final = (34, 40, 46)
_CHARGE: Final = (150, 170, 190)
_WARNING: Final = (70, 60, 55)
_DAZE: Final = (260, 260, 230)
_CHARGES: Final = (1, 1, 2)
_RETREAT: Final = 130
_REST: Final = 60
_PATIENCE: Final = 150
_SPIKE: Final = Look("spike", "orange")
_SPIKES: Final = 3
"""Tiles from the crash, down each corridor."""


class HermitSystem(PatternSystem):
    needs = (Hermit,)

    def act(self, fight: Fight) -> None:
        boss, phase = fight.boss, fight.phase
        if boss.act is Act.ROAM:
            fight.swim(_WALK[phase], fight.prey.tile)
            if fight.is_due and fight.is_deciding and (way := fight.sighting() or _blind_charge(fight)):
                fight.aim(way, fight.reaction_ticks(_WARNING), _CHARGE[phase])
        elif not fight.is_due:
            if boss.act is Act.HURT:
                fight.swim(_RETREAT, fight.prey.tile, away=True)
        elif boss.act is Act.WARN:
            fight.charge(_CHARGE[phase])
        elif boss.act is Act.STRIKE:
            _crash(fight)
        else:
            fight.begin(Act.ROAM, _REST)


def _blind_charge(fight: Fight) -> Direction | None:
    """When it has seen nobody for too long: the lane that ends nearest to its prey."""
    if fight.res.tick < fight.boss.until + _PATIENCE:
        return None
    span, exits = fight.res.maze.graph().span, fight.res.maze.exits(fight.position.tile)
    ways = [way for way in exits if len(fight.lane(way)) >= _SPIKES]
    return min(ways, key=lambda way: span(fight.lane(way)[-1], fight.prey.tile), default=None)


def _crash(fight: Fight) -> None:
    fight.halt()
    fight.boss.attacks += 1
    if fight.boss.attacks % _CHARGES[fight.phase]:
        fight.begin(Act.ROAM, 0)
        return
    fight.begin(Act.DAZED, fight.reaction_ticks(_DAZE))
    if fight.phase:
        exits = fight.res.maze.exits(fight.position.tile)
        fight.mark([tile for way in exits for tile in fight.lane(way)[:_SPIKES]], 55, 45, _SPIKE)

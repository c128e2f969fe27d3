"""The tubeworm heats one half of the floor and then the other, four times, and is then out of breath.

The halves are stripes, later rings round it, and last a chequerboard. It comes up again at the farthest den.
"""

from typing import Final

from components import Look, Tile
from components.bosses import Act, Tubeworm
from systems.bosses.pattern import Fight, PatternSystem

_WARNING: Final = (75, 68, 62)
_DAZE: Final = (200, 185, 170)
_BURN: Final = 22
_ERUPTIONS: Final = 4
_RISING: Final = 50
_BAND: Final = 4
"""The width of a stripe, a ring or a square."""
_RANGE: Final = 32
"""Tiles from it, across or down, beyond which the floor stays cool."""
_FIRE: Final = Look("vent-hot", "orange")


class TubewormSystem(PatternSystem):
    needs = (Tubeworm,)

    def act(self, fight: Fight) -> None:
        boss = fight.boss
        if not fight.is_due:
            return
        if boss.act is Act.WARN:
            fight.begin(Act.STRIKE, _BURN)
        elif boss.act in (Act.DAZED, Act.HURT):
            fight.move_den()
            boss.attacks = 0
            fight.begin(Act.ROAM, _RISING)
        elif boss.attacks < _ERUPTIONS:
            boss.attacks += 1
            floor = map(fight.res.maze.graph().tile, sorted(fight.res.layout.field))
            fight.mark(
                [tile for tile in floor if _is_hot(fight, tile)], fight.reaction_ticks(_WARNING), _BURN, _FIRE
            )
            fight.begin(Act.WARN, fight.reaction_ticks(_WARNING))
        else:
            fight.begin(Act.DAZED, fight.reaction_ticks(_DAZE))


def _is_hot(fight: Fight, tile: Tile) -> bool:
    dx, dy = tile[0] - fight.position.x, tile[1] - fight.position.y
    across, down, ring = (dx + 1) // _BAND, (dy + 1) // _BAND, max(abs(dx), abs(dy))
    band = (across, (ring + 1) // _BAND, across + down)[fight.phase]
    return 0 < ring <= _RANGE and (band + fight.boss.attacks) % 2 == 0

"""The lamp burns oil, which dots replace. The brighter it is, the more dots and depth are worth."""

from typing import Final

import esper

from components import TILE, Collected, Lamp
from game.modes.abyss.state import FULL_LAMP, Dive
from resources import Resources

_OIL: Final = {"dot": 100, "pellet": 1000}
_BURN_EMPTY, _BURN_FULL = 3, 11
"""Oil in a tick. A bright lamp burns faster, so its level follows how steadily the players eat."""
_DIMMEST, _BRIGHTEST = 4 * TILE, 10 * TILE
_REACH_STEP: Final = TILE // 8
"""The reach changes in steps, because a replay stores each change."""


def multiplier(dive: Dive) -> int:
    """From 1 to 4, by the quarter of the lamp that the oil has reached."""
    quarter = min(3, 4 * dive.oil // FULL_LAMP)
    return max(quarter + 1, 4 - quarter) if "Night eyes" in dive.upgrades else quarter + 1


def reach(dive: Dive) -> int:
    lit = _DIMMEST + (_BRIGHTEST - _DIMMEST) * dive.oil // FULL_LAMP
    return lit - lit % _REACH_STEP + 2 * TILE * ("Slow wick" in dive.upgrades)


class LampSystem(esper.Processor):
    def process(self, res: Resources) -> None:
        dive = res[Dive]
        burn = _BURN_EMPTY + (_BURN_FULL - _BURN_EMPTY) * dive.oil // FULL_LAMP
        oil = dive.oil - (burn * 3 // 4 if "Slow wick" in dive.upgrades else burn)
        for event in res.events:
            if type(event) is Collected and event.tag in _OIL:
                res.award(event.points * (multiplier(dive) - 1), event.player)
                oil += _OIL[event.tag]
        dive.oil = min(max(oil, 0), FULL_LAMP)
        for _, lamp in esper.get_component(Lamp):
            lamp.reach = reach(dive)

"""Eating takes time: a dot slows the player a little, and a ghost freezes play for a moment."""

from typing import Final

import esper

from components import HALF, Collected, GhostEaten, Mover
from resources import Resources

_EATING_TICKS: Final = {"dot": 1, "pellet": 3}
"""The ticks' worth of distance that each costs the player."""


class EatingSystem(esper.Processor):
    wakes_on = (Collected, GhostEaten)

    def process(self, res: Resources) -> None:
        for event in res.events:
            if type(event) is GhostEaten:
                res.freeze = res.rules.catch_pause
            elif type(event) is Collected and res.rules.eating_slows:
                _slow_down(event)


def _slow_down(eaten: Collected) -> None:
    if mover := esper.try_component(eaten.player, Mover):
        mover.drag = min(HALF, mover.drag + mover.speed * _EATING_TICKS.get(eaten.tag, 0))

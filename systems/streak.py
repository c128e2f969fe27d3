"""Counts the dots eaten without a break, and multiplies their points once there are enough."""

from bisect import bisect_right
from typing import Final

import esper

from components import NEEDED_TAGS, TICKS_PER_SECOND, Collected, Entered
from components.scoring import RoundRecord, StreakBonus
from resources import Resources

STEPS: Final = (25, 75, 150)
"""The streaks from which a dot pays double, triple and fourfold."""
GAP: Final = TICKS_PER_SECOND
"""A streak ends after this long with nothing eaten. Time in which ghosts are edible does not count."""


class StreakSystem(esper.Processor):
    wakes_on = (Collected, Entered)

    def process(self, res: Resources) -> None:
        if not res.rules.streak:
            return
        life, record = res.life, res[RoundRecord]
        if life.flee_until:
            record.streak_until = res.tick + GAP
        elif res.tick > record.streak_until:
            life.streak = 0
        for event in res.events:
            if type(event) is Collected:
                record.streak_until = res.tick + GAP
                if event.tag in NEEDED_TAGS:
                    life.streak += 1
                    _pay(res, event)


def _pay(res: Resources, dot: Collected) -> None:
    streak = res.life.streak
    if step := bisect_right(STEPS, streak):
        res.award(dot.points * step, dot.player)
        res.events.emit(StreakBonus(dot.player, dot.points * step, step + 1, streak in STEPS, dot.tile))

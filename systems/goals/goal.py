"""Ends the stage when its goal is met. It runs before `lives`, so that finishing beats a death."""

import esper

from components import TICKS_PER_SECOND, Cleared, Stage
from components.goals import Goal, Tally, Voyage
from resources import Resources


class GoalSystem(esper.Processor):
    def process(self, res: Resources) -> None:
        if is_met(res):
            res.stage = Stage.CLEARED
            res.events.emit(Cleared(res.round))


def is_met(res: Resources) -> bool:
    return 0 < res[Tally].amount <= progress(res)


def progress(res: Resources) -> int:
    """How much of `Tally.amount` is done."""
    tally = res[Tally]
    match res[Voyage].goal:
        case Goal.CLEAR:
            return tally.amount - res.dots_left
        case Goal.SURVIVE:
            return tally.ticks // TICKS_PER_SECOND
        case Goal.ESCAPE:
            return tally.escaped
        case Goal.CATCH:
            return tally.ghosts
        case Goal.LEAD:
            return tally.rescued
        case Goal.BOSS:
            return tally.hits

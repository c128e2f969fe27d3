"""The match ends when a seat reaches the target, or else when time is up."""

import esper

from components import TICKS_PER_SECOND, Stage
from game.modes.haunt.settings import Haunt
from game.modes.haunt.state import HauntState
from resources import Resources


class FinishSystem(esper.Processor):
    def process(self, res: Resources) -> None:
        if max(scores(res)) < res[Haunt].target and ticks_left(res) > 0:
            return
        if res.round < res.last_round:
            res.stage = Stage.CLEARED
        elif winner(res) is None:
            res.lose()
        else:
            res.win()


def scores(res: Resources) -> list[int]:
    """Each seat's, in this match."""
    return [now - before for now, before in zip(res.scores, res[HauntState].scores_before, strict=True)]


def ticks_left(res: Resources) -> int:
    return res[HauntState].began + res[Haunt].seconds * TICKS_PER_SECOND - res.tick


def winner(res: Resources) -> int | None:
    """The seat that leads alone. One with no rival must reach the target."""
    points = scores(res)
    best = max(points)
    leads = points.count(best) == 1 if len(points) > 1 else best >= res[Haunt].target
    return points.index(best) if leads else None

"""Counts whatever a goal or a challenge can ask for."""

from typing import Final

import esper

from components import TICKS_PER_SECOND, Collected, GhostEaten, Player, Touched, Triggered
from components.goals import PEARL, Exit, FryEvent, Tally
from resources import Resources

_TOGETHER: Final = 2 * TICKS_PER_SECOND
"""A fry that comes home within this long of another is of the same school."""


class TallySystem(esper.Processor):
    def process(self, res: Resources) -> None:
        tally = res[Tally]
        tally.ticks += 1
        for event in res.events:
            if type(event) is Collected:
                tally.dots += event.tag in ("dot", "pellet")
                tally.pellets += event.tag == "pellet"
                tally.pearls += event.tag == PEARL
            elif type(event) is GhostEaten:
                tally.ghosts += 1
                tally.chain = max(tally.chain, event.chain)
            elif type(event) is Triggered:
                tally.woken += event.what == "wake"
            elif type(event) is Touched:
                if esper.has_component(event.other, Exit) and esper.has_component(event.mover, Player):
                    tally.escaped = 1
            elif type(event) is FryEvent and event.what == "rescue":
                tally.arriving = tally.arriving + 1 if tally.ticks - tally.rescued_at <= _TOGETHER else 1
                tally.rescued, tally.rescued_at = tally.rescued + 1, tally.ticks
                tally.school = max(tally.school, tally.arriving)

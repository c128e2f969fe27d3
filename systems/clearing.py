"""Ends the round when the last dot has gone. The mode decides what comes next."""

import esper

from components import Cleared, Stage
from resources import Resources


class ClearingSystem(esper.Processor):
    def process(self, res: Resources) -> None:
        if not res.items.needed and res.dots_total:
            res.stage = Stage.CLEARED
            res.events.emit(Cleared(res.round))

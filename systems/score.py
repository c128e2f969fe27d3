"""Adds up the points."""

import esper

from components import Collected, GhostEaten
from resources import Resources


class ScoreSystem(esper.Processor):
    wakes_on = (Collected, GhostEaten)

    def process(self, res: Resources) -> None:
        for event in res.events:
            if isinstance(event, self.wakes_on):
                res.award(event.points, event.player)

"""Nobody can cross a `Current` against its direction. Routes go round it."""

import esper

from components import Current, Position, Rebuilt, RoundBegan
from resources import Resources


class CurrentSystem(esper.Processor):
    needs = (Current,)
    wakes_on = (RoundBegan, Rebuilt)

    def process(self, res: Resources) -> None:
        for _, current, position in res.query(Current, Position):
            against = current.way.opposite
            res.maze.bar(position.tile, against)
            res.maze.bar(res.maze.beside(position.tile, current.way), against)

"""A dazed ghost lies still until its time is up, and blinks before it wakes."""

from typing import Final

import esper

from components import EATEN, FLEE, Ghost, Mover
from components.creatures import Dazed
from resources import Resources

_WARNING: Final = 48
_BLINK: Final = 12


class DazeSystem(esper.Processor):
    needs = (Dazed,)

    def process(self, res: Resources) -> None:
        for entity, dazed, ghost, mover in res.query(Dazed, Ghost, Mover):
            left = dazed.until - res.tick
            if left <= 0 or ghost.mode is EATEN:
                esper.remove_component(entity, Dazed)
                ghost.edible, mover.boost = ghost.mode is FLEE, 100
            else:
                ghost.edible = ghost.mode is FLEE or left >= _WARNING or left // _BLINK % 2 == 0
                mover.boost = 0

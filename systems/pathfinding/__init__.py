"""A ghost's goal becomes its next turn, through its finder. The finders are the modules beside this one.

Nothing is remembered between decisions, so a ghost never follows a stale route.
"""

import esper

from resources import Resources, arriving
from systems.pathfinding.decisions import decide


class PathfindingSystem(esper.Processor):
    def process(self, res: Resources) -> None:
        for entity, ghost, position, mover in arriving(res):
            if mover.held_until <= res.tick:
                mover.turn = decide(res, entity, ghost, position, mover)
                ghost.turn_back = False

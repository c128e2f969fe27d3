"""A jelly drifts toward the nearest player in pulses, through walls."""

import esper

from components.creatures import Dazed, Jelly
from resources import Resources
from systems.creatures.common import creatures, nearest_player


class JellySystem(esper.Processor):
    needs = (Jelly,)

    def process(self, res: Resources) -> None:
        for entity, jelly, ghost, position, mover, hunting in creatures(res, Jelly):
            # An edible one comes out of the wall, so that it can be reached.
            mover.walls = not (ghost.edible or esper.has_component(entity, Dazed))
            if hunting:
                resting = res.tick // max(1, jelly.pulse) % 2
                mover.boost = jelly.speed // 5 if resting else jelly.speed
                ghost.goal = nearest_player(position)

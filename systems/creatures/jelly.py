"""A jelly drifts toward the nearest player in pulses, through walls."""

import esper

from components.creatures import Jelly
from resources import Resources
from systems.creatures.common import creatures, nearest_player


class JellySystem(esper.Processor):
    needs = (Jelly,)

    def process(self, res: Resources) -> None:
        for _, jelly, ghost, position, mover, hunting in creatures(res, Jelly):
            mover.walls = True
            if hunting:
                resting = res.tick // max(1, jelly.pulse) % 2
                mover.boost = jelly.speed // 5 if resting else jelly.speed
                ghost.goal = nearest_player(position)

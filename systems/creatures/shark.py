"""A shark gains speed on a straight and loses it at each corner. Enough corners daze it."""

import esper

from components import Entered
from components.creatures import Shark
from resources import Resources
from systems.creatures.common import creatures, daze, player_within

_NEAR = 10
"""Only the corners that it takes within this many moves of a player count."""


class SharkSystem(esper.Processor):
    needs = (Shark,)

    def process(self, res: Resources) -> None:
        entered = {event.mover for event in res.events.of(Entered)}
        for entity, shark, _, position, mover, hunting in creatures(res, Shark):
            if not hunting:
                shark.straight, shark.turned, shark.heading = 0, 0, -1
                continue
            if entity in entered:
                cornered = shark.heading not in (-1, position.heading)
                shark.straight, shark.heading = 0 if cornered else shark.straight + 1, position.heading
                shark.turned += cornered and player_within(res, position, _NEAR)
            mover.boost = min(shark.top_speed, shark.speed + shark.gain * shark.straight)
            if shark.turned >= shark.corners:
                daze(res, entity)

"""A ray hunts for as long as it hears dots being eaten. In silence it sinks to the floor, dazed."""

import esper

from components import NEEDED_TAGS, Collected
from components.creatures import Ray
from resources import Resources
from systems.creatures.common import creatures, daze, player_within

_NEAR = 8
"""Silence dazes it only within this many moves of a player."""


class RaySystem(esper.Processor):
    needs = (Ray,)

    def process(self, res: Resources) -> None:
        heard = any(event.tag in NEEDED_TAGS for event in res.events.of(Collected))
        for entity, ray, _, position, mover, hunting in creatures(res, Ray):
            if heard or not hunting or not player_within(res, position, _NEAR):
                ray.heard_at = res.tick
            silence = res.tick - ray.heard_at
            if silence >= ray.patience:
                daze(res, entity)
            elif hunting:
                mover.boost = ray.speed - ray.speed * silence // ray.patience

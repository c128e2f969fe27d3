"""A squid is fast, but it stops while a player faces it, and is then dazed."""

import esper

from components.creatures import Squid
from resources import Resources
from systems.creatures.common import creatures, daze, line_of_sight, players


class SquidSystem(esper.Processor):
    needs = (Squid,)

    def process(self, res: Resources) -> None:
        for entity, squid, _, position, mover, hunting in creatures(res, Squid):
            faced = any(line_of_sight(res, each, position, squid.sight) is each.heading for each in players())
            squid.faced = squid.faced + 1 if faced and hunting else 0
            if squid.faced >= squid.stare:
                daze(res, entity)
            elif hunting:
                mover.boost = 0 if faced else squid.speed

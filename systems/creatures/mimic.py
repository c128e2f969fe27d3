"""A mimic lies still in the shape of a pellet, and springs at a player who comes near."""

import esper

from components.creatures import Alerted, Dazed, Mimic, Pinged
from resources import Resources
from systems.creatures.common import creatures, daze, player_within, set_shape, span


class MimicSystem(esper.Processor):
    needs = (Mimic,)

    def process(self, res: Resources) -> None:
        pings = res.events.of(Pinged)
        for entity, mimic, _, position, mover, hunting in creatures(res, Mimic):
            if not hunting:
                mimic.springs_at = 0
            elif mimic.springs_at:
                mover.boost = mimic.speed if res.tick >= mimic.springs_at else 0
                if res.tick >= mimic.springs_at + mimic.sprint:
                    daze(res, entity)
            else:
                mover.boost = 0
                if any(span(ping.tile, position) <= ping.reach for ping in pings):
                    daze(res, entity, 2 * mimic.sprint)
                elif player_within(res, position, mimic.notice):
                    mimic.springs_at, mover.moving = res.tick + mimic.warning, False
                    res.events.emit(Alerted(entity, position.tile))
            hidden = hunting and not mimic.springs_at and not esper.has_component(entity, Dazed)
            set_shape(entity, "mimic-hidden" if hidden else "mimic")

"""A puffer stops near a player and swells. It stings the tiles beside it, and is then dazed."""

import esper

from components import Caught, Spared
from components.creatures import Alerted, Puffer
from resources import Resources
from systems.creatures.common import creatures, daze, player_within, set_shape, span


class PufferSystem(esper.Processor):
    needs = (Puffer,)

    def process(self, res: Resources) -> None:
        for entity, puffer, _, position, mover, hunting in creatures(res, Puffer):
            if not hunting:
                puffer.swells_at = 0
            elif not puffer.swells_at:
                mover.boost = puffer.speed
                if player_within(res, position, puffer.notice):
                    puffer.swells_at, mover.boost = res.tick + puffer.warning, 0
                    res.events.emit(Alerted(entity, position.tile))
            elif res.tick >= puffer.swells_at + puffer.blown:
                puffer.swells_at = 0
                daze(res, entity)
            blown = 0 < puffer.swells_at <= res.tick
            set_shape(entity, "puffer-blown" if blown else "puffer")
            for victim, player, there, _ in res.players if blown else ():
                if span(there.tile, position) == 1:
                    res.events.emit((Spared if player.safe_until > res.tick else Caught)(victim, entity))

"""A tile that a boss has marked turns deadly when its time comes."""

import esper

from components import Caught
from components.bosses import Strike
from resources import Resources


class StrikeSystem(esper.Processor):
    needs = (Strike,)

    def process(self, res: Resources) -> None:
        for entity, strike in esper.get_component(Strike):
            if strike.at == res.tick:
                esper.add_component(entity, strike.look)
        for player, _, position, _ in res.players:
            strikes = (esper.try_component(item, Strike) for item in res.items_at(position.tile))
            if any(strike and strike.at <= res.tick for strike in strikes):
                res.events.emit(Caught(player))

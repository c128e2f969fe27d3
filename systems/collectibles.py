"""A player's touch of a `Collectible` becomes `Collected`. What the tag means is for others to say."""

import esper

from components import Collected, Collectible, Player, Position, Touched
from resources import Resources


class CollectiblesSystem(esper.Processor):
    def process(self, res: Resources) -> None:
        for event in res.events:
            if type(event) is not Touched or not esper.try_component(event.mover, Player):
                continue
            collectible = esper.try_component(event.other, Collectible)
            if collectible and not res.roster.is_removed(event.other):
                tile = esper.component_for_entity(event.other, Position).tile
                res.remove(event.other)
                res.events.emit(
                    Collected(collectible.tag, collectible.points, event.mover, event.other, tile)
                )

"""A player's touch of a `Collectible` becomes `Collected`. What the tag means is for others to say."""

import esper

from components import Collected, Collectible, Player, Position, Touched
from resources import Resources


class CollectiblesSystem(esper.Processor):
    wakes_on = (Touched,)

    def process(self, res: Resources) -> None:
        for touch in res.events:
            if type(touch) is not Touched or not esper.try_component(touch.mover, Player):
                continue
            collectible = esper.try_component(touch.other, Collectible)
            if collectible and res.exists(touch.other):
                tile = esper.component_for_entity(touch.other, Position).tile
                res.remove(touch.other)
                res.events.emit(
                    Collected(collectible.tag, collectible.points, touch.mover, touch.other, tile)
                )

"""A `Shield` takes one catch for a player, who then has a moment to get clear."""

import esper

from components import (
    FOREVER,
    TICKS_PER_SECOND,
    Caught,
    Collected,
    Player,
    Position,
    Shield,
    Spared,
    Triggered,
)
from resources import Resources


class ShieldSystem(esper.Processor):
    needs = (Shield,)
    wakes_on = (Collected, Spared, Caught)

    def process(self, res: Resources) -> None:
        for event in res.events:
            if isinstance(event, Spared | Caught) and esper.has_component(event.player, Shield):
                _break(res, event.player)
        for eaten in res.events.of(Collected):
            if shield := esper.try_component(eaten.item, Shield):
                esper.add_component(eaten.player, shield)
                esper.component_for_entity(eaten.player, Player).safe_until = FOREVER
                res.events.emit(Triggered("shield", eaten.player, eaten.tile))


def _break(res: Resources, player: int) -> None:
    shield = esper.remove_component(player, Shield)
    esper.component_for_entity(player, Player).safe_until = res.tick + shield.seconds * TICKS_PER_SECOND
    res.events.emit(Triggered("shield-break", player, esper.component_for_entity(player, Position).tile))

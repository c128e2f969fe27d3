"""Whoever enters a `Portal` comes out at the next one on its channel."""

import esper

from components import EATEN, Ghost, Portal, Position, Touched, Triggered
from resources import Resources


class PortalSystem(esper.Processor):
    needs = (Portal,)
    wakes_on = (Touched,)

    def process(self, res: Resources) -> None:
        for touch in res.events.of(Touched):
            portal, ghost = esper.try_component(touch.other, Portal), esper.try_component(touch.mover, Ghost)
            # Routes do not know of portals, so eyes that took one might never get home.
            if not portal or (ghost and (ghost.mode is EATEN or not portal.ghosts)):
                continue
            ring = [entity for entity, each in res.query(Portal) if each.channel == portal.channel]
            if len(ring) > 1 and touch.other in ring:
                twin = ring[(ring.index(touch.other) + 1) % len(ring)]
                res.teleport(touch.mover, twin)
                res.events.emit(
                    Triggered("teleport", touch.mover, esper.component_for_entity(twin, Position).tile)
                )

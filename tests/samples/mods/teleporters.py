"""Whoever steps on a portal comes out at the next one on its channel."""

from dataclasses import dataclass

import esper

from components import EATEN, Ghost, Look, Touched
from game.mods import Mod
from resources import Resources
from systems import Phase


@dataclass
class Portal:
    channel: int = 1


class PortalSystem(esper.Processor):
    def process(self, res: Resources) -> None:
        for touch in res.events.of(Touched):
            portal, ghost = esper.try_component(touch.other, Portal), esper.try_component(touch.mover, Ghost)
            # Routes know nothing of portals, so eyes that took one might never get home.
            if portal and not (ghost and ghost.mode is EATEN):
                ring = [entity for entity, each in res.query(Portal) if each.channel == portal.channel]
                # Sent to an entity rather than a tile, it does not touch that portal and bounce back.
                res.teleport(touch.mover, ring[(ring.index(touch.other) + 1) % len(ring)])


def setup(mod: Mod) -> None:
    mod.prefab("portal", Portal(), Look("portal", "violet"), glyph="@", scatter=2)
    mod.system(Phase.REACT, PortalSystem)

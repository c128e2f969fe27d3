"""A shield takes one catch for you, and gives you two seconds to get clear."""

import esper

from components import FOREVER, TICKS_PER_SECOND, Collected, Collectible, Look, Player, Spared
from game.mods import Mod
from resources import Resources
from systems import Phase


class RaiseSystem(esper.Processor):
    def process(self, res: Resources) -> None:
        for eaten in res.events.of(Collected):
            if eaten.tag == "shield":
                esper.component_for_entity(eaten.player, Player).safe_until = FOREVER


class ShatterSystem(esper.Processor):
    def process(self, res: Resources) -> None:
        for spared in res.events.of(Spared):
            player = esper.component_for_entity(spared.player, Player)
            player.safe_until = min(player.safe_until, res.tick + 2 * TICKS_PER_SECOND)


def setup(mod: Mod) -> None:
    mod.prefab("shield", Collectible("shield", 30), Look("shield", "blue"), glyph="S", scatter=1)
    mod.system(Phase.REACT, RaiseSystem)
    mod.system(Phase.AFTER, ShatterSystem)
    mod.sound(Collected, "C5 G5 C6", when=lambda eaten: eaten.tag == "shield")

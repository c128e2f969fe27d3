"""A snowflake stops every ghost for a few seconds."""

from dataclasses import dataclass

import esper

from components import TICKS_PER_SECOND, Collected, Collectible, Look
from game.mods import Mod
from resources import Resources
from systems import Phase


@dataclass
class Freeze:
    seconds: int = 4


@dataclass
class Winter:
    until: int = 0


class FreezeSystem(esper.Processor):
    def process(self, res: Resources) -> None:
        for eaten in res.events.of(Collected):
            if freeze := esper.try_component(eaten.item, Freeze):
                res[Winter].until = res.tick + freeze.seconds * TICKS_PER_SECOND
                for _, _, _, mover in res.ghosts:
                    mover.held_until = res[Winter].until


def countdown(res: Resources) -> str | None:
    left = res[Winter].until - res.tick
    return f"Frozen {left / TICKS_PER_SECOND:.1f}" if left > 0 else None


def setup(mod: Mod) -> None:
    mod.prefab(
        "snowflake", Freeze(), Collectible("freeze", 30), Look("snowflake", "cyan"), glyph="*", scatter=2
    )
    mod.resource(Winter, lasts="life")
    mod.system(Phase.REACT, FreezeSystem)
    mod.hud(countdown)
    mod.sound(Collected, "G6 E6 C6 G5", when=lambda eaten: eaten.tag == "freeze")
    mod.popup(Collected, "FREEZE", when=lambda eaten: eaten.tag == "freeze", colour="cyan")

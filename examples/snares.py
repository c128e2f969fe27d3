"""A snare holds any ghost that steps on it."""

from dataclasses import dataclass

import esper

from components import Ghost, Look, Mover, Touched
from game.mods import Mod
from resources import Resources
from systems import Phase


@dataclass
class Snare:
    hold: int = 120  # ticks


class SnareSystem(esper.Processor):
    def process(self, res: Resources) -> None:
        for touch in res.events.of(Touched):
            snare = esper.try_component(touch.other, Snare)
            if snare and esper.has_component(touch.mover, Ghost):
                esper.component_for_entity(touch.mover, Mover).held_until = res.tick + snare.hold


def setup(mod: Mod) -> None:
    mod.prefab("snare", Snare(), Look("ring", "cyan"), glyph="^")
    mod.system(Phase.REACT, SnareSystem)

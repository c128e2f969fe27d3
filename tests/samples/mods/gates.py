"""A gate is a wall until the key with its number is picked up."""

from dataclasses import dataclass

import esper

from components import Collected, Collectible, Look, Position, RoundBegan
from game.mods import Mod
from resources import Resources
from systems import Phase


@dataclass
class Key:
    number: int = 1


@dataclass
class Gate:
    number: int = 1


class GateSystem(esper.Processor):
    def process(self, res: Resources) -> None:
        if res.events.of(RoundBegan):
            for _, _, position in res.query(Gate, Position):
                res.set_wall(position.tile)
        for eaten in res.events.of(Collected):
            if key := esper.try_component(eaten.item, Key):
                for entity, gate, position in res.query(Gate, Position):
                    if gate.number == key.number:
                        res.set_wall(position.tile, False)
                        res.remove(entity)


def setup(mod: Mod) -> None:
    mod.prefab("key", Key(), Collectible("key", 100), Look("key", "yellow"), glyph="k")
    mod.prefab("gate", Gate(), Look("gate", "yellow"), glyph="=")
    mod.system(Phase.REACT, GateSystem)
    mod.level("vault", "gates.toml")

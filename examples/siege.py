"""Stay alive until the clock runs out. The button is a short dash."""

from dataclasses import dataclass

import esper

from components import TICKS_PER_SECOND, Mover, Pressed
from game.mods import Mod
from resources import Resources
from systems import Phase


@dataclass(frozen=True)
class Siege:
    seconds: int = 60


@dataclass
class Dashing:
    until: int


class SiegeSystem(esper.Processor):
    def process(self, res: Resources) -> None:
        if res.tick >= res[Siege].seconds * TICKS_PER_SECOND:
            res.win()


class DashSystem(esper.Processor):
    def process(self, res: Resources) -> None:
        for press in res.events.of(Pressed):
            if press.button == "siege:dash":
                esper.add_component(press.entity, Dashing(res.tick + 20))
        for entity, dashing, mover in res.query(Dashing, Mover):
            mover.boost = 200 if res.tick < dashing.until else 100
            if res.tick >= dashing.until:
                esper.remove_component(entity, Dashing)


def setup(mod: Mod) -> None:
    mod.mode("siege", without=["clearing"])
    mod.settings(Siege)
    mod.button("dash", key="SPACE")
    mod.system(Phase.REACT, SiegeSystem, mode="siege")
    mod.system(Phase.REACT, DashSystem, mode="siege")

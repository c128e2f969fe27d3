"""The button fires a harpoon, which defeats the first ghost that it meets."""

from dataclasses import dataclass

import esper

from components import EATEN, Blocked, Defeated, Expires, Ghost, Look, Mover, Position, Pressed, Touched
from game.mods import Mod
from resources import Resources
from systems import Phase


@dataclass(frozen=True)
class Harpoon:
    owner: int = 0


class FireSystem(esper.Processor):
    wakes_on = (Pressed,)

    def process(self, res: Resources) -> None:
        for press in res.events.of(Pressed):
            if press.button == "harpoon:fire" and not res.query(Harpoon):  # one at a time
                at = esper.component_for_entity(press.entity, Position)
                flight = Mover(speed=240, turn=at.heading), Expires(res.tick + 60)
                res.spawn("harpoon:harpoon", at.tile, Harpoon(press.entity), *flight)


class HitSystem(esper.Processor):
    wakes_on = (Touched, Blocked)

    def process(self, res: Resources) -> None:
        for touch in res.events.of(Touched):
            harpoon, ghost = (
                esper.try_component(touch.mover, Harpoon),
                esper.try_component(touch.other, Ghost),
            )
            if harpoon and ghost and ghost.mode is not EATEN and res.exists(touch.mover):
                res.events.emit(Defeated(touch.other, harpoon.owner, points=100))
                res.remove(touch.mover)
        for blocked in res.events.of(Blocked):
            if esper.has_component(blocked.mover, Harpoon):
                res.remove(blocked.mover)


def setup(mod: Mod) -> None:
    mod.prefab("harpoon", Harpoon(), Mover(), Look("bolt", "white"))
    mod.button("fire", key="SPACE")
    mod.system(Phase.AIM, FireSystem)
    mod.system(Phase.REACT, HitSystem)

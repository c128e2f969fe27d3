"""Where the goal is to catch ghosts, pellets and power-ups grow back once the last pellet has worn off."""

import esper

from components import Collected, Position
from components.goals import Goal, Regrowth, Voyage
from resources import Prefab, Resources


class RegrowSystem(esper.Processor):
    def process(self, res: Resources) -> None:
        if res[Voyage].goal is not Goal.CATCH:
            return
        regrowth = res[Regrowth]
        for eaten in res.events.of(Collected):
            if eaten.tag in ("pellet", "power-up") and eaten.item:
                parts: tuple[object, ...] = esper.components_for_entity(eaten.item)
                parts = tuple([each for each in parts if type(each) is not Position])
                regrowth.items += ((eaten.tile, parts),)
                regrowth.pellets_left -= eaten.tag == "pellet"
        if regrowth.items and regrowth.pellets_left <= 0 and not res.life.flee_until:
            for tile, components in regrowth.items:
                res.spawn(Prefab("regrown", components), tile)
            regrowth.items, regrowth.pellets_left = (), regrowth.pellets

"""Where the goal is to catch ghosts, the pellets grow back once the last has worn off."""

import esper

from components import Collected
from components.goals import Goal, Tally, Voyage
from resources import Resources


class RegrowSystem(esper.Processor):
    def process(self, res: Resources) -> None:
        if res[Voyage].goal is not Goal.CATCH:
            return
        tally = res[Tally]
        tally.eaten_pellets += tuple([each.tile for each in res.events.of(Collected) if each.tag == "pellet"])
        if tally.eaten_pellets and len(tally.eaten_pellets) == tally.pellets_laid and not res.life.flee_until:
            for tile in tally.eaten_pellets:
                res.spawn("pellet", tile)
            tally.eaten_pellets = ()

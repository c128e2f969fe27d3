"""An urchin or a mimic that is beaten is removed. Other ghosts go home and come back."""

import esper

from components import GhostEaten
from components.creatures import Mimic, Urchin
from resources import Resources


class RootedSystem(esper.Processor):
    needs = (Urchin, Mimic)
    wakes_on = (GhostEaten,)

    def process(self, res: Resources) -> None:
        for eaten in res.events.of(GhostEaten):
            if any(esper.has_component(eaten.ghost, kind) for kind in self.needs):
                res.remove(eaten.ghost)

"""Removes the entities whose time is up."""

import esper

from components import Expires
from resources import Resources


class ExpirySystem(esper.Processor):
    needs = (Expires,)

    def process(self, res: Resources) -> None:
        for entity, expires in esper.get_component(Expires):
            if res.tick >= expires.at:
                res.remove(entity)

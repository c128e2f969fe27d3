"""A `Freeze` stops every ghost for a few seconds."""

import esper

from components import EATEN, TICKS_PER_SECOND, Collected, Freeze, Frozen, Triggered
from resources import Resources


class FreezeSystem(esper.Processor):
    needs = (Freeze, Frozen)

    def process(self, res: Resources) -> None:
        for eaten in res.events.of(Collected):
            if freeze := esper.try_component(eaten.item, Freeze):
                until = res.tick + freeze.seconds * TICKS_PER_SECOND
                for entity, ghost, _, mover in res.ghosts:
                    if ghost.mode is not EATEN:
                        mover.held_until = max(mover.held_until, until)
                        esper.add_component(entity, Frozen(res.tick, until))
                res.events.emit(Triggered("freeze", eaten.player, eaten.tile))
        for entity, frozen in esper.get_component(Frozen):
            if res.tick >= frozen.until:
                esper.remove_component(entity, Frozen)

"""A `Phasing` pickup lets a player cross walls for a few seconds, and ends on open floor."""

import esper

from components import TICKS_PER_SECOND, Collected, Mover, Phased, Phasing, Position, Triggered
from resources import Resources


class PhasingSystem(esper.Processor):
    needs = (Phasing, Phased)

    def process(self, res: Resources) -> None:
        for eaten in res.events.of(Collected):
            if phasing := esper.try_component(eaten.item, Phasing):
                earlier = esper.try_component(eaten.player, Phased)
                until = res.tick + phasing.seconds * TICKS_PER_SECOND
                esper.add_component(
                    eaten.player, Phased(res.tick, until, earlier.began_at if earlier else eaten.tile)
                )
                esper.component_for_entity(eaten.player, Mover).walls = True
                res.events.emit(Triggered("phase", eaten.player, eaten.tile))
        for player, phased, position, mover in res.query(Phased, Position, Mover):
            if res.tick >= phased.until:
                mover.walls = False
                esper.remove_component(player, Phased)
                # The nearest open floor could be a sealed room.
                safe = res.maze.nearest(position.tile, start=phased.began_at)
                if safe != position.tile:
                    res.teleport(player, safe)
                res.snap(player)

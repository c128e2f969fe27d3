"""A star lets you cross walls for five seconds, then leaves you on open floor."""

from dataclasses import dataclass

import esper

from components import TICKS_PER_SECOND, Collected, Collectible, Look, Mover, Position, Tile
from game.mods import Mod
from resources import Resources
from systems import Phase


@dataclass
class Phasing:
    until: int
    began_at: Tile


class BeginSystem(esper.Processor):
    def process(self, res: Resources) -> None:
        for eaten in res.events.of(Collected):
            if eaten.tag == "phase":
                earlier = esper.try_component(eaten.player, Phasing)
                until = res.tick + 5 * TICKS_PER_SECOND
                esper.add_component(eaten.player, Phasing(until, earlier.began_at if earlier else eaten.tile))
                esper.component_for_entity(eaten.player, Mover).walls = True


class EndSystem(esper.Processor):
    def process(self, res: Resources) -> None:
        for player, phasing, position, mover in res.query(Phasing, Position, Mover):
            if res.tick >= phasing.until:
                mover.walls = False
                esper.remove_component(player, Phasing)
                # Not merely open floor: that could be a sealed room.
                safe = res.maze.nearest(position.tile, start=phasing.began_at)
                if safe != position.tile:
                    res.teleport(player, safe)


def countdown(res: Resources) -> str | None:
    left = max((phasing.until - res.tick for _, phasing in res.query(Phasing)), default=0)
    return f"Phasing {left / TICKS_PER_SECOND:.1f}" if left else None


def setup(mod: Mod) -> None:
    mod.prefab("star", Collectible("phase", 30), Look("star", "mint"), glyph="W", scatter=1)
    mod.system(Phase.AIM, EndSystem)
    mod.system(Phase.REACT, BeginSystem)
    mod.hud(countdown)

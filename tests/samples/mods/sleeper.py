"""A ghost that sleeps until a player has come close and gone by."""

from dataclasses import dataclass

import esper

from components import Look, Mover, Position
from game.mods import Mod
from resources import Resources
from systems import Phase


@dataclass
class Asleep:
    hearing: int = 2  # moves
    stirred: bool = False


class SleepSystem(esper.Processor):
    def process(self, res: Resources) -> None:
        for ghost, asleep, position, mover in res.query(Asleep, Position, Mover):
            distances = [res.maze.distance(player.tile, position.tile) for _, _, player, _ in res.players]
            if any(distance is not None and distance <= asleep.hearing for distance in distances):
                asleep.stirred = True
            elif asleep.stirred:
                esper.remove_component(ghost, Asleep)
                esper.add_component(ghost, Look("ghost", "violet"))
                continue
            mover.held_until = res.tick + 1


def setup(mod: Mod) -> None:
    mod.prefab("sleeper", Asleep(), Look("moon", "violet"), like="ghost", glyph="Z")
    mod.system(Phase.AIM, SleepSystem)

"""Nobody can cross an arrow against its direction. Ghosts plan their routes round it."""

from dataclasses import dataclass

import esper

from components import DOWN, LEFT, RIGHT, UP, Direction, Look, Position, RoundBegan
from game.mods import Mod
from resources import Resources
from systems import Phase


@dataclass
class OneWay:
    way: Direction = RIGHT


class OneWaySystem(esper.Processor):
    def process(self, res: Resources) -> None:
        if res.events.of(RoundBegan):
            for _, arrow, position in res.query(OneWay, Position):
                against = arrow.way.opposite
                res.maze.bar(position.tile, against)
                res.maze.bar(res.maze.beside(position.tile, arrow.way), against)


def setup(mod: Mod) -> None:
    for way, glyph in ((UP, "A"), (LEFT, "<"), (DOWN, "V"), (RIGHT, ">")):
        name = way.name.lower()
        mod.prefab(name, OneWay(way), Look(f"arrow-{name}", "green"), glyph=glyph)
    mod.system(Phase.AIM, OneWaySystem)

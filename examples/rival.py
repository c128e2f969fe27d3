"""With `--players 2`, the second player steers the first ghost, and scores for each catch."""

import esper

from components import Caught, Seat
from game.modes import GameMode
from game.mods import Mod
from resources import Resources
from systems import Phase


class Rival(GameMode):
    def begin_life(self, res: Resources) -> None:
        super().begin_life(res)
        for (player, own, _, _), (ghost, _, _, _) in zip(res.players[1:], res.ghosts, strict=False):
            res.remove(player)
            esper.add_component(ghost, Seat(own.index))


class BountySystem(esper.Processor):
    wakes_on = (Caught,)

    def process(self, res: Resources) -> None:
        for caught in res.events.of(Caught):
            if esper.try_component(caught.ghost, Seat):
                res.award(500, caught.ghost)


def setup(mod: Mod) -> None:
    mod.mode("rival", script=Rival)
    mod.system(Phase.AFTER, BountySystem, mode="rival")
    mod.level("duel", "duel.toml")

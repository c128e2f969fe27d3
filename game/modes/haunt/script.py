"""What happens between ticks: the match is set up once, and nothing is reset until it ends."""

from dataclasses import replace
from typing import Final

import esper

from components import TICKS_PER_SECOND, Ghost, Look, Player
from game.errors import GameError
from game.modes import GameMode
from game.modes.haunt.food import hold_back_pellets
from game.modes.haunt.roles import spawn_fish, spawn_ghost
from game.modes.haunt.settings import Haunt
from game.modes.haunt.state import HauntState
from resources import Resources
from resources.rules import MAX_PLAYERS
from resources.state import Placement

_READY: Final = 5 * TICKS_PER_SECOND
"""Long enough to read the rules, and to find oneself."""
_UNSEATED: Final = Look("ghost", "grey")


class HauntMode(GameMode):
    versus_seats = MAX_PLAYERS

    def begin_round(self, res: Resources) -> None:
        super().begin_round(res)
        res.last_round = res.last_round or res.round
        if res.round == res.last_round:
            res.lives = 0  # they are not counted, unless a later level of the pack needs them
        hold_back_pellets(res)
        res.dots_total = 0  # there is nothing to clear
        res.freeze = _READY

    def begin_life(self, res: Resources) -> None:
        """Chance picks the first fish. The seats after it take the level's ghosts in order."""
        haunt, state, pace = res[Haunt], res[HauntState], res.pace
        pace.player = pace.hunt = haunt.fish_speed
        pace.flee_ticks, pace.catch_ticks = haunt.pellet_seconds * TICKS_PER_SECOND, 0
        pace.ghost = pace.leaving = haunt.ghost_speed
        pace.rush_dots = pace.release_dots = ()
        res.rules = replace(res.rules, ghosts_return=True)  # every seat needs its ghost
        state.began, state.scores_before = res.tick, res.scores
        super().begin_life(res)

        seats, ghosts = res.options.players, res.ghosts
        if not res.starts or len(ghosts) < seats - 1:
            raise GameError(f"a haunt of {seats} needs a P and at least {seats - 1} G in its map")
        fish = res.rng.randrange(seats)
        spawn_fish(res, fish, res.starts[0])
        for number, (entity, _, position, _) in enumerate(ghosts, 1):
            if number < seats:
                res.remove(entity)
                spawn_ghost(res, (fish + number) % seats, position.tile)
            else:
                esper.add_component(entity, _UNSEATED)
                esper.component_for_entity(entity, Ghost).name = "drone"

    def actors(self, res: Resources) -> list[Placement]:
        return [(prefab, tile) for prefab, tile in super().actors(res) if not prefab.get(Player)]

"""What happens between ticks: both halves are built at the start, and a death does not reset the maze."""

from typing import Final

import esper

from components import TICKS_PER_SECOND, Respawned, Stage
from game.modes import GameMode
from game.modes.frenzy.clock import set_speeds
from game.modes.frenzy.flash import throw_ghosts
from game.modes.frenzy.halves import find_halves, rebuild_step
from game.modes.frenzy.settings import Frenzy
from game.modes.frenzy.state import Flashes, Follower, FrenzyState, PlayerPath
from resources import Resources

_FIRST_READY: Final = 3 * TICKS_PER_SECOND
"""Long enough to read the rules."""
_READY_AGAIN: Final = 40
_SAFE: Final = 2 * TICKS_PER_SECOND
_CATCH_TICKS: Final = 8
"""Added to a pellet by each catch: about what the next ghost of a train takes to eat."""
_RELEASE_DOTS: Final = (20, 60, 60)


class FrenzyMode(GameMode):
    def begin_round(self, res: Resources) -> None:
        super().begin_round(res)
        state, frenzy, opening = res[FrenzyState], res[Frenzy], res.opening
        if not res.last_round or res.round == res.last_round:
            res.lives = 0  # they are not counted, unless a later level of the pack needs them
        res.pace.flee_ticks = frenzy.pellet_seconds * TICKS_PER_SECOND
        res.pace.catch_ticks = _CATCH_TICKS
        res.pace.release_dots = res.pace.release_dots_after_death = _RELEASE_DOTS
        set_speeds(res)
        state.seed = res.rng.getrandbits(32)
        state.halves = find_halves(self.playlist.levels[res.level].bare_rows)
        for side, half in enumerate(state.halves):
            while half.todo:
                rebuild_step(res, side)
        for entity, _, position, _ in res.players:
            esper.add_component(entity, PlayerPath([position.tile]))
            esper.add_component(entity, Flashes(frenzy.flashes))
        res.opening, res.freeze = opening, _FIRST_READY

    def after_death(self, res: Resources) -> None:
        """Whoever was caught loses their train, and goes on from the same tile."""
        for entity, player, position, mover in res.players:
            if player.caught:
                for ghost, follower in res.query(Follower):
                    if follower.leader == entity:
                        res.remove(ghost)
                throw_ghosts(res, entity)
                player.caught, mover.moving, mover.turn, position.offset = False, False, None, 0
            player.safe_until = max(player.safe_until, res.tick + _SAFE)
        res[FrenzyState].tempo, res.life.streak = 100, 0
        set_speeds(res)
        res.announce(Respawned())
        self.enter(res, Stage.READY)
        res.freeze = _READY_AGAIN

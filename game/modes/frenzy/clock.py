"""The clock runs down and the speed climbs. A death takes from both."""

from typing import Final

import esper

from components import TICKS_PER_SECOND, Caught, Died, Player, Position, Stage
from game.modes.frenzy.settings import PRESSURE, Frenzy
from game.modes.frenzy.state import CountedDown, FrenzyState, Penalised, speed, ticks_left
from resources import Resources

LAST_SECONDS: Final = 10


class ClockSystem(esper.Processor):
    def process(self, res: Resources) -> None:
        state = res[FrenzyState]
        state.spent += 1
        state.climb = min(state.climb + 1, res[Frenzy].climb_seconds * TICKS_PER_SECOND)
        set_speeds(res)
        seconds, part = divmod(ticks_left(res), TICKS_PER_SECOND)
        if seconds == part == 0:
            if res.round < res.last_round:
                res.stage = Stage.CLEARED
            else:
                res.win()
        elif seconds <= LAST_SECONDS and not part:
            res.events.emit(CountedDown(seconds))


def set_speeds(res: Resources) -> None:
    pace, now = res.pace, speed(res) * res[FrenzyState].tempo // 100
    pace.player = pace.hunt = now
    pace.ghost = pace.tunnel = now * PRESSURE[res.options.difficulty].hunters // 100
    pace.flee, pace.eyes = now // 3, max(pace.eyes, now)
    for _, _, _, mover in res.players:
        mover.speed = now


class DeathSystem(esper.Processor):
    wakes_on = (Caught,)

    def process(self, res: Resources) -> None:
        state, frenzy = res[FrenzyState], res[Frenzy]
        for caught in res.events.of(Caught):
            player = esper.component_for_entity(caught.player, Player)
            if player.safe_until > res.tick or player.caught:
                continue
            player.caught = True
            if res.stage is Stage.DYING:
                continue
            res.stage, res.deaths, state.fruit = Stage.DYING, res.deaths + 1, 0
            state.spent += frenzy.death_seconds * TICKS_PER_SECOND
            rise = max(1, frenzy.top_speed - frenzy.start_speed)
            state.climb = max(
                0, state.climb - frenzy.death_speed * frenzy.climb_seconds * TICKS_PER_SECOND // rise
            )
            res.events.emit(Died(res.lives))
            res.events.emit(
                Penalised(frenzy.death_seconds, esper.component_for_entity(caught.player, Position).tile)
            )

"""Pays for each second by which a clear beats par."""

from typing import Final

import esper

from components import TICKS_PER_SECOND, TILE, Cleared, RoundBegan
from components.scoring import ClearBonus, RoundRecord
from resources import Resources

POINTS_A_SECOND: Final = 60
"""It divides evenly among up to four players."""
MIN_DOTS: Final = 50
"""A maze with fewer is too short to race through, and pays nothing."""
_PAR_TILES: Final = 3
"""Par is the time that the players take to travel this many tiles for each dot."""


class ClearBonusSystem(esper.Processor):
    wakes_on = (RoundBegan, Cleared)

    def process(self, res: Resources) -> None:
        record = res[RoundRecord]
        if res.events.of(RoundBegan):
            record.began = res.tick - 1
        if res.events.of(Cleared) and res.rules.clear_bonus and res.dots_total >= MIN_DOTS and res.players:
            record.bonus = _pay(res, (res.tick - record.began) // TICKS_PER_SECOND)
            res.events.emit(record.bonus)


def _pay(res: Resources, seconds: int) -> ClearBonus:
    players = res.players
    par = res.dots_total * _PAR_TILES * TILE // (max(1, res.pace.player) * len(players) * TICKS_PER_SECOND)
    share = max(0, par - seconds) * POINTS_A_SECOND // len(players)
    for entity, *_ in players:
        res.award(share, entity)
    return ClearBonus(seconds, par, share * len(players))

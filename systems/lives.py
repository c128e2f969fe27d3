"""Counts the lives: one more at each of the level's scores, and one fewer for being caught."""

import esper

from components import Caught, Died, ExtraLife, Player, Stage
from resources import Resources


class LivesSystem(esper.Processor):
    def process(self, res: Resources) -> None:
        if res.extra_lives < _lives_earned(res.score, res.rules.extra_life):
            res.lives += 1
            res.extra_lives += 1
            res.events.emit(ExtraLife())
        if res.lives <= 0:
            res.lose()
        elif Caught in map(type, res.events) and res.stage is not Stage.CLEARED:  # a clear beats a death
            _lose_life(res)


def _lives_earned(score: int, rule: int | tuple[int, ...]) -> int:
    if isinstance(rule, int):
        return 0 < rule <= score
    earned = 0
    for threshold in rule:
        earned += 0 < threshold <= score
    return earned


def _lose_life(res: Resources) -> None:
    players = [esper.component_for_entity(caught.player, Player) for caught in res.events.of(Caught)]
    if dying := [player for player in players if player.safe_until <= res.tick]:
        for player in dying:
            player.caught = True
        res.lives -= 1
        res.deaths += 1
        res.stage = Stage.DYING
        res.events.emit(Died(res.lives))

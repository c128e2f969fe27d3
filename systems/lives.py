"""Counts the lives: one more for a high score, and one fewer for being caught."""

import esper

from components import Caught, Died, ExtraLife, Player, Stage
from resources import Resources


class LivesSystem(esper.Processor):
    def process(self, res: Resources) -> None:
        if res.score >= res.rules.extra_life > 0 and not res.extra_lives:
            res.lives += 1
            res.extra_lives += 1
            res.events.emit(ExtraLife())
        if res.lives <= 0:
            res.lose()
        elif Caught in map(type, res.events) and res.stage is not Stage.CLEARED:  # a clear beats a death
            _lose_life(res)


def _lose_life(res: Resources) -> None:
    players = [esper.component_for_entity(caught.player, Player) for caught in res.events.of(Caught)]
    if dying := [player for player in players if player.safe_until <= res.tick]:
        for player in dying:
            player.caught = True
        res.lives -= 1
        res.deaths += 1
        res.stage = Stage.DYING
        res.events.emit(Died(res.lives))

"""Counts the lives: one more at each of the level's scores, and one fewer for being caught."""

import esper

from components import Caught, Died, ExtraLife, Player, Stage
from components.rescue import Partner
from resources import Resources


class LivesSystem(esper.Processor):
    def process(self, res: Resources) -> None:
        if (due := res.pace.extra_life_scores[res.extra_lives :]) and res.score >= due[0]:
            res.lives += 1
            res.extra_lives += 1
            res.events.emit(ExtraLife())
        if res.lives <= 0:
            res.lose()
        elif res.events and Caught in map(type, res.events):
            _lose_life(res)


def _lose_life(res: Resources) -> None:
    players = [esper.component_for_entity(caught.player, Player) for caught in res.events.of(Caught)]
    dying = [player for player in players if player.safe_until <= res.tick]
    if dying and res.stage is not Stage.CLEARED:  # a clear beats a death
        for player in dying:
            player.caught = True
        if any(not player.caught for _, (player, _) in esper.get_components(Player, Partner)):
            return  # there is still someone to come to the rescue
        res.lives -= 1
        res.deaths += 1
        res.stage = Stage.DYING
        res.events.emit(Died(res.lives))

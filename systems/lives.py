"""Counts the lives: one more at each of the level's scores, and one fewer for being caught."""

import esper

from components import Caught, Died, ExtraLife, Player, Stage
from components.rescue import Partner
from resources import Resources


class LivesSystem(esper.Processor):
    def process(self, res: Resources) -> None:
        scores = res.pace.extra_life_scores
        if res.extra_lives < len(scores) and res.score >= scores[res.extra_lives]:
            res.lives += 1
            res.extra_lives += 1
            res.events.emit(ExtraLife())
        if res.lives <= 0:
            res.lose()
            return
        for event in res.events:
            if type(event) is Caught:
                _lose_life(res)
                return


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

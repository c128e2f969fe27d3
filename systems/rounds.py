"""Keeps the score and the lives, puts out bonus fruit, and says when a life or a round is over.

It only sets the stage. `Simulation` waits, and then does the rebuilding.
"""

from typing import Final

import esper

from components import (
    HALF,
    TICKS_PER_SECOND,
    Caught,
    Cleared,
    Collected,
    Collectible,
    Died,
    Expires,
    ExtraLife,
    FruitAppeared,
    FruitSpot,
    GhostEaten,
    Look,
    Mover,
    Player,
    Position,
    Stage,
)
from resources import Resources

_EATING_TICKS: Final = {"dot": 1, "pellet": 3}
"""The ticks' worth of distance that each costs the player."""
_FRUIT_TICKS: Final = (9 * TICKS_PER_SECOND, 10 * TICKS_PER_SECOND)


class RoundsSystem(esper.Processor):
    def process(self, res: Resources) -> None:
        caught = []
        for event in res.events:
            if type(event) is Collected:
                res.score += event.points
                _slow_down(res, event)
                _show_fruit(res)
            elif type(event) is GhostEaten:
                res.score += event.points
                res.freeze = res.rules.catch_pause
            elif type(event) is Caught:
                caught.append(esper.component_for_entity(event.player, Player))
        if res.score >= res.rules.extra_life > 0 and not res.extra_life_given:
            res.lives += 1
            res.extra_life_given = True
            res.events.emit(ExtraLife())
        for entity, expires in esper.get_component(Expires):
            if res.tick >= expires.at:
                res.remove(entity)
        if res.dots_total and not res.roster.needed:  # a clear beats a death
            res.stage = Stage.CLEARED
            res.events.emit(Cleared(res.round))
        elif caught:
            _lose_life(res, [player for player in caught if player.safe_until <= res.tick])


def _slow_down(res: Resources, eaten: Collected) -> None:
    mover = esper.try_component(eaten.player, Mover)
    if mover and res.rules.eating_slows:
        mover.drag = min(HALF, mover.drag + mover.speed * _EATING_TICKS.get(eaten.tag, 0))


def _show_fruit(res: Resources) -> None:
    pace = res.pace
    due = pace.fruit_dots[res.fruit_shown :]
    if not due or res.dots_total - res.dots_left < due[0]:
        return
    res.fruit_shown += 1
    if spots := res.query(FruitSpot, Position):
        tile = res.rng.choice(spots)[2].tile
        until = Expires(res.tick + res.rng.randint(*_FRUIT_TICKS))
        fruit = res.spawn(
            "fruit", tile, Collectible("fruit", pace.fruit_points), Look(pace.fruit_shape), until
        )
        res.events.emit(FruitAppeared(fruit, tile))


def _lose_life(res: Resources, caught: list[Player]) -> None:
    if not caught:
        return
    for player in caught:
        player.caught = True
    res.lives -= 1
    res.deaths += 1
    res.stage = Stage.DYING
    res.events.emit(Died(res.lives))

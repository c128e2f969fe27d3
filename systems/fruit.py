"""Puts out bonus fruit when enough dots have been eaten."""

from typing import Final

import esper

from components import (
    TICKS_PER_SECOND,
    Collected,
    Collectible,
    Expires,
    FruitAppeared,
    FruitSpot,
    Look,
    Position,
)
from resources import Resources

_FRUIT_TICKS: Final = (9 * TICKS_PER_SECOND, 10 * TICKS_PER_SECOND)


class FruitSystem(esper.Processor):
    wakes_on = (Collected,)

    def process(self, res: Resources) -> None:
        for _ in res.events.of(Collected):
            due = res.pace.fruit_dots[res.fruit_shown :]
            if due and res.dots_total - res.dots_left >= due[0]:
                res.fruit_shown += 1
                _show_fruit(res)


def _show_fruit(res: Resources) -> None:
    if spots := [position.tile for _, _, position in res.query(FruitSpot, Position)]:
        tile, pace = res.rng.choice(spots), res.pace
        until = Expires(res.tick + res.rng.randint(*_FRUIT_TICKS))
        fruit = res.spawn(
            "fruit", tile, Collectible("fruit", pace.fruit_points), Look(pace.fruit_shape), until
        )
        res.events.emit(FruitAppeared(fruit, tile))

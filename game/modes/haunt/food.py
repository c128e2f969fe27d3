"""Dots and pellets come back a while after they are eaten, and fruit appears by the clock."""

import esper

from components import (
    NEEDED_TAGS,
    TICKS_PER_SECOND,
    Collected,
    Collectible,
    Expires,
    FruitAppeared,
    FruitSpot,
    Look,
    Position,
)
from game.modes.haunt.settings import Haunt
from game.modes.haunt.state import Eaten, HauntState
from resources import Resources


class RestockSystem(esper.Processor):
    def process(self, res: Resources) -> None:
        state = res[HauntState]
        for event in res.events.of(Collected):
            if event.tag in NEEDED_TAGS and (look := esper.try_component(event.item, Look)):
                haunt = res[Haunt]
                seconds = haunt.dot_return_seconds if event.tag == "dot" else haunt.pellet_return_seconds
                collectible = Collectible(event.tag, event.points)
                eaten = Eaten(res.tick + seconds * TICKS_PER_SECOND, event.tile, collectible, look)
                state.eaten = tuple(sorted((*state.eaten, eaten), key=lambda each: each.due))
        while state.eaten and state.eaten[0].due <= res.tick:
            (_, tile, collectible, look), state.eaten = state.eaten[0], state.eaten[1:]
            res.spawn("dot", tile, collectible, look)


def hold_back_pellets(res: Resources) -> None:
    """They come one by one, so that the first fish does not get them all."""
    rows = [row for row in res.query(Position, Collectible, Look) if row[2].tag == "pellet"]
    wait = res[Haunt].pellet_return_seconds * TICKS_PER_SECOND
    for number, (entity, position, collectible, look) in enumerate(rows):
        due = res.tick + wait // 2 + wait * number // len(rows)
        res[HauntState].eaten += (Eaten(due, position.tile, collectible, look),)
        res.remove(entity)


class TimedFruitSystem(esper.Processor):
    """It appears on the spot that is furthest from the fish, so that the ghosts can guard it."""

    needs = (FruitSpot,)

    def process(self, res: Resources) -> None:
        haunt = res[Haunt]
        every = haunt.fruit_seconds * TICKS_PER_SECOND
        if (res.tick - res[HauntState].began) % every or not res.players:
            return
        fish = res.players[0][2].tile
        spots = [position.tile for _, _, position in res.query(FruitSpot, Position)]
        tile = max(spots, key=lambda spot: res.maze.distance(fish, spot) or 0)
        prize, until = Collectible("fruit", haunt.fruit_points), Expires(res.tick + every * 2 // 3)
        res.events.emit(FruitAppeared(res.spawn("fruit", tile, prize, Look("mango"), until), tile))

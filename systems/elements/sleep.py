"""A ghost that is `Asleep` stays put until a player has come close and gone by."""

from dataclasses import replace

import esper

from components import EATEN, Asleep, Ghost, Look, Mover, Position, Tile, Triggered
from resources import Resources


class SleepSystem(esper.Processor):
    needs = (Asleep,)

    def process(self, res: Resources) -> None:
        players, span = [position.tile for _, _, position, _ in res.players], res.maze.graph().span
        for entity, asleep, ghost, position, mover in res.query(Asleep, Ghost, Position, Mover):
            near, tile, hearing = False, position.tile, asleep.hearing
            for player in players:
                near = near or (span(player, tile) <= hearing and _within(res, player, tile, hearing))
            asleep.stirred |= near
            if ghost.mode is EATEN or (asleep.stirred and not near):
                _wake(res, entity, tile)
            else:
                mover.held_until = max(mover.held_until, res.tick + 1)


def _within(res: Resources, player: Tile, sleeper: Tile, moves: int) -> bool:
    distance = res.maze.distance(player, sleeper)
    return distance is not None and distance <= moves


def _wake(res: Resources, entity: int, tile: Tile) -> None:
    asleep = esper.remove_component(entity, Asleep)
    if look := esper.try_component(entity, Look):
        esper.add_component(entity, replace(look, shape=asleep.shape))
    res.events.emit(Triggered("wake", entity, tile))

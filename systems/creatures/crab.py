"""A crab walks to and fro along its row, and charges a player who is in front of it."""

import esper

from components import LEFT, RIGHT
from components.creatures import Crab
from resources import Resources
from systems.creatures.common import at_centre, corridor_end, creatures, face, line_of_sight, players

_SIGHT = 8
"""Tiles."""


class CrabSystem(esper.Processor):
    needs = (Crab,)

    def process(self, res: Resources) -> None:
        for _, crab, ghost, position, mover, hunting in creatures(res, Crab):
            if not hunting:
                continue
            sees = any(line_of_sight(res, position, each, _SIGHT) is position.heading for each in players())
            mover.boost = crab.charge if sees else crab.speed
            if not at_centre(position, mover):
                continue
            sideways = [way for way in res.maze.exits(position.tile) if way in (LEFT, RIGHT)]
            if sideways:  # in a shaft, it hunts as any ghost does until it comes to a row
                if position.heading not in sideways:
                    face(position, mover, sideways[0])
                ghost.goal, ghost.turn_back = corridor_end(res, position), False

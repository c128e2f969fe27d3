"""A `Slider` is a wall that slides to and fro. It changes colour before it moves, and crushes nobody."""

from dataclasses import replace
from typing import Final

import esper

from components import TICKS_PER_SECOND, Look, Mover, Position, Tile
from components.goals import Slider
from resources import Resources
from resources.maze import FLOOR

_TICKS_A_TILE: Final = 6
_WARNING_TICKS: Final = 45
_RESTING_COLOUR, _WARNING_COLOUR = "grey", "orange"


class SliderSystem(esper.Processor):
    needs = (Slider,)

    def process(self, res: Resources) -> None:
        for entity, slider, position in res.query(Slider, Position):
            rest = slider.seconds * TICKS_PER_SECOND
            if res.maze.rows[position.y][position.x] == FLOOR:
                res.set_wall(position.tile)
            slider.age += 1
            if slider.age == rest - _WARNING_TICKS:
                _paint(entity, _WARNING_COLOUR)
            elif slider.age >= rest and slider.age % _TICKS_A_TILE == 0:
                _slide(res, entity, slider, position.tile, rest)


def _slide(res: Resources, entity: int, slider: Slider, tile: Tile, rest: int) -> None:
    ahead = res.maze.beside(tile, slider.way)
    if any(position.tile == ahead for _, (position, _) in esper.get_components(Position, Mover)):
        return
    if is_free := res.maze.is_open(ahead):
        res.set_wall(tile, False)
        res.set_wall(ahead)
        res.teleport(entity, ahead)
        slider.moved += 1
    elif slider.moved:
        slider.tiles = slider.moved
    if slider.moved == slider.tiles or not is_free:
        # The time spent sliding comes off the next rest, so that all blocks stay in step.
        slider.way, slider.moved, slider.age = slider.way.opposite, 0, slider.age % rest
        _paint(entity, _WARNING_COLOUR if slider.age >= rest - _WARNING_TICKS else _RESTING_COLOUR)


def _paint(entity: int, colour: str) -> None:
    if look := esper.try_component(entity, Look):
        esper.add_component(entity, replace(look, colour=colour))

"""Steers any mover that has a `Seeker` toward its goal, through a finder."""

import esper

from components import Direction, Mover, Position, Seeker, Tile
from resources import Query, Resources


class SeekingSystem(esper.Processor):
    needs = (Seeker,)

    def process(self, res: Resources) -> None:
        for entity, seeker, position, mover in res.query(Seeker, Position, Mover):
            passes_centre = position.offset <= 0 < position.offset + mover.speed * mover.boost // 100
            if passes_centre and seeker.goal:
                mover.turn = _turn(res, entity, seeker.finder, position.tile, seeker.goal, mover)


def _turn(res: Resources, entity: int, name: str, tile: Tile, aim: Tile, mover: Mover) -> Direction | None:
    maze, finder = res.maze, res.catalog.finders[name]
    goal, exits = maze.nearest(aim, tile, mover), maze.exits(tile, mover)
    if goal == tile or not exits:
        return None
    if finder.memory and not esper.has_component(entity, finder.memory):
        res.items.add_component(entity, finder.memory())
    memory = esper.component_for_entity(entity, finder.memory) if finder.memory else None
    return finder.turn(
        Query(maze.graph(mover), maze.cell(tile), maze.cell(goal), exits, aim, res.rng, memory=memory)
    )

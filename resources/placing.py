"""Puts entities on tiles, and keeps them out of walls."""

from collections.abc import Container

import esper

from components import OPPOSITE, Mover, Position, Tile
from resources.navigation.graph import Graph
from resources.state import GameState


def teleport(res: GameState, entity: int, to: Tile | int) -> None:
    """Put an entity on a tile, or on another entity, which a mover then does not touch on arrival."""
    tile = esper.component_for_entity(to, Position).tile if isinstance(to, int) else to
    res.maze.cell(tile)
    if esper.has_component(entity, Mover):
        position = esper.component_for_entity(entity, Position)
        (position.x, position.y), position.offset = tile, 0
        res.placed[entity] = to if isinstance(to, int) else 0
        snap(res, entity)
    elif res.exists(entity):
        if entity in res.items.needed:
            tile = open_tile(res, tile)
        esper.add_component(entity, Position(*tile))  # a new one, because a snapshot may share the old
        res.items.refresh(entity)


def snap(res: GameState, entity: int) -> None:
    """If a mover is where it may not be, or on its way there, put it on the nearest open tile."""
    position = esper.component_for_entity(entity, Position)
    mover = esper.component_for_entity(entity, Mover)
    maze = res.maze
    mover.crossing = (mover.doors, mover.walls) if mover.walls or (mover.doors and mover.speed) else None
    if not maze.is_open(position.tile, mover):
        tile = nearest_open(maze.graph(mover), position.tile, res.layout.way_out)
        (position.x, position.y), position.offset = tile, 0
        res.placed.setdefault(entity, 0)
    elif position.offset:
        toward = position.heading if position.offset > 0 else OPPOSITE[position.heading]
        if not maze.is_open(maze.beside(position.tile, toward), mover):
            position.offset = 0


def open_tile(res: GameState, tile: Tile) -> Tile:
    """The tile itself if a player may stand there, and otherwise the nearest such tile outside a house."""
    return tile if res.maze.is_open(tile) else nearest_open(res.maze.graph(), tile, res.layout.way_out)


def nearest_open(graph: Graph, tile: Tile, but: Container[int] = ()) -> Tile:
    """The open tile that is fewest moves away as if there were no walls, leaving out some cells."""
    width, height = graph.width, graph.height
    no_walls = Graph(width, height, b"\1" * (width * height), wrap=False)
    start = min(max(tile[1], 0), height - 1) * width + min(max(tile[0], 0), width - 1)
    for cell in no_walls.wave(start).within():
        if graph.enterable[cell] and cell not in but:
            return graph.tile(cell)
    raise ValueError("the maze has no open tile left")

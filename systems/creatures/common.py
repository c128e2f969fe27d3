"""What the creatures' systems share."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Final, TypeVar

import esper

from components import (
    CHASE,
    DOWN,
    FLEE,
    LEFT,
    RIGHT,
    SCATTER,
    STEPS,
    TILE,
    UP,
    Defeated,
    Direction,
    Ghost,
    Look,
    Mover,
    Player,
    Position,
    Tile,
)
from components.creatures import Bounty, Dazed, Stunned
from resources import Resources

T = TypeVar("T")

DAZE_TICKS: Final = 170
AT_LARGE: Final = (CHASE, SCATTER, FLEE)


def creatures(res: Resources, kind: type[T]) -> Iterator[tuple[int, T, Ghost, Position, Mover, bool]]:
    """Each of a kind, and whether it is hunting. One that flees or goes home does so as any ghost does."""
    for entity, (creature, ghost, position, mover) in sorted(
        esper.get_components(kind, Ghost, Position, Mover)
    ):
        dazed = esper.has_component(entity, Dazed)
        is_out = ghost.mode is CHASE or ghost.mode is SCATTER
        if not (is_out or dazed):
            mover.boost = 100
        hunting = is_out and not dazed and mover.held_until <= res.tick
        yield entity, creature, ghost, position, mover, hunting


def daze(res: Resources, entity: int, ticks: int = DAZE_TICKS) -> None:
    """Have a ghost that is at large lie still and edible."""
    ghost = esper.component_for_entity(entity, Ghost)
    if ghost.mode in AT_LARGE:
        if not esper.has_component(entity, Dazed):
            res.events.emit(Stunned(entity, esper.component_for_entity(entity, Position).tile))
        esper.add_component(entity, Dazed(res.tick + ticks))
        ghost.edible, esper.component_for_entity(entity, Mover).boost = True, 0


def defeat(res: Resources, entity: int, player: int) -> None:
    """Have a ghost eaten, for its `Bounty`."""
    bounty = esper.try_component(entity, Bounty) or Bounty()
    res.events.emit(Defeated(entity, player, bounty.points))


def set_shape(entity: int, shape: str) -> None:
    look = esper.try_component(entity, Look)
    if look and look.shape != shape:
        esper.add_component(entity, replace(look, shape=shape))


def players() -> list[Position]:
    """Not those who lie caught, waiting for a partner."""
    return [at for _, (player, at) in sorted(esper.get_components(Player, Position)) if not player.caught]


def nearest_player(position: Position) -> Tile | None:
    """As if there were no walls."""
    tiles = [(each.x, each.y) for each in players()]
    return min(tiles, key=lambda tile: span(tile, position), default=None)


def span(tile: Tile, position: Position) -> int:
    return abs(tile[0] - position.x) + abs(tile[1] - position.y)


def player_within(res: Resources, position: Position, moves: int) -> bool:
    maze = res.maze
    return any(
        maze.graph().wave(maze.cell(each.tile)).distance(maze.cell(position.tile), moves) is not None
        for each in players()
        if span(each.tile, position) <= moves
    )


def line_of_sight(res: Resources, start: Position, end: Position, tiles: int) -> Direction | None:
    """The way from one to the other, if they are in one straight corridor and at most so far apart."""
    dx, dy = end.x - start.x, end.y - start.y
    if (dx and dy) or not 0 < abs(dx + dy) <= tiles:
        return None
    way = RIGHT if dx > 0 else LEFT if dx else DOWN if dy > 0 else UP
    return way if res.maze.graph().straight(res.maze.cell(start.tile), way, abs(dx + dy)) else None


def corridor_end(res: Resources, position: Position) -> Tile:
    """The last tile straight ahead, short of a wall or the edge of the map."""
    (dx, dy), x, y = STEPS[position.heading], position.x, position.y
    graph, bit = res.maze.graph(), 1 << position.heading
    while graph.exits[graph.cell(x, y)] & bit and (x + dx, y + dy) in res.maze:
        x, y = x + dx, y + dy
    return x, y


def at_centre(position: Position, mover: Mover) -> bool:
    """Whether it is on its tile's centre, or will pass it in this tick."""
    return position.offset == 0 or 0 < -100 * position.offset < mover.speed * mover.boost


def face(position: Position, mover: Mover, way: Direction) -> None:
    """Turn on the spot. Only for a mover that is `at_centre`."""
    position.heading, position.offset, mover.turn = way, 0, None


def exact(position: Position) -> tuple[int, int]:
    """In sub-tile units."""
    dx, dy = STEPS[position.heading]
    return position.x * TILE + dx * position.offset, position.y * TILE + dy * position.offset

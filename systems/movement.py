"""Movers advance along the lines between tile centres, through open exits only.

It emits `Entered` for each tile that a mover crosses into, and `Blocked` when a wall stops one.
"""

from operator import index
from typing import Final

import esper

from components import HALF, OPPOSITE, STEPS, TILE, Blocked, Entered, Mover, Player, Position, Seat
from resources import Resources

CORNER: Final = 280
"""A mover that `corners` may turn this far before a centre, and gains that distance: three and a half
of the 1980 game's pixels."""
_DRAG_SHARE: Final = 6
"""Drag costs a sixth of each stride until it is paid, so that eating slows a player without a stutter."""


class MovementSystem(esper.Processor):
    def process(self, res: Resources) -> None:
        tick, eventful = res.tick, []
        for entity, (position, mover) in esper.get_components(Position, Mover):
            if mover.crossing and mover.crossing != (mover.doors, mover.walls):
                res.snap(entity)
            if not (stride := mover.speed) or mover.held_until > tick:
                continue
            if mover.drag or mover.boost != 100:
                stride = _stride(mover)
            offset = position.offset
            glides = offset + stride <= (HALF if offset > 0 else 0)
            if glides and (mover.turn is None or mover.turn is position.heading):
                position.offset = offset + stride
            else:
                eventful.append((entity, position, mover, stride))
        if eventful:
            eventful.sort()  # so that events come in a fixed order
            for entity, position, mover, stride in eventful:
                _advance(res, entity, position, mover, stride if stride < HALF else HALF)


def _stride(mover: Mover) -> int:
    if (stride := mover.speed * mover.boost // 100) < 0:
        return 0
    if (paid := stride // _DRAG_SHARE) > mover.drag:
        paid = mover.drag
    mover.drag -= paid
    return stride - paid


def _advance(res: Resources, entity: int, position: Position, mover: Mover, stride: int) -> None:
    """A stride in which the mover may turn, pass a centre or enter a tile."""
    maze = res.maze
    exits = maze.exit_mask(position, mover)
    if mover.blocked and not mover.moving and not (mover.turn is not None and exits >> mover.turn & 1):
        return  # it is still pushing against a wall
    if mover.doors or mover.walls:
        mover.crossing = mover.doors, mover.walls
    if mover.corners and mover.turn is not position.heading and stride:
        _turn_off_centre(position, mover, exits)
    ahead = index(position.offset + stride)  # raises if a mod has made the speed a fraction
    if position.offset <= 0 < ahead:
        if not _leave_centre(res, entity, position, mover, exits):
            ahead = 0
    elif ahead > HALF:
        if exits >> position.heading & 1:
            tile, (dx, dy) = (position.x, position.y), STEPS[position.heading]
            position.x, position.y = entered = (tile[0] + dx) % maze.width, (tile[1] + dy) % maze.height
            ahead -= TILE
            mover.turned = mover.blocked = False
            res.events.emit(Entered(entity, entered, tile))
        else:  # the way was barred after it set out
            ahead = 0
    position.offset = ahead


def _turn_off_centre(position: Position, mover: Mover, exits: int) -> None:
    """Reverse at once, cut a corner, or take a turn that was pressed late as if it had been on time."""
    turn, offset = mover.turn, position.offset
    if turn is None:
        return
    is_open = exits >> turn & 1
    if turn is OPPOSITE[position.heading]:
        if not (is_open or offset > 0):
            return
        position.offset = -offset
    elif is_open and offset >= -CORNER and not (offset > 0 and mover.turned):
        position.offset = max(offset, 0)
        mover.turned = True
    else:
        return
    position.heading, mover.turn, mover.moving = turn, None, True


def _leave_centre(res: Resources, entity: int, position: Position, mover: Mover, exits: int) -> bool:
    """Take the wanted turn, or else go straight on. False if the mover stops here."""
    turn = mover.turn
    if turn is not None and exits >> turn & 1:
        mover.turned |= turn is not position.heading or not mover.moving
        position.heading, mover.turn, mover.moving = turn, None, True
        return True
    coasts = mover.moving and (mover.coasts or _is_steered(entity))
    if coasts and exits >> position.heading & 1:
        return True
    if (coasts or turn is not None) and not mover.blocked:
        mover.blocked = True
        res.events.emit(Blocked(entity, position.tile))
    mover.moving = False
    return False


def _is_steered(entity: int) -> bool:
    """A ghost that a person steers keeps going between key presses, as a player does."""
    seat = esper.try_component(entity, Seat)
    return seat is not None and seat.steering and not esper.has_component(entity, Player)

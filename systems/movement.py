"""Movers advance along the lines between tile centres, through open exits only."""

from typing import Final

import esper

from components import HALF, OPPOSITE, STEPS, TILE, Mover, Position
from resources import Maze, Resources

CORNER: Final = 280
"""A mover that `corners` may turn this far before a centre, and gains that distance: three and a half
of the 1980 game's pixels."""
_DRAG_SHARE: Final = 6
"""Drag costs a sixth of each stride until it is paid, so that eating slows a player without a stutter."""


class MovementSystem(esper.Processor):
    def process(self, res: Resources) -> None:
        tick = res.tick
        for _, position, mover in res.roster.movers:
            if mover.held_until > tick:
                continue
            stride = mover.speed if mover.boost == 100 and not mover.drag else _stride(mover)
            ahead = position.offset + stride
            uneventful = ahead <= HALF if position.offset > 0 else ahead <= 0
            if uneventful and (mover.turn is None or mover.turn is position.heading):
                position.offset = ahead
            else:
                _advance(res.maze, position, mover, stride if stride < HALF else HALF)


def _stride(mover: Mover) -> int:
    stride = max(0, mover.speed * mover.boost // 100)
    paid = min(mover.drag, stride // _DRAG_SHARE)
    mover.drag -= paid
    return stride - paid


def _advance(maze: Maze, position: Position, mover: Mover, stride: int) -> None:
    """A stride in which the mover may turn, pass a centre or enter a tile."""
    exits = maze.graph(mover).exits[position.y * maze.width + position.x]
    if mover.corners and mover.turn is not position.heading and stride:
        _turn_off_centre(position, mover, exits)
    ahead = position.offset + stride
    if position.offset <= 0 < ahead:
        if not _leave_centre(position, mover, exits):
            ahead = 0
    elif ahead > HALF:
        if exits >> position.heading & 1:
            dx, dy = STEPS[position.heading]
            position.x, position.y = (position.x + dx) % maze.width, (position.y + dy) % maze.height
            ahead -= TILE
            mover.turned = False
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


def _leave_centre(position: Position, mover: Mover, exits: int) -> bool:
    """Take the wanted turn, or else go straight on. False if the mover stops here."""
    turn = mover.turn
    if turn is not None and exits >> turn & 1:
        mover.turned |= turn is not position.heading or not mover.moving
        position.heading, mover.turn, mover.moving = turn, None, True
    elif not (mover.coasts and exits >> position.heading & 1):
        mover.moving = False
    return mover.moving

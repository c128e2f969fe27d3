"""Ghosts leaving the house, and their eyes coming back to it."""

from typing import Final

from components import FLEE, LEAVING, Ghost, Mover, Position
from resources import Resources
from systems.ghost_state import waves

_RELEASE_GAP: Final = 20
"""The fewest ticks between two ghosts setting out."""
_REST: Final = 45
"""Ticks that eyes spend at home, so that a ghost eaten there does not revive in the player's mouth."""


def release_when_due(res: Resources, ghost: Ghost, mover: Mover) -> None:
    """Let the next ghost out once enough dots have been eaten, or none for too long."""
    life, pace = res.life, res.pace
    life.idle += 1
    limits = pace.release_dots_after_death if res.deaths else pace.release_dots
    # Ghost 0 never waits, and does not count as released.
    limit = limits[life.released] if ghost.index and life.released < len(limits) else 0
    if (life.release_dots >= limit or life.idle >= pace.idle_ticks) and res.tick >= life.next_release:
        life.released += ghost.index > 0
        life.release_dots = life.idle = 0
        life.next_release = res.tick + _RELEASE_GAP
        ghost.mode, mover.speed = LEAVING, pace.leaving
        waves.set_rush(res)


def leave(res: Resources, ghost: Ghost, position: Position, mover: Mover) -> None:
    """A leaving ghost joins the others once the door is wholly behind it."""
    maze, inside = res.maze, res.layout.way_out
    if position.offset < 0 or maze.cell(position.tile) in inside:
        return
    if not position.offset or maze.cell(maze.beside(position.tile, position.heading)) not in inside:
        ghost.mode = FLEE if ghost.edible else res.pace.waves[res.life.wave][0]
        mover.doors = False


def go_home(res: Resources, ghost: Ghost, position: Position, mover: Mover) -> None:
    """Eyes revive at home, or as near to it as they can get."""
    if position.offset or position.tile != res.maze.nearest(ghost.home, position.tile, mover):
        return
    ghost.rested += 1
    if ghost.rested >= _REST:
        ghost.mode, ghost.rested, mover.speed = LEAVING, 0, res.pace.leaving
        leave(res, ghost, position, mover)

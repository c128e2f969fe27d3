"""Where things are, and how they get about."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import Final

Tile = tuple[int, int]
"""`(x, y)` from the top left, y down."""

TILE: Final = 640
"""Sub-tile units from one centre to the next. At this scale a speed in percent is also units a tick."""
HALF: Final = TILE // 2
TICKS_PER_SECOND: Final = 60
FOREVER: Final = 10**12
"""A tick that never comes."""


class Direction(IntEnum):
    """The four ways to go, in the order in which the 1980 game breaks ties."""

    UP = 0
    LEFT = 1
    DOWN = 2
    RIGHT = 3

    @property
    def opposite(self) -> "Direction":
        return OPPOSITE[self]

    @property
    def step(self) -> Tile:
        return STEPS[self]

    def __bool__(self) -> bool:
        """Always true, so that `if command:` does not mistake UP for no command."""
        return True


UP, LEFT, DOWN, RIGHT = DIRECTIONS = tuple(Direction)
OPPOSITE: Final = (DOWN, RIGHT, UP, LEFT)
STEPS: Final = ((0, -1), (-1, 0), (0, 1), (1, 0))

Command = Direction | None
"""What one player presses in one tick."""


@dataclass(slots=True)
class Position:
    """The nearest tile, and how far past its centre along `heading` (negative on the way in).

    There is one offset, not two, so nothing can stray from the lines between tile centres.
    """

    x: int
    y: int
    heading: Direction = LEFT
    offset: int = 0

    @property
    def tile(self) -> Tile:
        return self.x, self.y


@dataclass(slots=True)
class Mover:
    """Something that travels through the maze."""

    speed: int = 0
    """Percent of full speed. The rules set it for players and ghosts; change theirs with `boost`."""
    boost: int = 100
    """Percent of `speed`. The product is capped at half a tile a tick."""
    doors: bool = False
    """May cross doors."""
    walls: bool = False
    """May cross walls."""
    coasts: bool = True
    """Once moving, goes straight on when no turn is wanted. Otherwise it stops at each centre until told."""
    corners: bool = False
    """Reverses at once, and may turn a little before or after a centre."""
    held_until: int = 0
    """Stays put until this tick."""
    turn: Direction | None = None
    """The way it wants to go; cleared when taken."""
    moving: bool = field(default=False, init=False)
    drag: int = field(default=0, init=False)
    """Distance still to lose, a little each tick, for what it has eaten."""
    turned: bool = field(default=False, init=False)
    """It has turned on this tile, so a further turn is meant for the next one."""
    blocked: bool = field(default=False, init=False)
    """A wall has stopped it, and it has not moved since."""
    crossing: tuple[bool, bool] | None = field(default=None, init=False)
    """`doors` and `walls`, while it may be inside either. If they change, movement checks its tile."""


@dataclass(slots=True)
class Seat:
    """The mover obeys the commands and buttons of this seat, counted from 0."""

    index: int = 0
    steering: bool = field(default=True, init=False)
    """False while a ghost is in the house or on its way there, when its finder steers."""
    turn_until: int = field(default=0, init=False)
    """The last tick on which the wanted turn is remembered."""


@dataclass(slots=True)
class Seeker:
    """The mover takes a shortest route to `goal`. Ghosts do not need this."""

    goal: Tile | None = None
    finder: str = "astar"

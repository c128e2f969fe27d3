"""What can happen in a tick. Entities in an event can be read until that tick ends."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Final

from components.space import Tile


class Stage(StrEnum):
    READY = "ready"
    PLAYING = "playing"
    DYING = "dying"
    CLEARED = "cleared"
    OVER = "over"


STAGE_STEPS: Final = {Stage.READY: 120, Stage.DYING: 110, Stage.CLEARED: 130}
"""How long each stage that ends by itself lasts."""


@dataclass(frozen=True, slots=True)
class RoundBegan:
    """The first tick after everything was built."""

    round: int


@dataclass(frozen=True, slots=True)
class Respawned:
    """The first tick after a death: the actors are new, the items are as they were."""


@dataclass(frozen=True, slots=True)
class Rebuilt:
    """The first tick after a rectangle of the maze was replaced."""

    corner: Tile
    size: tuple[int, int]


@dataclass(frozen=True, slots=True)
class StageChanged:
    """Reported by `Simulation.step` for the view and for bots; systems never see it."""

    stage: Stage
    won: bool = False


@dataclass(frozen=True, slots=True)
class Pressed:
    """A seat has pressed a button. There is one for each mover that the seat steers."""

    entity: int
    button: str
    seat: int = 0


@dataclass(slots=True, unsafe_hash=True)  # freezing would double the cost of the two commonest events
class Entered:
    """A mover has crossed into a tile."""

    mover: int
    tile: Tile
    previous: Tile | None = None


@dataclass(frozen=True, slots=True)
class Blocked:
    """A wall has stopped a mover on this tile."""

    mover: int
    tile: Tile


@dataclass(slots=True, unsafe_hash=True)
class Touched:
    """A mover has come into contact with an item or another mover."""

    mover: int
    other: int


@dataclass(frozen=True, slots=True)
class Collected:
    tag: str
    points: int
    player: int = 0
    item: int = 0
    tile: Tile = (0, 0)


@dataclass(frozen=True, slots=True)
class Frightened:
    """Ghosts become edible for this many ticks. A mod may emit it before `SETTLE`."""

    ticks: int


@dataclass(frozen=True, slots=True)
class Defeated:
    """Emit it before `SETTLE` to have a ghost eaten, whether or not it is edible."""

    ghost: int
    player: int = 0
    """Whose score it goes to."""
    points: int | None = None
    """None for the next step of the chain."""


@dataclass(frozen=True, slots=True)
class GhostEaten:
    ghost: int
    player: int
    points: int
    tile: Tile
    chain: int = field(default=0, compare=False)
    """Its place in the chain, from 1."""


@dataclass(frozen=True, slots=True)
class Caught:
    """A dangerous ghost has a player. A mod may emit it before `SETTLE`, to make something else deadly."""

    player: int
    ghost: int = 0


@dataclass(frozen=True, slots=True)
class Spared:
    """As `Caught`, but the player's `safe_until` is still ahead."""

    player: int
    ghost: int


@dataclass(frozen=True, slots=True)
class FruitAppeared:
    item: int
    tile: Tile


@dataclass(frozen=True, slots=True)
class ExtraLife:
    pass


@dataclass(frozen=True, slots=True)
class Died:
    lives_left: int


@dataclass(frozen=True, slots=True)
class Cleared:
    round: int

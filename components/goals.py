"""What a stage of a voyage asks for, and the things that its goals are about."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, Final

from msgspec import Meta

from components.space import RIGHT, Direction, Tile

PEARL: Final = "pearl"
"""The tag of a pearl."""


class Goal(StrEnum):
    CLEAR = "clear"
    SURVIVE = "survive"
    ESCAPE = "escape"
    CATCH = "catch"
    LEAD = "lead"
    BOSS = "boss"


class Challenge(StrEnum):
    TIME = "time"
    PEARLS = "pearls"
    DOTS = "dots"
    CHAIN = "chain"
    GHOSTS = "ghosts"
    SCORE = "score"
    SCHOOL = "school"
    NO_PELLET = "no_pellet"
    QUIET = "quiet"


@dataclass(frozen=True, slots=True)
class Voyage:
    """A level's `[settings.voyage]`."""

    goal: Goal = Goal.CLEAR
    amount: Annotated[int, Meta(ge=0, le=3600)] = 0
    """Seconds to survive, or ghosts to catch; 0 for the usual number."""
    hint: Annotated[str, Meta(max_length=120)] = ""
    challenge: Challenge = Challenge.TIME
    """What earns the third star."""
    target: Annotated[int, Meta(ge=0)] = 0
    """The challenge's number; 0 for the usual one."""
    lamp: Annotated[int, Meta(ge=0, le=50)] = 0
    """The maze is dark beyond this many tiles from a player; 0 leaves it lit."""


@dataclass(slots=True)
class Tally:
    """What has been done in this stage, over all its lives."""

    amount: int = 0
    """How much the goal asks for."""
    target: int = 0
    """How much the challenge asks for, or allows."""
    ticks: int = 0
    life_began: int = 0
    """`ticks` when this life began."""
    score_before: int = 0
    dots: int = 0
    pellets: int = 0
    pearls: int = 0
    ghosts: int = 0
    chain: int = 0
    """The longest."""
    woken: int = 0
    escaped: int = 0
    rescued: int = 0
    school: int = 0
    """The most fry that came home together."""
    arriving: int = 0
    """The fry in the school that last came home."""
    rescued_at: int = 0
    hits: int = 0
    """On the boss."""


@dataclass(slots=True)
class Regrowth:
    """What will grow back in a stage whose goal is to catch."""

    pellets: int = 0
    """At the start."""
    pellets_left: int = 0
    items: tuple[tuple[Tile, tuple[object, ...]], ...] = ()
    """The tile and the components of each that has been eaten."""


@dataclass(frozen=True, slots=True)
class Exit:
    """A player who touches it has escaped."""


@dataclass(frozen=True, slots=True)
class Nest:
    """Where fry must be led."""


@dataclass(slots=True)
class Fry:
    """It follows the player who touches it, until a ghost scares it out of the line."""

    leader: int = field(default=0, init=False)
    joined: int = field(default=0, init=False)
    """The tick at which it began to follow, which sets its place in the line."""
    nest: Tile | None = field(default=None, init=False)
    """Set once its leader has reached one."""


@dataclass(slots=True)
class Slider:
    """A wall that slides to and fro. It waits for whoever is in its way."""

    way: Direction = RIGHT
    tiles: Annotated[int, Meta(ge=1, le=64)] = 1
    seconds: Annotated[int, Meta(ge=1, le=600)] = 3
    """For which it rests at each end."""
    moved: int = field(default=0, init=False)
    """Tiles since it last rested."""
    age: int = field(default=0, init=False)
    """Ticks since it was last due to move."""


@dataclass(frozen=True, slots=True)
class FryEvent:
    """`what` is `follow`, `scare` or `rescue`."""

    what: str
    fry: int
    tile: Tile

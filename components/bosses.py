"""Bosses, and the marks by which they show where they will strike."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from components.looks import Look
from components.space import Direction, Tile


class Act(StrEnum):
    """What a boss is doing."""

    ROAM = "roam"
    WARN = "warn"
    STRIKE = "strike"
    DAZED = "dazed"
    """A player's touch wounds it."""
    HURT = "hurt"
    """It is harmless, and cannot be wounded."""


@dataclass(slots=True)
class Boss:
    name: str = "Boss"
    health: Annotated[int, Meta(ge=1, le=99)] = 6
    """Hits to beat it. Each third of them is a phase."""
    minions: Annotated[int, Meta(ge=0, le=8)] = 0
    """Ghosts that join it with each new phase."""
    act: Act = field(default=Act.ROAM, init=False)
    until: int = field(default=0, init=False)
    """The tick at which this act ends, if it is timed."""
    attacks: int = field(default=0, init=False)
    """Since it was last dazed or wounded."""
    home: Tile | None = field(default=None, init=False)
    colour: str = field(default="", init=False)
    """Its own, which it loses while dazed or hurt."""


@dataclass(frozen=True, slots=True)
class Hermit:
    """It charges on sight, and is dazed by the wall that stops it."""


@dataclass(slots=True)
class Moray:
    """It hunts with a long body behind it. Only its tail can be bitten."""

    trail: tuple[tuple[Tile, Direction], ...] = field(default=(), init=False)
    """The tiles that its head has entered and the way it was going, the latest first."""
    body: tuple[int, ...] = field(default=(), init=False)
    """Its segments, the tail last."""


@dataclass(slots=True)
class Octopus:
    """It reaches along shortest routes. The tip of an arm that sticks can be bitten."""

    tip: Tile = field(default=(0, 0), init=False)
    bare_at: int = field(default=0, init=False)
    """The tick at which that tip can first be bitten."""


@dataclass(frozen=True, slots=True)
class Tubeworm:
    """It heats half of the floor, then the other half, and then must rest."""


@dataclass(frozen=True, slots=True)
class Leviathan:
    """It sweeps through the walls, and is dazed once all the lamps are lit."""


@dataclass(frozen=True, slots=True)
class Den:
    """Where a tubeworm comes up, an octopus flees to, or a leviathan's lamp appears."""


@dataclass(frozen=True, slots=True)
class Segment:
    """Part of a boss's body."""


@dataclass(frozen=True, slots=True)
class WeakSpot:
    """A player who touches it wounds the boss."""


@dataclass(frozen=True, slots=True)
class Beacon:
    """A lamp that a leviathan's prey must light."""


@dataclass(frozen=True, slots=True)
class Mark:
    """An item that a boss has put down. It goes when the boss is wounded."""


@dataclass(frozen=True, slots=True)
class Strike:
    """A marked tile, which turns deadly at this tick and then has this look."""

    at: int
    look: Look


@dataclass(frozen=True, slots=True)
class BossEvent:
    """`what` is `warn`, `strike`, `daze`, `hit`, `phase` or `beaten`."""

    what: str
    boss: int
    tile: Tile

"""Sea creatures: ghosts that each hunt in their own way, and can be beaten without a power pellet.

Speeds are percent of an ordinary ghost's, times are ticks and distances are tiles.
"""

from dataclasses import dataclass, field

from components.space import Tile


@dataclass(frozen=True, slots=True)
class Bounty:
    """What a creature is worth when it is beaten in its own way."""

    points: int = 300


@dataclass(frozen=True, slots=True)
class Dazed:
    """On a ghost that lies still and can be eaten until this tick."""

    until: int


@dataclass(frozen=True, slots=True)
class Crab:
    """Walks to and fro along its row. It can be eaten from behind."""

    speed: int = 55
    charge: int = 110
    """Its speed while a player is in front of it."""


@dataclass(frozen=True, slots=True)
class Jelly:
    """Drifts through walls in pulses. It can be eaten from above."""

    speed: int = 70
    pulse: int = 45
    """It swims for this long, and then rests for as long."""


@dataclass(slots=True)
class Eel:
    """Coils when it sees a player down a corridor, lunges, and is dazed by the wall at the end."""

    speed: int = 60
    lunge: int = 260
    sight: int = 9
    warning: int = 44
    lunges_at: int = field(default=0, init=False)
    """0 unless it is coiled or lunging."""


@dataclass(frozen=True, slots=True)
class Urchin:
    """Never moves. It and any other ghost that touches it are both beaten."""


@dataclass(slots=True)
class Puffer:
    """Swells near a player, stings the tiles beside it, and is then dazed."""

    speed: int = 50
    notice: int = 4
    warning: int = 40
    blown: int = 50
    swells_at: int = field(default=0, init=False)
    """0 unless it is about to swell or has."""


@dataclass(slots=True)
class Ray:
    """Hunts while it hears dots being eaten, and is dazed by silence."""

    speed: int = 105
    patience: int = 70
    heard_at: int = field(default=0, init=False)


@dataclass(slots=True)
class Mimic:
    """Lies still in the shape of a pellet, springs at a player, and is dazed after a sprint or by a ping."""

    speed: int = 110
    notice: int = 3
    warning: int = 36
    sprint: int = 130
    springs_at: int = field(default=0, init=False)
    """0 while it is hidden."""


@dataclass(slots=True)
class Squid:
    """Fast, but it stops while a player faces it down a corridor, and is then dazed."""

    speed: int = 115
    sight: int = 7
    stare: int = 14
    """How long it must be faced."""
    faced: int = field(default=0, init=False)


@dataclass(slots=True)
class Shark:
    """Gains speed on each straight tile and loses it at a corner. Enough corners near a player daze it."""

    speed: int = 85
    gain: int = 9
    top_speed: int = 165
    corners: int = 6
    straight: int = field(default=0, init=False)
    """Tiles since its last corner."""
    turned: int = field(default=0, init=False)
    heading: int = field(default=-1, init=False)
    """As it entered the last tile."""


@dataclass(frozen=True, slots=True)
class Alerted:
    """A creature is about to strike."""

    ghost: int
    tile: Tile


@dataclass(frozen=True, slots=True)
class Stunned:
    """A ghost has just become `Dazed`."""

    ghost: int
    tile: Tile


@dataclass(frozen=True, slots=True)
class Pinged:
    """A sonar ping. It exposes the mimics within `reach` tiles."""

    tile: Tile
    reach: int

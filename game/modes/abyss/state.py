"""The dive's state, components and events."""

from dataclasses import dataclass
from typing import Final

from components import Tile

FULL_LAMP: Final = 6000
"""Oil."""


@dataclass
class Dive:
    """Rows count from the top of the world, not of the board."""

    seed: int = 0
    first_row: int = 0
    """The board's top row before it has scrolled."""
    deepest: int = 0
    """The lowest row that a player has reached."""
    column: int = 0
    """Where that player was last."""
    last_spawned_band: int = 0
    """The last band whose creatures have come out."""
    began_at: int = 0
    oil: int = FULL_LAMP // 2
    sonar_at: int = 0
    """The tick at which the sonar is ready."""
    dig_at: int = 0
    crusher_at: int = 0
    """The tick at which the crusher sets out."""
    wedged_until: int = 0
    dots: int = 0
    """Eaten so far."""
    upgrades: tuple[str, ...] = ()
    met: tuple[str, ...] = ()
    """The kinds of creature that have come out, in order."""
    met_at: int = 0


@dataclass
class Offer:
    """The upgrades on offer, while play waits."""

    offer: tuple[str, ...] = ()
    chosen: int = 0
    waited: int = 0
    """Steps."""
    held: tuple[int | None, ...] = ()
    """Each seat's command in the last step."""


@dataclass(frozen=True, slots=True)
class Crusher:
    """It comes down across the whole maze."""


@dataclass(frozen=True, slots=True)
class Vent:
    """A tile that is deadly for part of each cycle."""

    phase: int = 0


@dataclass(frozen=True, slots=True)
class Spike:
    """It beats the first creature to touch it."""

    player: int


@dataclass(frozen=True, slots=True)
class AbyssEvent:
    """A moment to show and sound: `zone`, `menu-move`, `upgrade`, `flash`, `gate` or `teleport`."""

    what: str
    tile: Tile | None = None

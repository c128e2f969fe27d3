"""The mode's components, events and resource."""

from dataclasses import dataclass, field
from typing import Literal

from components import TICKS_PER_SECOND, Tile
from game.modes.frenzy.settings import Frenzy
from resources import Resources


@dataclass(slots=True)
class PlayerPath:
    """On a player: the tiles that it has come by, which its train follows."""

    tiles: list[Tile]
    first: int = 0
    """The number of `tiles[0]`. Older tiles have been dropped."""

    @property
    def last(self) -> int:
        return self.first + len(self.tiles) - 1


@dataclass(slots=True)
class Follower:
    """On a ghost in a train."""

    leader: int
    step: int
    """The number of the tile of the leader's track that it makes for."""
    joined: bool = False
    """It has reached the track. Until then it is harmless."""


@dataclass(frozen=True, slots=True)
class Thrown:
    """On a ghost that a flash has hit. It flies from `origin`, then lies dazed, and is harmless meanwhile."""

    origin: Tile
    lands: int
    until: int


@dataclass(slots=True)
class Flashes:
    left: int


@dataclass(frozen=True, slots=True)
class Rebuilds:
    """On a fruit: the half that it rebuilds, 0 for the left."""

    side: int


@dataclass(frozen=True, slots=True)
class HalfCleared:
    tile: Tile
    """Where its fruit has appeared."""


@dataclass(frozen=True, slots=True)
class HalfRebuilt:
    """Its walls have changed, and its trail is about to be laid."""


@dataclass(frozen=True, slots=True)
class Flashed:
    player: int
    tile: Tile
    reach: int


@dataclass(frozen=True, slots=True)
class Penalised:
    """A death has taken these seconds off the clock."""

    seconds: int
    tile: Tile


@dataclass(frozen=True, slots=True)
class Brushed:
    """In place of `Caught`, in each tick of a contact with a ghost that is harmless."""

    player: int
    ghost: int


@dataclass(frozen=True, slots=True)
class CloseCall:
    """Play has begun to slow."""


@dataclass(frozen=True, slots=True)
class CountedDown:
    """One of the last seconds has begun."""

    seconds: int


@dataclass(slots=True)
class Half:
    corner: Tile
    size: Tile
    is_blank: bool
    """The level has only `?` there, so its walls are this mode's to make."""
    built: int = 0
    """How many times."""
    todo: Literal["clear", "plan", "walls", "trail", "lay", ""] = "plan"
    """The next step of rebuilding it; empty when it is whole."""
    wait: int = 0
    """Ticks until that step."""
    rows: tuple[str, ...] = ()
    """The walls that have been planned for it."""
    trail: tuple[Tile, ...] = ()
    unlaid: list[tuple[str, Tile]] = field(default_factory=list)
    """The prefabs still to be put out, the next one last."""
    dots: list[int] = field(default_factory=list)
    """Those of its trail. It is clear once the list is empty."""

    def __contains__(self, tile: Tile) -> bool:
        (left, top), (width, height) = self.corner, self.size
        return 0 <= tile[0] - left < width and 0 <= tile[1] - top < height


@dataclass(slots=True)
class FrenzyState:
    seed: int = 0
    """For walls and trails, so that they are the same however the game is played."""
    halves: tuple[Half, ...] = ()
    spent: int = 0
    """Ticks gone from the clock, penalties included."""
    climb: int = 0
    """Ticks' worth of speed gained."""
    tempo: int = 100
    """Percent of every speed; less during a close call."""
    fruit: int = 0
    """Eaten in this life."""
    rebuilt: int = 0
    best_chain: int = 0
    hints: tuple[str, ...] = ()
    """All that have been called for, in order."""
    hints_done: int = 0
    hint_age: int = 0


def ticks_left(res: Resources) -> int:
    return max(0, res[Frenzy].seconds * TICKS_PER_SECOND - res[FrenzyState].spent)


def speed(res: Resources) -> int:
    """The players', in percent of full speed."""
    frenzy = res[Frenzy]
    gain = (frenzy.top_speed - frenzy.start_speed) * res[FrenzyState].climb
    return frenzy.start_speed + gain // (frenzy.climb_seconds * TICKS_PER_SECOND)

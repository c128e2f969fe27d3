"""Players, ghosts and the things that they pick up."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Final

from components.space import Command, Direction, Tile


class Mode(StrEnum):
    """What a ghost is doing."""

    HOUSED = "housed"
    LEAVING = "leaving"
    SCATTER = "scatter"
    CHASE = "chase"
    FLEE = "flee"
    EATEN = "eaten"


HOUSED, LEAVING, SCATTER, CHASE, FLEE, EATEN = Mode
FLEE_WARNING: Final = 120
"""The most ticks for which edible ghosts show that their time is running out."""


@dataclass(slots=True)
class Player:
    safe_until: int = 0
    """Cannot be caught before this tick."""
    index: int = field(default=0, init=False)
    """Its number, from 0."""
    command: Command = field(default=None, init=False)
    caught: bool = field(default=False, init=False)


@dataclass(slots=True)
class Ghost:
    personality: str = ""
    """Empty to follow the level's rules, or to be assigned one in turn."""
    finder: str = ""
    """Empty to follow the level's rules."""
    name: str = ""
    """What the HUD calls it; empty for its personality."""
    mode: Mode = field(default=SCATTER, init=False)
    goal: Tile | None = field(default=None, init=False)
    """The tile that it heads for. It may lie in a wall or off the map."""
    edible: bool = field(default=False, init=False)
    """True in `flee`, and for a ghost that is frightened while still in the house."""
    turn_back: bool = field(default=False, init=False)
    """An order to reverse at the next tile centre."""
    order: Direction | None = field(default=None, init=False)
    """The way to take at its next junction, whatever its finder says."""
    rush: int = field(default=0, init=False)
    """The chaser's late speed-up: stage 0, 1 or 2."""
    index: int = field(default=0, init=False)
    """Its number, from 0, which sets its turn to leave the house and how it breaks ties."""
    home: Tile = field(default=(0, 0), init=False)
    """Where it comes back to life."""
    rested: int = field(default=0, init=False)
    """Ticks that its eyes have spent there."""


@dataclass(frozen=True, slots=True)
class Temper:
    """How a ghost aims. Each built-in personality is one of these and a look."""

    corner: int | None = None
    """Where it scatters to: 0 top right, 1 top left, 2 bottom right, 3 bottom left; or else one in turn."""
    ahead: int = 0
    """It aims this many tiles ahead of the player."""
    flanks: bool = False
    """It aims as far beyond that tile as the first leader is short of it."""
    shy: int = 0
    """It makes for its corner when the player is nearer than this many tiles."""
    leads: bool = False
    """It speeds up as the dots run out, and flankers aim relative to it."""


@dataclass(slots=True)
class DeadEnds:
    """The memory of a ghost that uses the `dead-end` finder."""

    way_out: dict[int, int] = field(default_factory=dict)
    """Each marked cell, and its neighbour on the way out."""
    detouring: bool = False
    maze_version: int = 0


@dataclass(frozen=True, slots=True)
class Collectible:
    """Taken by a player's touch. What else happens is up to whoever reacts to the tag."""

    tag: str
    points: int = 0


NEEDED_TAGS: Final = frozenset({"dot", "pellet"})
"""A collectible with one of these tags counts as a dot, without being marked `Needed`."""


@dataclass(frozen=True, slots=True)
class Needed:
    """The item counts as a dot: the round is not cleared while it is there."""


@dataclass(frozen=True, slots=True)
class FruitSpot:
    """Where bonus fruit appears."""


@dataclass(slots=True)
class Expires:
    """The entity is removed at this tick, or when a player dies."""

    at: int

"""The mode's state and events."""

from dataclasses import dataclass
from typing import NamedTuple

from components import Collectible, Look, Tile


class Eaten(NamedTuple):
    """A dot or a pellet that will come back."""

    due: int
    tile: Tile
    collectible: Collectible
    look: Look


@dataclass(slots=True)
class HauntState:
    began: int = 0
    """The tick at which the match began."""
    fish: int = 0
    """The seat that is the fish."""
    swapped_at: int = 0
    fed_at: int = 0
    """When the fish last ate, or became the fish."""
    swaps: int = 0
    eaten: tuple[Eaten, ...] = ()
    """The soonest due first."""
    scores_before: tuple[int, ...] = ()
    """What the seats brought from earlier levels of a pack."""


@dataclass(slots=True)
class Dash:
    until: int = 0
    ready_at: int = 0


@dataclass(frozen=True, slots=True)
class Dashed:
    entity: int
    tile: Tile


@dataclass(frozen=True, slots=True)
class Swapped:
    seat: int
    """The new fish's."""
    entity: int
    tile: Tile

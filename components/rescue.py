"""Players who can rescue each other."""

from dataclasses import dataclass

from components.space import Tile


@dataclass(slots=True)
class Partner:
    """While another of these is still up, being caught leaves this player `Fallen` and costs no life."""

    rescues: int = 0
    """Times that it has been rescued since it last cost a life. Each leaves less time for the next."""


@dataclass(slots=True)
class Fallen:
    """A caught player who lies out of play, waiting for a partner's touch."""

    since: int
    until: int


@dataclass(frozen=True, slots=True)
class Fell:
    player: int
    tile: Tile


@dataclass(frozen=True, slots=True)
class Rescued:
    player: int
    by: int
    tile: Tile

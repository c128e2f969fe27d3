"""The light that a player carries."""

from dataclasses import dataclass

from components.space import TILE


@dataclass(slots=True)
class Lamp:
    """While any mover has one, the maze is dark wherever no lamp reaches."""

    reach: int = 6 * TILE
    """In sub-tile units."""

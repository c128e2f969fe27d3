"""The rules of the game, one `esper.Processor` to a module.

Systems keep no state and never import each other: they talk through components and `res.events`.
They run by `Phase`, then in the order in which they were registered (see `game.base`).

Two optional class attributes let the game skip a system that has nothing to do:
`wakes_on` lists the events that it answers, and `needs` the components that it works on.
"""

from enum import IntEnum

__all__ = ["Phase"]


class Phase(IntEnum):
    AIM = 0
    """Commands become wanted turns; modes and personalities become goals."""
    STEER = 1
    """Goals become turns."""
    MOVE = 2
    COLLIDE = 3
    """Contacts become `Touched`, and pickups `Collected`."""
    REACT = 4
    """Mods answer touches and pickups."""
    SETTLE = 5
    """Who catches whom; score, lives and stage."""
    AFTER = 6
    """Mods answer catches, deaths and clears."""

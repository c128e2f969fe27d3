"""The small pieces of state that `Resources` is made of."""

from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")


class Events(list[object]):
    """What has happened so far in this tick, in order."""

    __slots__ = ()

    emit = list.append

    def of(self, kind: type[T]) -> list[T]:
        return [event for event in self if isinstance(event, kind)]


@dataclass(slots=True)
class Life:
    """The ghosts' clocks and counters. Each death and each round starts a new one."""

    wave: int = 0
    """Index into `Pace.waves`."""
    wave_age: int = 0
    """Ticks that the wave has run. It stands still while ghosts flee."""
    flee_until: int = 0
    """0 unless ghosts are edible."""
    chain: int = 0
    """Ghosts eaten since they were last frightened."""
    released: int = 0
    """Ghosts that have been let out of the house."""
    release_dots: int = 0
    """Dots eaten toward letting out the next."""
    idle: int = 0
    """Ticks since a dot was eaten or a ghost let out."""
    next_release: int = 0
    """The earliest tick for the next, so that a crowd leaves in single file."""
    ghosts_made: int = 0
    ghosts_dealt: int = 0

"""The mode's numbers: those that a level sets in `[settings.frenzy]`, and those that the difficulty sets."""

from dataclasses import dataclass
from typing import Annotated, Final, NamedTuple

from msgspec import Meta

_Count = Annotated[int, Meta(ge=0, le=999)]
_Points = Annotated[int, Meta(ge=0, le=100_000)]
_Seconds = Annotated[int, Meta(ge=1, le=3600)]
_Speed = Annotated[int, Meta(ge=20, le=240)]


@dataclass(frozen=True, slots=True)
class Frenzy:
    seconds: _Seconds = 180
    start_speed: _Speed = 85
    top_speed: _Speed = 150
    climb_seconds: _Seconds = 120
    """From the start speed to the top speed."""
    close_call_speed: Annotated[int, Meta(ge=10, le=100)] = 45
    """Percent to which everything but the clock slows while a ghost is just ahead of a player."""
    death_seconds: _Count = 5
    death_speed: _Count = 20
    flashes: _Count = 3
    flash_reach: _Count = 9
    """Tiles."""
    sleepers: _Count = 6
    """Beside each trail."""
    most_ghosts: _Count = 60
    """No sleeper is added while the maze holds this many ghosts."""
    pellet_every: _Count = 2
    """One trail in so many has a pellet; 0 for none."""
    pellet_seconds: _Seconds = 6
    chain_points: _Points = 100
    """The nth ghost of a chain pays n times this."""
    fruit_points: _Points = 200
    """The nth fruit of a life pays n times this."""

    def __post_init__(self) -> None:
        if self.top_speed < self.start_speed:
            raise ValueError("top_speed cannot be below start_speed")


class Pressure(NamedTuple):
    hunters: int
    """Their speed, in percent of the player's."""
    creep: int
    """The speed at which a train closes on a player who has stopped."""


PRESSURE: Final = {"easy": Pressure(55, 20), "normal": Pressure(70, 30), "hard": Pressure(85, 45)}

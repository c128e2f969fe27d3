"""What a level's `[rules]` may say, and what a player may choose. The types are also the files' schema."""

from dataclasses import dataclass, field
from typing import Annotated, Any, Final

from msgspec import Meta

from components import HALF

_Speed = Annotated[float, Meta(ge=1, le=HALF)]
_Seconds = Annotated[float, Meta(ge=0)]
Speeds = _Speed | Annotated[tuple[_Speed, ...], Meta(min_length=1)] | None
"""Percent of full speed. A list gives one for each round, and its last repeats."""
Durations = _Seconds | Annotated[tuple[_Seconds, ...], Meta(min_length=1)] | None
_Score = Annotated[int, Meta(ge=0)]

DIFFICULTIES: Final = ("easy", "normal", "hard")
MAX_PLAYERS: Final = 4


@dataclass(frozen=True, slots=True)
class Rules:
    """None means that the round and the difficulty decide."""

    lives: Annotated[int, Meta(ge=1, le=999)] = 3
    rounds: Annotated[int, Meta(ge=1, le=1_000_000)] | None = None
    extra_life: _Score | tuple[_Score, ...] = 10_000
    """The score that earns one more life, or a list of them; 0 for none."""
    player_speed: Speeds = None
    hunt_speed: Speeds = None
    """The player's speed while ghosts flee."""
    ghost_speed: Speeds = None
    flee_speed: Speeds = None
    tunnel_speed: Speeds = None
    flee_seconds: Durations = None
    finder: str = "astar"
    personality: str = ""
    scatter: bool = True
    ghosts_return: bool = True
    ghosts_reverse: bool = False
    wrap: bool = True
    rush: bool = True
    """Chasers speed up when few dots are left."""
    eating_slows: bool = True
    catch_pause: Annotated[int, Meta(ge=0, le=600)] = 30
    """Ticks for which play freezes when a ghost is eaten."""
    mode: str = ""
    """The way to play; empty for the default."""
    theme: str = ""
    catch_seconds: Annotated[float, Meta(ge=0, le=60)] | None = None
    """Added to the time for which ghosts are edible, by each that is eaten. None means 0 in a level that
    sets `flee_seconds`."""
    pack: bool = False
    """Ghosts that would use `astar` hunt as a pack, more of them as the round and the difficulty rise."""
    streak: bool = True
    """Dots eaten without a break pay more."""
    clear_bonus: bool = True
    """A quick clear pays for the time saved."""


@dataclass(frozen=True, slots=True)
class Options:
    difficulty: str = "normal"
    players: int = 1
    finder: str = ""
    """For every ghost, whatever the level says."""
    rounds: int = 0
    """The game is won after this many; 0 leaves it to the level."""
    turn_memory: int = 15
    """Ticks for which a tapped turn is remembered."""
    round: int = 1
    """The round to start at."""
    settings: dict[str, dict[str, Any]] = field(default_factory=dict, hash=False)
    """By mod, the player's values for its settings. A level's own come first."""

    def __post_init__(self) -> None:
        if self.difficulty not in DIFFICULTIES:
            raise ValueError(f"difficulty must be one of {', '.join(DIFFICULTIES)}")
        if not 1 <= self.players <= MAX_PLAYERS:
            raise ValueError(f"players must be from 1 to {MAX_PLAYERS}")
        if self.rounds < 0 or self.turn_memory < 0:
            raise ValueError("rounds and turn_memory cannot be negative")

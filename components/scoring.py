"""Points that come on top of what a pickup or a ghost is worth."""

from dataclasses import dataclass

from components.space import Tile


@dataclass(frozen=True, slots=True)
class StreakBonus:
    """A dot has paid more than its own points, because of the streak."""

    player: int
    points: int
    """The extra ones."""
    multiplier: int
    raised: bool
    """This is the first dot at that multiplier."""
    tile: Tile


@dataclass(frozen=True, slots=True)
class ClearBonus:
    """A round has been cleared in `seconds`, and each second under `par` has been paid for."""

    seconds: int
    par: int
    points: int


@dataclass(slots=True)
class RoundRecord:
    """What the bonuses are worked out from: a resource that lasts one round."""

    began: int = 0
    """The tick before its first."""
    streak_until: int = 0
    """The last tick in which eating keeps `Life.streak` going."""
    bonus: ClearBonus | None = None

"""The numbers of one round: a table, then the difficulty, then the level's own rules.

The tables are the 1980 game's, but for the ghosts' speed, their waves and the time for which they flee.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final, TypeVar

from components import CHASE, FOREVER, FRUIT_SHAPES, SCATTER, TICKS_PER_SECOND, Mode
from resources.difficulty import ADJUSTMENTS
from resources.rules import Rules

T = TypeVar("T")

# Each table gives a value from that round on.
_PLAYER: Final = {1: 80, 2: 90, 5: 100, 21: 90}
_HUNT: Final = {1: 90, 2: 95, 5: 100}
_GHOST: Final = {1: 68, 2: 76, 3: 77, 5: 85, 7: 86, 9: 89, 11: 92, 13: 95}
_FLEE: Final = {1: 50, 2: 55, 5: 60}
_TUNNEL: Final = {1: 40, 2: 45, 5: 50}
_FLEE_SECONDS: Final = {1: 6, 2: 5.5, 3: 5, 5: 4.5, 7: 4, 9: 3.5, 11: 3}
_CATCH_SECONDS: Final = 1
_RUSH_DOTS: Final = {1: 20, 2: 30, 3: 40, 6: 50, 9: 60, 12: 80, 15: 100, 19: 120}
_RELEASE_DOTS: Final = {1: (0, 30, 60), 2: (0, 0, 50), 3: (0, 0, 0)}
_IDLE_SECONDS: Final = {1: 4, 5: 3}
_CHASE_TICKS: Final = 14 * TICKS_PER_SECOND
_CHASES: Final = 10
"""Ghosts break off this many chases. The one after never ends."""
_ARCADE_WAVE_TICKS: Final = {
    1: (420, 1200, 420, 1200, 300, 1200, 300, FOREVER),
    2: (420, 1200, 420, 1200, 300, 61_980, 1, FOREVER),
    5: (300, 1200, 300, 1200, 300, 62_220, 1, FOREVER),
}
_FRUIT_POINTS: Final = {1: 100, 2: 300, 3: 500, 5: 700, 7: 1000, 9: 2000, 11: 3000, 13: 5000}
_FRUIT_SHAPE: Final = dict(zip(_FRUIT_POINTS, FRUIT_SHAPES, strict=True))
_RELEASE_DOTS_AFTER_DEATH: Final = (7, 10, 15)
_FRUIT_DOTS: Final = (70, 170)
_ARCADE_DOTS: Final = 244
"""Counts of dots above are for a maze with this many, and are scaled to the one being played."""


@dataclass(slots=True)
class Pace:
    """Speeds are percent of full speed, times are ticks. A mod may change them for the rest of the round."""

    player: int
    hunt: int
    ghost: int
    flee: int
    tunnel: int
    flee_ticks: int
    waves: tuple[tuple[Mode, int], ...]
    rush_dots: tuple[int, ...]
    """Dots left at which each stage of the chaser's speed-up begins."""
    release_dots: tuple[int, ...]
    """Dots that each ghost in the house waits for, after the one before has left."""
    release_dots_after_death: tuple[int, ...]
    idle_ticks: int
    """A ghost leaves the house anyway after this long without a dot."""
    fruit_dots: tuple[int, ...]
    """Dots eaten at which fruit appears."""
    fruit_shape: str
    fruit_points: int
    extra_life_scores: tuple[int, ...]
    """In order."""
    rush: int = 5
    """Added to a chaser's speed at each stage."""
    leaving: int = 40
    eyes: int = 160
    catch_ticks: int = 0
    """Added to the time for which ghosts are edible, by each that is eaten."""
    pack: int = 0
    """How many ghosts, the first to be made, use the `pack` finder unless they have been given another."""


def pace_for(round_: int, difficulty: str, rules: Rules, dots: int) -> Pace:
    def usual(table: Mapping[int, T]) -> T:
        return table[max(first for first in table if first <= round_)]

    def ruled(rule: float | tuple[float, ...] | None, otherwise: float) -> float:
        if isinstance(rule, tuple):
            return rule[min(round_, len(rule)) - 1]
        return otherwise if rule is None else rule

    def scaled(*counts: int, percent: int = 100) -> tuple[int, ...]:
        return tuple(count * dots * percent // (_ARCADE_DOTS * 100) for count in counts)

    adjust = ADJUSTMENTS[difficulty]
    player = ruled(rules.player_speed, usual(_PLAYER))
    ghost = ruled(rules.ghost_speed, usual(_GHOST) + adjust.ghost_speed)
    flee_seconds = ruled(rules.flee_seconds, usual(_FLEE_SECONDS) * adjust.flee_percent / 100)
    catch_seconds = ruled(rules.catch_seconds, _CATCH_SECONDS if rules.flee_seconds is None else 0)
    wave_ticks: tuple[int, ...]
    # A level that sets its ghosts' speed keeps the 1980 waves and waits.
    if rules.ghost_speed is None:
        wait, scatter = adjust.wait_percent, round(adjust.scatter_seconds * TICKS_PER_SECOND)
        wave_ticks = (scatter * wait // 100, *(_CHASE_TICKS, scatter) * _CHASES, FOREVER)
    else:
        wait, wave_ticks = 100, usual(_ARCADE_WAVE_TICKS)
    waves = tuple((CHASE if n % 2 else SCATTER, ticks) for n, ticks in enumerate(wave_ticks))
    return Pace(
        player=round(player),
        hunt=round(ruled(rules.hunt_speed, usual(_HUNT) if rules.player_speed is None else player)),
        ghost=round(ghost),
        flee=round(ruled(rules.flee_speed, min(ghost, usual(_FLEE)))),
        tunnel=round(ruled(rules.tunnel_speed, min(ghost, usual(_TUNNEL)))),
        flee_ticks=round(min(flee_seconds * TICKS_PER_SECOND, FOREVER)),
        waves=waves if rules.scatter else ((CHASE, FOREVER),),
        rush_dots=scaled(usual(_RUSH_DOTS), usual(_RUSH_DOTS) // 2) if rules.rush else (),
        release_dots=scaled(*usual(_RELEASE_DOTS), percent=wait),
        release_dots_after_death=scaled(*_RELEASE_DOTS_AFTER_DEATH, percent=wait),
        idle_ticks=usual(_IDLE_SECONDS) * TICKS_PER_SECOND,
        fruit_dots=tuple(max(1, count) for count in scaled(*_FRUIT_DOTS)),
        fruit_shape=usual(_FRUIT_SHAPE),
        fruit_points=usual(_FRUIT_POINTS),
        extra_life_scores=_extra_life_scores(rules.extra_life),
        catch_ticks=round(catch_seconds * TICKS_PER_SECOND),
        pack=usual(adjust.pack) if rules.pack and rules.finder == "astar" else 0,
    )


def _extra_life_scores(rule: int | tuple[int, ...]) -> tuple[int, ...]:
    return tuple(sorted(score for score in ((rule,) if isinstance(rule, int) else rule) if score > 0))

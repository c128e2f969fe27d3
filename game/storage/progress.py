"""Progress as plain data. Any two sets of it can be merged, so copies of the game never lose each other's."""

import datetime
from collections.abc import Callable, Mapping
from typing import Annotated, Final, TypeVar

from msgspec import Meta, Struct

FORMAT: Final = 1

Key = TypeVar("Key")
Value = TypeVar("Value")
Count = Annotated[int, Meta(ge=0)]
Stars = tuple[bool, bool, bool]
NO_STARS: Final[Stars] = (False, False, False)


class StageRecord(Struct, frozen=True, omit_defaults=True):
    """How one stage of a voyage has gone."""

    finished: bool = False
    skipped: bool = False
    losses: Count = 0
    stars: Stars = NO_STARS
    score: Count = 0
    ticks: Count = 0
    """The quickest finish; 0 for none."""

    def __or__(self, other: "StageRecord") -> "StageRecord":
        first, second, third = (ours or theirs for ours, theirs in zip(self.stars, other.stars, strict=True))
        return StageRecord(
            self.finished or other.finished,
            self.skipped or other.skipped,
            self.losses + other.losses,
            (first, second, third),
            max(self.score, other.score),
            _quicker(self.ticks, other.ticks),
        )


class LevelRecord(Struct, frozen=True, omit_defaults=True):
    """The bests of the games that share a score table."""

    games: Count = 0
    wins: Count = 0
    score: Count = 0
    chain: Count = 0
    depth: Count = 0
    """Metres."""
    ticks: Count = 0
    """The quickest win; 0 for none."""
    pace: tuple[int, ...] = ()
    """In a game against the clock, the best game's score at each second."""

    def __or__(self, other: "LevelRecord") -> "LevelRecord":
        best = other if other.score > self.score else self
        return LevelRecord(
            self.games + other.games,
            self.wins + other.wins,
            best.score,
            max(self.chain, other.chain),
            max(self.depth, other.depth),
            _quicker(self.ticks, other.ticks),
            best.pace,
        )


class DiveRecord(Struct, frozen=True, omit_defaults=True):
    """One date's daily dive."""

    tries: Count = 0
    score: Count = 0
    cleared: Count = 0
    """Rounds, in the best try."""

    def __or__(self, other: "DiveRecord") -> "DiveRecord":
        score, cleared = max((self.score, self.cleared), (other.score, other.cleared))
        return DiveRecord(self.tries + other.tries, score, cleared)


class Progress(Struct, frozen=True):
    """All that has been earned, or what one game adds to that."""

    format: int = FORMAT
    stages: dict[str, StageRecord] = {}
    levels: dict[str, LevelRecord] = {}
    dives: dict[datetime.date, DiveRecord] = {}
    totals: dict[str, Count] = {}
    met: tuple[str, ...] = ()
    """Creatures and finders."""
    achievements: dict[str, datetime.date] = {}
    """Each with the day on which it was earned."""

    def __or__(self, other: "Progress") -> "Progress":
        """Counts add up, and of two bests the better stays."""
        return Progress(
            FORMAT,
            _merged(self.stages, other.stages, StageRecord.__or__),
            _merged(self.levels, other.levels, LevelRecord.__or__),
            _merged(self.dives, other.dives, DiveRecord.__or__),
            _merged(self.totals, other.totals, int.__add__),
            tuple(sorted({*self.met, *other.met})),
            _merged(self.achievements, other.achievements, min),
        )


def _merged(
    ours: Mapping[Key, Value], theirs: Mapping[Key, Value], join: Callable[[Value, Value], Value]
) -> dict[Key, Value]:
    both = {key: join(ours[key], value) for key, value in theirs.items() if key in ours}
    return {**ours, **theirs, **both}


def _quicker(one: int, other: int) -> int:
    return min(one, other) or one or other

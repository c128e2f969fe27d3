"""High scores as plain data."""

import datetime
from dataclasses import dataclass, field
from typing import Annotated, Final, Literal

from msgspec import Meta

TOP: Final = 10
"""How many of a table's scores are shown, and keep their replays."""

Kind = Literal["normal", "practice", "slowed", "modded"]


def kind_of(*, practice: bool = False, slowed: bool = False, modded: bool = False) -> Kind:
    """The kind of table for a run. Where several apply, the greater help decides."""
    return "practice" if practice else "modded" if modded else "slowed" if slowed else "normal"


@dataclass(frozen=True, slots=True)
class Table:
    """The games that are fair to compare."""

    level: str
    """Tells this level from others with the same title: a built-in's name, say, or a digest of a file."""
    title: str = field(compare=False)
    """Only for show."""
    difficulty: str = "normal"
    players: int = 1
    kind: Kind = "normal"

    def __post_init__(self) -> None:
        for name in ("level", "title"):  # either may come from a file name that is not UTF-8
            object.__setattr__(self, name, getattr(self, name).encode(errors="backslashreplace").decode())


@dataclass(frozen=True, slots=True)
class Score:
    id: str
    table: Table
    name: str = field(compare=False)
    score: int
    round: int
    seed: int
    date: Annotated[datetime.datetime, Meta(tz=True)]
    """In the time zone where it was set."""


def ranking(score: Score) -> tuple[int, datetime.datetime]:
    """Sort key: the best first, and of equals the earlier."""
    return -score.score, score.date

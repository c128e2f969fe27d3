"""The daily dive: one seed and one twist for everybody on a date."""

import datetime
from collections.abc import Collection
from dataclasses import replace
from hashlib import sha256
from itertools import count
from typing import Final, NamedTuple

from game.levels import Level, load_levels
from game.progress.twists import TWISTS, Twist
from game.storage import Table
from game.storage.progress import Progress
from resources import Catalog

_DAY: Final = datetime.timedelta(1)


class DailyDive(NamedTuple):
    date: datetime.date

    @property
    def seed(self) -> int:
        return self.date.year * 10_000 + self.date.month * 100 + self.date.day

    @property
    def twist(self) -> Twist:
        """Every twist comes once before any comes again, and none on two days running."""
        number, place = divmod(self.date.toordinal(), len(TWISTS))
        order = _shuffled(number)
        if order[0] is _shuffled(number - 1)[-1]:
            order[:2] = order[1], order[0]
        return order[place]

    @property
    def table(self) -> Table:
        return Table(f"daily {self.date}", f"Daily dive {self.date}")

    def level(self, registry: Catalog) -> Level:
        return twisted(self.twist, registry)


def today() -> DailyDive:
    return DailyDive(datetime.date.today())


def twisted(twist: Twist, registry: Catalog) -> Level:
    level = load_levels(registry.levels[twist.level], registry)[0]
    return Level(
        level.rows,
        twist.name,
        twist.line,
        {**level.legend, **twist.legend},
        replace(level.rules, rounds=twist.rounds, **twist.rules),
    )


def streak(dates: Collection[datetime.date], day: datetime.date) -> int:
    """Days in a row with a dive. It is not broken until `day` has passed without one."""
    last = day if day in dates else day - _DAY
    return next(days for days in count() if last - days * _DAY not in dates)


def longest_streak(dates: Collection[datetime.date]) -> int:
    return max((streak(dates, day) for day in dates if day + _DAY not in dates), default=0)


def share_line(dive: DailyDive, progress: Progress) -> str:
    """Empty until that dive has been made."""
    if not (record := progress.dives.get(dive.date)):
        return ""
    rounds = "●" * record.cleared + "○" * (dive.twist.rounds - record.cleared)
    tries = "first try" if record.tries == 1 else f"{record.tries} tries"
    parts = [f"Mazechase {dive.date}", dive.twist.name, f"{rounds} {record.score:,}", tries]
    if (days := streak(progress.dives, dive.date)) > 1:
        parts.append(f"{days}-day streak")
    return " · ".join(parts)


def _shuffled(number: int) -> list[Twist]:
    """By a hash, which unlike `random.shuffle` is the same in every Python."""
    return sorted(TWISTS, key=lambda twist: sha256(f"{number} {twist.name}".encode()).digest())

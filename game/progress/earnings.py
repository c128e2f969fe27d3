"""What one game adds to the progress, saved as it goes."""

import datetime
from enum import IntEnum
from typing import Final

from components import TICKS_PER_SECOND, Stage
from game.modes.frenzy.settings import Frenzy
from game.modes.frenzy.state import ticks_left
from game.modes.voyage import stars_earned
from game.picture import Gauge
from game.play.session import Session
from game.progress import bestiary
from game.progress.achievements import Achievement, Facts, newly_earned
from game.progress.daily import DailyDive
from game.progress.stats import Stats, mode_of
from game.progress.voyage import VoyageStage
from game.storage import Table
from game.storage.progress import NO_STARS, DiveRecord, LevelRecord, Progress, StageRecord
from game.storage.progress_store import ProgressStore

_LOOK_EVERY: Final = 2 * TICKS_PER_SECOND
"""Steps between looks for creatures that are new."""


class Credit(IntEnum):
    """What a game may earn."""

    NOTHING = 0
    PASSAGE = 1
    """Finishing a stage opens the next."""
    ALL = 2


def record_key(table: Table) -> str:
    return f"{table.level} {table.difficulty} {table.players}"


class Earnings:
    def __init__(
        self,
        store: ProgressStore,
        session: Session,
        table: Table,
        voyage_stage: VoyageStage | None,
        dive: DailyDive | None,
    ) -> None:
        self._store, self._session, self._voyage_stage, self._dive = store, session, voyage_stage, dive
        self._key = record_key(table)
        self.before = store.reload()
        """As the game began."""
        self.record = self.before.levels.get(self._key, LevelRecord())
        self.stars = NO_STARS
        """Those of a stage that this game has met, whether or not they count."""
        self.achievements: list[Achievement] = []
        """Earned in this game, in order."""
        self._met: set[str] = set()
        self._pace: list[int] = []
        self._saved_totals: dict[str, int] = {}
        self._judged, self._stage, self._closed = Stats(), session.picture.stage, False

    def update(self, stats: Stats, credit: Credit) -> None:
        """Call after each step. Totals are saved when play stops, and an achievement at once."""
        picture, res = self._session.picture, self._session.simulation.res
        stopped = picture.stage is not self._stage and self._stage is Stage.PLAYING
        self._stage = picture.stage
        if stopped and self._voyage_stage:
            self.stars = stars_earned(res)
        if credit is Credit.NOTHING or self._closed:
            return
        if mode_of(res) == "frenzy":
            self._pace += [picture.score] * (self._second() + 1 - len(self._pace))
        if picture.step % _LOOK_EVERY == 1:
            self._met |= bestiary.in_play(res, picture)
        if stopped:
            self._store.add_soon(self._gains(stats, credit))
        if stats is not self._judged and credit is Credit.ALL:
            self._award(stats, won=False)
        self._judged = stats

    def close(self, stats: Stats, credit: Credit, score: int, won: bool) -> None:
        """Save the game's result. Only the first call counts."""
        if self._closed:
            return
        self._closed = True
        gains = self._gains(stats, credit)
        if self._voyage_stage:
            gains |= self._voyage_stage.earning(self._stage_record(stats, credit, score, won))
        if credit is Credit.ALL and (score or won):
            gains |= Progress(totals={"games": 1}) | self._bests(stats, score, won)
        self._store.add(gains)
        if credit is Credit.ALL:
            self._award(stats, won)

    def pace(self) -> Gauge | None:
        """In a game against the clock, the score against the best game's at the same time."""
        if not (self.record.pace and self._pace):
            return None
        lead = self._pace[-1] - self.record.pace[min(len(self._pace), len(self.record.pace)) - 1]
        return Gauge("Against best", f"{lead:+,}", colour="mint" if lead >= 0 else "red")

    def _second(self) -> int:
        res = self._session.simulation.res
        return (res[Frenzy].seconds * TICKS_PER_SECOND - ticks_left(res)) // TICKS_PER_SECOND

    def _stage_record(self, stats: Stats, credit: Credit, score: int, won: bool) -> StageRecord:
        if not won:
            return StageRecord(losses=int(stats.deaths > 0 or self._session.simulation.over))
        if credit is not Credit.ALL:
            return StageRecord(finished=credit is Credit.PASSAGE)
        return StageRecord(
            True, stars=self.stars, score=max(0, score), ticks=self._session.simulation.res.tick
        )

    def _bests(self, stats: Stats, score: int, won: bool) -> Progress:
        simulation, score = self._session.simulation, max(0, score)
        if self._voyage_stage:
            return Progress()
        ticks = simulation.res.tick * won
        record = LevelRecord(1, int(won), score, stats.chain, stats.depth, ticks, tuple(self._pace))
        if self._dive:
            dives = {self._dive.date: DiveRecord(1, score, stats.cleared)}
            return Progress(levels={self._key: record}, dives=dives)
        is_tour = won and self._is_built_in and mode_of(simulation.res) == "default"
        totals = {f"won {simulation.levels[0].name}": 1} if is_tour else {}
        return Progress(levels={self._key: record}, totals=totals)

    def _gains(self, stats: Stats, credit: Credit) -> Progress:
        """The creatures and totals since the last save."""
        met = tuple(self._met.difference(self._store.current.met))
        if credit is not Credit.ALL:
            return Progress(met=met)
        totals = {
            "seconds": self._session.simulation.res.tick // TICKS_PER_SECOND,
            "dots": stats.dots,
            "ghosts": stats.ghosts,
            "fruit": stats.fruit,
            "rounds": stats.cleared,
            "deaths": stats.deaths,
        }
        saved, self._saved_totals = self._saved_totals, totals
        more = {name: count - saved.get(name, 0) for name, count in totals.items()}
        return Progress(totals={name: count for name, count in more.items() if count > 0}, met=met)

    @property
    def _is_built_in(self) -> bool:
        return bool(self._dive) or self._session.simulation.levels[0].builtin

    def _award(self, stats: Stats, won: bool) -> None:
        if not self._is_built_in:
            return
        simulation = self._session.simulation
        level, mode = simulation.levels[0].name, mode_of(simulation.res)
        facts = Facts(
            level, mode, simulation.options, stats, won, self._store.current, self._voyage_stage, self._dive
        )
        if earned := newly_earned(facts):
            self.achievements += earned
            self._store.add_soon(Progress(achievements={each.key: datetime.date.today() for each in earned}))

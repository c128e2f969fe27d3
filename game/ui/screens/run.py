"""One game as the window plays it, and what is kept of it afterwards."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path
from typing import Any, Final

from components import Command, Stage
from game.levels import Level
from game.levels.fields import FieldError, settable_fields, with_values
from game.mods import Registry, load_mods
from game.picture import Picture
from game.play.seats import fill_seats, versus_seats
from game.play.session import Session
from game.progress.daily import DailyDive
from game.progress.earnings import Credit, Earnings
from game.progress.stats import Stats, after_step, mode_of
from game.progress.voyage import SEED, VoyageStage
from game.simulation import Presses
from game.simulation.seeds import new_seed
from game.storage import Score, Settings, Storage, Table, kind_of
from game.storage.tables import has_own_settings, table_for, title_of
from resources import Options

OPPONENTS: Final = {"casual": "Bot", "expert": "Expert bot"}
"""The bots that a person can be ranked against, and what the screens call them."""


@dataclass(frozen=True)
class Setup:
    """All that it takes to play a game again."""

    levels: list[Level]
    seed: int
    options: Options
    practice: bool = False
    record: Path | None = None
    bots: dict[int, str] = field(default_factory=dict)
    """The bot in each seat that has one."""
    dive: DailyDive | None = None
    voyage_stage: VoyageStage | None = None
    """Its place in a voyage."""
    registry: Registry | None = None
    """To use in place of the window's, which has the player's mods."""

    @property
    def people(self) -> list[int]:
        """The seats that people play."""
        return [seat for seat in range(self.options.players) if seat not in self.bots]

    @property
    def title(self) -> str:
        prefix = f"{self.voyage_stage.place + 1} · " if self.voyage_stage else "Daily · " if self.dive else ""
        return prefix + title_of(self.levels, self.options)

    def again(self, *, same_maze: bool) -> "Setup":
        """The next game. It is recorded beside this one, not over it."""
        seed = self.seed if same_maze or self.dive or self.voyage_stage else new_seed()
        return replace(self, seed=seed, record=self.record and free_name(self.record))

    def table(self, registry: Registry, slowed: bool) -> Table:
        if self.dive:
            return replace(self.dive.table, kind=kind_of(slowed=slowed))
        return table_for(self.levels, self.options, registry, practice=self.practice, slowed=slowed)


def options_from(settings: Settings, players: int = 1) -> Options:
    return Options(
        difficulty=settings.difficulty,
        players=players,
        turn_memory=settings.turn_memory,
        settings=settings.mod_settings,
    )


def stage_setup(voyage_stage: VoyageStage, settings: Settings) -> Setup:
    """Raises `LevelError` if the stage is broken."""
    options = replace(options_from(settings), settings={})
    return Setup(
        [voyage_stage.info.level],
        SEED,
        options,
        voyage_stage=voyage_stage,
        registry=voyage_stage.campaign.registry,
    )


def dive_setup(dive: DailyDive, settings: Settings) -> Setup:
    """On normal and with no mod, so that it is the same for everybody."""
    registry, options = load_mods(), Options(turn_memory=settings.turn_memory)
    return Setup([dive.level(registry)], dive.seed, options, dive=dive, registry=registry)


def free_name(path: Path) -> Path:
    """`path`, or if that is taken then `name-2`, `name-3` and so on."""
    stem, _, number = path.stem.rpartition("-")
    stem, first = (stem, int(number)) if stem and number.isdecimal() and len(number) < 4 else (path.stem, 1)
    names = (path.with_stem(f"{stem}-{n}") for n in count(first + 1))
    return next(name for name in names if not name.exists()) if path.exists() else path


class GameRun:
    def __init__(self, setup: Setup, registry: Registry, storage: Storage, *, is_trial: bool = False) -> None:
        """A trial, from the editor, earns nothing."""
        self.is_trial = is_trial
        registry = setup.registry or registry
        self.is_versus = versus_seats(setup.levels, registry) > 0
        """The seats play against each other."""
        if self.is_versus and setup.options.players == 1:
            seated, bots = fill_seats(setup.levels, registry, setup.options, setup.bots)
            setup = replace(setup, options=seated, bots=bots)
        self.setup, self._registry, self._storage = setup, registry, storage
        self.ignored = ""
        """Names a mod whose saved settings no longer fit it, and so were not used."""
        options = replace(setup.options, settings=self._usable(setup.options.settings))
        self.session = Session(
            setup.levels,
            seed=setup.seed,
            options=options,
            registry=registry,
            practice=setup.practice,
            bots=setup.bots,
        )
        self.slowed = storage.settings.current.speed < 100
        """At any time in the game."""
        self.score: Score | None = None
        """Its entry in the table, once kept."""
        self._kept = False
        self._altered = bool(registry.mods or options.finder) or has_own_settings(
            setup.levels, options, registry
        )
        self._history = [(0, Stats())]
        """The step at which the stats changed, and to what. Only practice needs more than the last."""
        self.earnings = Earnings(storage.progress, self.session, self.table, setup.voyage_stage, setup.dive)
        self.best = self._best_before()
        """The score to beat."""

    def step(self, commands: Sequence[Command] = (), pressed: Presses = ()) -> Picture:
        before = self.session.picture
        picture = self.session.step(commands, pressed)
        if picture is before:
            return picture
        rivals = self.setup.bots if self.is_versus and self.setup.people else ()
        stats = after_step(self.stats, self.session.simulation.res, before, picture, rivals)
        if stats is not self.stats:
            self._history[len(self._history) if self.setup.practice else 0 :] = [(picture.step, stats)]
        self.earnings.update(stats, self.credit)
        if picture.stage is Stage.OVER or any(self.earnings.stars):
            self._close_earnings()
        return picture

    def rewind(self) -> Picture:
        picture = self.session.rewind()
        while self._history[-1][0] > picture.step:
            self._history.pop()
        return picture

    @property
    def stats(self) -> Stats:
        return self._history[-1][1]

    @property
    def is_bot_show(self) -> bool:
        """A bot is there to be watched, and not as a fair opponent."""
        bots = set(self.setup.bots.values())
        return bool(bots) and not (self.is_versus and self.setup.people and bots <= OPPONENTS.keys())

    @property
    def points(self) -> int:
        """Where the seats play against each other, those of the best person."""
        picture = self.session.picture
        if self.is_versus and picture.scores and self.setup.people:
            return max(picture.scores[seat] for seat in self.setup.people)
        return picture.score

    @property
    def winner(self) -> int | None:
        """The seat that has beaten the others."""
        picture = self.session.picture
        decided = self.is_versus and picture.won and picture.scores
        return picture.scores.index(max(picture.scores)) if decided else None

    @property
    def won(self) -> bool:
        """By a person, if any plays. A game that simply ends when its time is up is not won."""
        if self.is_versus:
            return self.winner in self.setup.people
        if self.setup.voyage_stage:
            return self.earnings.stars[0]
        return self.session.picture.won and mode_of(self.session.simulation.res) != "frenzy"

    @property
    def credit(self) -> Credit:
        if self.setup.practice or self.unranked or self.is_trial:
            return Credit.NOTHING
        return Credit.PASSAGE if self.slowed or self._altered else Credit.ALL

    def _best_before(self) -> int:
        if self.setup.voyage_stage:
            return self.setup.voyage_stage.record(self.earnings.before).score
        return self._storage.scores.best(self.table)

    def _close_earnings(self) -> None:
        self.earnings.close(self.stats, self.credit, self.points, self.won)

    def _usable(self, settings: dict[str, dict[str, Any]]) -> dict[str, dict[str, Any]]:
        usable: dict[str, dict[str, Any]] = {}
        for mod, kind in self._registry.settings.items():
            fields = settable_fields(kind)
            values = {name: value for name, value in settings.get(mod, {}).items() if name in fields}
            try:
                with_values(kind(), values)
                usable |= {mod: values} if values else {}
            except FieldError as error:
                self.ignored = f"Your settings for {mod} are not used: {error}"
        return usable

    @property
    def table(self) -> Table:
        return self.setup.table(self._registry, self.slowed)

    @property
    def unranked(self) -> str:
        """Why the game sets no high score; empty if it does."""
        if self.is_bot_show:
            return "Bot playing"
        if self.setup.options.round > 1:
            return f"From round {self.setup.options.round}"
        return "X-ray used" if self.session.aided else ""

    def keep(self) -> None:
        """Save the score, the progress and the replay, once. Raises `GameError` if `record` is unwritable."""
        picture, scores = self.session.picture, self._storage.scores
        if self._kept or not picture.step:
            return
        self._kept = True
        replay = self.session.replay()
        self._close_earnings()
        data = replay.to_bytes()
        if self.points > 0 and not (self.unranked or self.setup.voyage_stage):
            name, seed = self._storage.settings.current.name, self.setup.seed
            self.score = scores.add(
                self.table, name=name, score=self.points, round=picture.round, seed=seed, replay=data
            )
        scores.save_last_replay(data)
        if self.setup.record:
            replay.save(self.setup.record)

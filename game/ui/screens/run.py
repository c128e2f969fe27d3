"""One game as the window plays it, and what is kept of it afterwards."""

from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path
from typing import Any

from game.levels import Level
from game.levels.fields import FieldError, settable_fields, with_values
from game.mods import Registry
from game.play.session import Session
from game.simulation.seeds import new_seed
from game.storage import Score, Settings, Storage, Table
from game.storage.tables import table_for, title_of
from resources import Options


@dataclass(frozen=True)
class Setup:
    """All that it takes to play a game again."""

    levels: list[Level]
    seed: int
    options: Options
    practice: bool = False
    record: Path | None = None
    daily: bool = False
    """It is today's maze, which every next game keeps."""
    bots: dict[int, str] = field(default_factory=dict)
    """The bot in each seat that has one."""

    @property
    def people(self) -> list[int]:
        """The seats that people play."""
        return [seat for seat in range(self.options.players) if seat not in self.bots]

    @property
    def title(self) -> str:
        return title_of(self.levels, self.options)

    def again(self, *, same_maze: bool) -> "Setup":
        """The next game. It is recorded beside this one, not over it."""
        seed = self.seed if same_maze or self.daily else new_seed()
        return replace(self, seed=seed, record=self.record and free_name(self.record))

    def table(self, registry: Registry, slowed: bool) -> Table:
        return table_for(self.levels, self.options, registry, practice=self.practice, slowed=slowed)


def options_from(settings: Settings, players: int = 1) -> Options:
    return Options(
        difficulty=settings.difficulty,
        players=players,
        turn_memory=settings.turn_memory,
        settings=settings.mod_settings,
    )


def free_name(path: Path) -> Path:
    """`path`, or if that is taken then `name-2`, `name-3` and so on."""
    stem, _, number = path.stem.rpartition("-")
    stem, first = (stem, int(number)) if stem and number.isdecimal() and len(number) < 4 else (path.stem, 1)
    names = (path.with_stem(f"{stem}-{n}") for n in count(first + 1))
    return next(name for name in names if not name.exists()) if path.exists() else path


class Run:
    def __init__(self, setup: Setup, registry: Registry, storage: Storage) -> None:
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
        if self.setup.bots:
            return "Bot playing"
        if self.setup.options.round > 1:
            return f"From round {self.setup.options.round}"
        return "X-ray used" if self.session.aided else ""

    def keep(self) -> None:
        """Save the score and the replay, once. Raises `GameError` if the named record cannot be written."""
        picture, scores = self.session.picture, self._storage.scores
        if self._kept or not picture.step:
            return
        self._kept = True
        replay = self.session.replay()
        data = replay.to_bytes()
        if picture.score > 0 and not self.unranked:
            name, seed = self._storage.settings.current.name, self.setup.seed
            self.score = scores.add(
                self.table, name=name, score=picture.score, round=picture.round, seed=seed, replay=data
            )
        scores.save_last_replay(data)
        if self.setup.record:
            replay.save(self.setup.record)

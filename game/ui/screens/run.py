"""One game as the window plays it, and what is kept of it afterwards."""

from dataclasses import dataclass, replace
from hashlib import sha256
from itertools import count
from pathlib import Path

from game.levels import Level
from game.levels.write import changed_rules
from game.mods import Registry
from game.play.session import Session
from game.simulation.seeds import new_seed
from game.storage import Score, Settings, Storage, Table, kind_of
from resources import Options


@dataclass(frozen=True)
class Setup:
    """All that it takes to play a game again."""

    levels: list[Level]
    seed: int
    options: Options
    practice: bool = False
    record: Path | None = None

    @property
    def title(self) -> str:
        more = f" and {len(self.levels) - 1} more" if self.levels[1:] else ""
        finder = f" ({self.options.finder})" if self.options.finder else ""
        return f"{self.levels[0].name}{more}{finder}"

    def again(self, *, same_maze: bool) -> "Setup":
        """The next game. It is recorded beside this one, not over it."""
        seed = self.seed if same_maze else new_seed()
        return replace(self, seed=seed, record=self.record and free_name(self.record))

    def table(self, registry: Registry, slowed: bool) -> Table:
        """A user's level is known by its contents: editing it starts a new table, renaming it does not."""
        contents = [each.name if each.builtin else _contents(each) for each in self.levels]
        digest = sha256(ascii((contents, self.options.finder, self.options.rounds)).encode()).hexdigest()
        kind = kind_of(practice=self.practice, slowed=slowed, modded=bool(registry.mods))
        return Table(digest[:16], self.title, self.options.difficulty, self.options.players, kind)


def _contents(level: Level) -> object:
    """In terms that stay the same when a later release adds a rule."""
    legend = sorted((glyph, entry.prefab, entry.on, entry.fields) for glyph, entry in level.legend.items())
    return level.rows, legend, sorted(changed_rules(level.rules).items())


def options_from(settings: Settings, players: int = 1) -> Options:
    return Options(difficulty=settings.difficulty, players=players, turn_memory=settings.turn_memory)


def free_name(path: Path) -> Path:
    """`path`, or if that is taken then `name-2`, `name-3` and so on."""
    stem, _, number = path.stem.rpartition("-")
    stem, first = (stem, int(number)) if stem and number.isdecimal() and len(number) < 4 else (path.stem, 1)
    names = (path.with_stem(f"{stem}-{n}") for n in count(first + 1))
    return next(name for name in names if not name.exists()) if path.exists() else path


class Run:
    def __init__(self, setup: Setup, registry: Registry, storage: Storage) -> None:
        self.setup, self._registry, self._storage = setup, registry, storage
        self.session = Session(
            setup.levels, seed=setup.seed, options=setup.options, registry=registry, practice=setup.practice
        )
        self.slowed = storage.settings.current.speed < 100
        """At any time in the game."""
        self.score: Score | None = None
        """Its entry in the table, once kept."""
        self._kept = False

    @property
    def table(self) -> Table:
        return self.setup.table(self._registry, self.slowed)

    def keep(self) -> None:
        """Save the score and the replay, once. Raises `GameError` if the named record cannot be written."""
        picture, scores = self.session.picture, self._storage.scores
        if self._kept or not picture.step:
            return
        self._kept = True
        replay = self.session.replay()
        data = replay.to_bytes()
        if picture.score > 0 and not self.session.aided:
            name, seed = self._storage.settings.current.name, self.setup.seed
            self.score = scores.add(
                self.table, name=name, score=picture.score, round=picture.round, seed=seed, replay=data
            )
        scores.save_last_replay(data)
        if self.setup.record:
            replay.save(self.setup.record)

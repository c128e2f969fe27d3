"""Test one system alone: an isolated world from a few lines of ASCII, with no window.

world = World("#P..#", ["control", "movement"])
world.run(8, RIGHT)
assert world.tile(world.player) == (2, 0)
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from textwrap import dedent
from types import ModuleType
from typing import Any, Self, TypeVar

import esper

from components import Command, Direction, Ghost, Look, Player, Position, Stage, StageChanged, Tile
from game.errors import suggest
from game.levels import Level, load_levels, parse_grid
from game.levels.fields import with_values
from game.levels.legend import definition_of
from game.levels.read import parse_entry
from game.levels.round_map import RoundMap
from game.mods import Mod, Registry, import_mod, load_mods
from game.play.batch import Batch
from game.simulation import LevelChoice, Simulation
from resources import Events, Options, Resources, Rules
from systems import Phase

__all__ = ["World", "assert_deterministic", "import_mod"]

T = TypeVar("T")
SystemChoice = str | type[esper.Processor]
ModChoice = str | Path | ModuleType


class _Unchecked(Simulation):
    """A board for a test needs neither a player nor anything to eat."""

    def _check(self, made: RoundMap) -> None:
        pass


class World:
    def __init__(
        self,
        board: str,
        systems: Iterable[SystemChoice] | None = None,
        *,
        mods: Iterable[ModChoice] = (),
        legend: Mapping[str, Any] | None = None,
        rules: Mapping[str, Any] | None = None,
        seed: int = 0,
        **options: Any,
    ) -> None:
        """Only the `systems` given run, by name or class; all of them if None. Play has already begun.

        `legend` and `rules` are as in a level file, and `options` are those of `Options`.
        """
        registry = load_mods(mods)
        if systems is not None:
            _keep_only(registry, [systems] if isinstance(systems, str | type) else systems)
        level = replace(
            parse_grid(dedent(board), "board"),
            legend={glyph: parse_entry(glyph, entry) for glyph, entry in (legend or {}).items()},
            rules=with_values(Rules(), rules or {}),
        )
        self.events = Events()
        """All that have happened, in order."""
        before = esper.current_world
        self.simulation: Simulation = _Unchecked(
            level, seed=seed, options=Options(**options), registry=registry
        )
        self.res: Resources = self.simulation.res
        self.res.stage, self.res.freeze = Stage.PLAYING, 0
        esper.switch_world(before)

    def run(self, ticks: int = 1, *commands: Command, events: Iterable[object] = ()) -> Events:
        """Run with each player's command held, and return what happened. `events` open the first tick."""
        happened = Events()
        with self.active():
            self.simulation.announce(*events)
            for _ in range(ticks):
                happened += [
                    each for each in self.simulation.step(commands) if type(each) is not StageChanged
                ]
        self.events += happened
        return happened

    def run_until(self, done: Callable[[], object], *commands: Command, limit: int = 3600) -> int:
        """Run until `done()` is true, and return how many ticks that took. Fails after `limit`."""
        for ticks in range(limit + 1):
            if done():
                return ticks
            self.run(1, *commands)
        raise AssertionError(f"it did not happen within {limit} ticks\n{self!r}")

    @property
    def player(self) -> int:
        return self._first(self.players, "player")

    @property
    def ghost(self) -> int:
        return self._first(self.ghosts, "ghost")

    @property
    def players(self) -> list[int]:
        return self.entities(Player)

    @property
    def ghosts(self) -> list[int]:
        """In the order in which they are dealt."""
        return self.entities(Ghost)

    def entities(self, *kinds: type) -> list[int]:
        """Those that have all these components."""
        with self.active():
            return [row[0] for row in self.res.query(*kinds)]

    def at(self, tile: Tile) -> int:
        """The item on a tile."""
        return self._first(self.res.items_at(tile)[::-1], f"item at {tile}")

    def get(self, entity: int, kind: type[T]) -> T:
        """An entity's component. It is the real one: change it to set the scene."""
        with self.active():
            component = esper.try_component(entity, kind)
        if component is None:
            raise AssertionError(f"entity {entity} has no {kind.__name__}\n{self!r}")
        return component

    def has(self, entity: int, kind: type) -> bool:
        with self.active():
            return esper.try_component(entity, kind) is not None

    def add(self, entity: int, *components: Any) -> None:
        with self.active():
            for component in components:
                esper.add_component(entity, component)

    def spawn(self, prefab: str, tile: Tile, *components: Any) -> int:
        with self.active():
            return self.res.spawn(prefab, tile, *components)

    def tile(self, entity: int) -> Tile:
        return self.get(entity, Position).tile

    def place(self, entity: int, tile: Tile, heading: Direction | None = None, offset: int = 0) -> None:
        """Move an entity. With a heading, a mover is already on its way."""
        with self.active():
            self.res.teleport(entity, tile)
        for each, position, mover in self.res.roster.movers:
            if each == entity and heading is not None:
                position.heading, position.offset, mover.moving = heading, offset, True

    @property
    def board(self) -> str:
        """The world now, in the level's own glyphs, with `_` for floor. A `*` is an item that has none."""
        level, registry = self.simulation.levels[0], self.simulation.registry
        glyphs: dict[Look | None, str] = {}
        for glyph in (*registry.glyphs, *level.legend):
            for prefab in definition_of(glyph, level, registry).prefabs[-1:]:
                glyphs[prefab.get(Look)] = glyph
        grid = [list(row.replace(" ", "_")) for row in self.res.maze.rows]
        with self.active():
            for entity, position in self.res.query(Position):
                if not esper.has_component(entity, Ghost) and not esper.has_component(entity, Player):
                    grid[position.y][position.x] = glyphs.get(esper.try_component(entity, Look), "*")
        for rows, glyph in ((self.res.ghosts, "G"), (self.res.players, "P")):
            for _, _, position, _ in rows:
                grid[position.y][position.x] = glyph
        return "\n".join(map("".join, grid))

    def assert_board(self, expected: str) -> None:
        """Fail, showing both, unless the board is this one. Floor may be a space or `_`."""
        wanted = "\n".join(parse_grid(dedent(expected)).rows).replace(" ", "_")
        if self.board != wanted:
            raise AssertionError(f"expected this board:\n{wanted}\nbut it is:\n{self.board}")

    @contextmanager
    def active(self) -> Iterator[Resources]:
        """Inside this block, esper's calls and those of `res` refer to this world."""
        before = esper.current_world
        self.simulation.activate()
        try:
            yield self.res
            self.res.roster.settle()
        finally:
            esper.switch_world(before)

    def close(self) -> None:
        self.simulation.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<World at tick {self.res.tick}\n{self.board}\n>"

    def _first(self, entities: Sequence[int], what: str) -> int:
        if not entities:
            raise AssertionError(f"there is no {what}\n{self!r}")
        return entities[0]


def _keep_only(registry: Registry, chosen: Iterable[SystemChoice]) -> None:
    """A class that no mod has registered runs in `REACT`."""
    systems, names = registry.systems, set()
    for choice in chosen:
        if isinstance(choice, str):
            if (name := systems.full_name(choice.replace("-", "_").replace(" ", "_"))) is None:
                raise ValueError(f"there is no system '{choice}'; {suggest(choice, systems)}")
            names.add(name)
            continue
        if all(system.processor is not choice for system in systems.values()):
            Mod(registry, "test", Path()).system(Phase.REACT, choice)
        names.update(name for name, system in systems.items() if system.processor is choice)
    for name in systems.keys() - names:
        del systems[name]


def assert_deterministic(
    *mods: ModChoice, level: LevelChoice = "remix", ticks: int = 3000, seed: int = 0, bot: str = "reckless"
) -> None:
    """Fail unless a game with these mods is the same when played again, and when rewound and played on."""
    registry = load_mods(mods)
    levels = load_levels(level, registry) if isinstance(level, str | Path) else level
    before = esper.current_world
    batch = Batch([levels] if isinstance(levels, Level) else list(levels), Options(), bot, ticks)
    history: list[tuple[Sequence[Command], object]] = []
    snapshots: list[object] = []

    def state(simulation: Simulation) -> object:
        return simulation.observe(), simulation.steps % 20 == 0 and simulation.checksum()

    def note(commands: Sequence[Command]) -> None:
        history.append((commands, state(first)))
        if first.steps % (ticks // 4 + 1) == 1:
            snapshots.append(first.snapshot())

    def repeat(simulation: Simulation, how: str, advice: str) -> None:
        for commands, expected in history[simulation.steps :]:
            simulation.step(commands)
            if state(simulation) != expected:
                raise AssertionError(f"{how}, the game differs at tick {simulation.steps}: {advice}")

    try:
        with batch.start(seed, registry) as first, batch.start(seed, registry) as second:
            batch.finish(first, [note])
            repeat(
                second, "played again", "take chance from res.rng and time from res.tick, and keep no globals"
            )
            for saved in snapshots:
                first.restore(saved)
                repeat(first, "after a rewind", "keep state in components or mod.resource, and use res.query")
    finally:
        esper.switch_world(before if before in esper.list_worlds() else "default")

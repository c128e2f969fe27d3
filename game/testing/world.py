"""An isolated world from a few lines of ASCII, in which only the systems named run."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from textwrap import dedent
from types import ModuleType
from typing import Any, Self, TypeVar

import esper

from components import Command, Direction, Ghost, Look, Mover, Player, Position, Stage, StageChanged, Tile
from game.errors import suggest
from game.levels import parse_grid
from game.levels.fields import with_values
from game.levels.legend import definition_of
from game.levels.read import parse_entry
from game.mods import Mod, Registry, load_mods
from game.simulation import Presses, Simulation
from resources import Events, Options, Resources, Rules
from systems import Phase

T = TypeVar("T")
SystemChoice = str | type[esper.Processor]
ModChoice = str | Path | ModuleType


class World:
    def __init__(
        self,
        board: str,
        systems: Iterable[SystemChoice] | None = None,
        *,
        mods: Iterable[ModChoice] = (),
        legend: Mapping[str, Any] | None = None,
        rules: Mapping[str, Any] | None = None,
        settings: Mapping[str, Mapping[str, Any]] | None = None,
        seed: int = 0,
        **options: Any,
    ) -> None:
        """Only the `systems` given run, by name or class; all of them if None. Play has already begun.

        `legend`, `rules` and `settings` are as in a level file, and `options` are those of `Options`.
        """
        registry = load_mods(mods)
        if systems is not None:
            _keep_only(registry, [systems] if isinstance(systems, str | type) else systems)
        level = replace(
            parse_grid(dedent(board), "board"),
            legend={glyph: parse_entry(glyph, entry) for glyph, entry in (legend or {}).items()},
            rules=with_values(Rules(), rules or {}),
            settings=settings or {},
        )
        self.last_board = ""
        """Once it is closed, for the report of a failed test."""
        self.events = Events()
        """All that have happened, in order."""
        before = esper.current_world
        self.simulation = Simulation(
            level, seed=seed, options=Options(**options), registry=registry, checked=False
        )
        self.res: Resources = self.simulation.res
        self.res.stage, self.res.freeze = Stage.PLAYING, 0
        self._mover_states = self._read_mover_states()
        esper.switch_world(before)

    def run(
        self, ticks: int = 1, *commands: Command, events: Iterable[object] = (), pressed: Presses = ()
    ) -> Events:
        """Run with each seat's command held, and return what happened.

        `events` open the first tick, and the buttons are `pressed` in it.
        """
        happened = Events()
        with self.active():
            self._place_moved()
            self.res.announce(*events)
            for tick in range(ticks):
                happened += [
                    each
                    for each in self.simulation.step(commands, () if tick else pressed)
                    if type(each) is not StageChanged
                ]
        self._mover_states = self._read_mover_states()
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
        """Those outside a house first, then in reading order."""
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
        if heading is not None and self.has(entity, Mover):
            position, self.get(entity, Mover).moving = self.get(entity, Position), True
            position.heading, position.offset = heading, offset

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
            self.res.end_tick()
        finally:
            esper.switch_world(before)

    def close(self) -> None:
        self.last_board = self.last_board or self.board
        self.simulation.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<World at tick {self.res.tick}\n{self.board}\n>"

    def _read_mover_states(self) -> dict[int, tuple[Tile, bool, bool]]:
        return {
            each: (at.tile, mover.doors, mover.walls) for each, at, mover in self.res.query(Position, Mover)
        }

    def _place_moved(self) -> None:
        """A test may set a mover's tile, or what it can cross, straight on its components."""
        for entity, (tile, doors, walls) in self._read_mover_states().items():
            if (before := self._mover_states.get(entity)) != (tile, doors, walls):
                self.res.snap(entity)
                if not before or before[0] != tile:
                    self.res.placed.setdefault(entity, 0)

    def _first(self, entities: Sequence[int], what: str) -> int:
        if not entities:
            raise AssertionError(f"there is no {what}\n{self!r}")
        return entities[0]


def _keep_only(registry: Registry, chosen: Iterable[SystemChoice]) -> None:
    """A class that no mod has registered runs in `REACT`. A mode's systems and buttons work in any mode."""
    systems, names = registry.systems, set()
    for choice in chosen:
        if isinstance(choice, str):
            if not (found := registry.systems_named(choice.replace("-", "_").replace(" ", "_"))):
                raise ValueError(f"there is no system '{choice}'; {suggest(choice, registry.system_names())}")
            names.update(found)
            continue
        if all(system.processor is not choice for system in systems.values()):
            Mod(registry, "test", Path()).system(Phase.REACT, choice)
        names.update(name for name, system in systems.items() if system.processor is choice)
    for name in list(systems):
        if name in names:
            systems[name] = systems[name]._replace(mode="")
        else:
            del systems[name]
    registry.buttons.update({name: button._replace(mode="") for name, button in registry.buttons.items()})

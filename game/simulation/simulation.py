"""The game as `step(commands)`: no window, no clock, and the same result in any process."""

import weakref
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import count, zip_longest
from pathlib import Path
from random import Random
from typing import Final, Literal, Self

import esper

import game.simulation.snapshot as snapshot
from components import STAGE_STEPS, Command, Direction, Respawned, RoundBegan, Stage, StageChanged
from game.levels import Level, load_levels
from game.levels.check import require_playable
from game.levels.legend import playable_finder, resolve
from game.levels.round_map import RoundMap, round_map
from game.mods import Registry, load_mods
from game.mods.inspection import inspect
from game.picture import Picture
from game.picture.observer import Observer
from game.simulation.building import build_round, rebuild_actors, renew_states
from game.simulation.seeds import new_seed
from resources import Events, Maze, Options, Resources

LevelChoice = str | Path | Level | Sequence[Level]
Process = Callable[[Resources], None]

READY, PLAYING, DYING, CLEARED, OVER = Stage
_WORLD_NUMBERS: Final = count(1)


class Simulation:
    def __init__(
        self,
        level: LevelChoice = "remix",
        *,
        seed: int | None = None,
        options: Options | None = None,
        registry: Registry | None = None,
    ) -> None:
        """`level` is a built-in name, a file, a folder, or levels already loaded."""
        self.registry = registry = registry or load_mods()
        if isinstance(level, str | Path):
            level = load_levels(level, registry)
        self.levels = [level] if isinstance(level, Level) else list(level)
        self.seed = new_seed() if seed is None else seed
        self.steps = 0
        """Frozen ones included, unlike `res.tick`."""
        self.won = False
        self._plans = [resolve(each, registry) for each in self.levels]
        options = options or Options()
        if options.finder:
            options = replace(options, finder=playable_finder(options.finder, registry))
        self.res = Resources(registry, options, Random(f"play {self.seed}"), self._plans[0].rules.lives)
        self._waiting: tuple[Command, ...] = ()
        """The last thing that each player pressed while play was frozen."""
        self._opening: tuple[object, ...] = ()
        """Events for the first tick of play."""
        self._observer = Observer(registry)

        self._world = f"mazechase {next(_WORLD_NUMBERS)}"
        self._finalizer = weakref.finalize(self, _delete_world, self._world)
        self.activate()
        try:
            in_order = sorted(registry.systems.items(), key=lambda named: named[1].phase)
            self.systems: dict[str, Process] = {name: system.processor().process for name, system in in_order}
            """What runs in each tick, in order."""
            renew_states(self.res, registry, "game")
            for number in range(1, len(self._plans)):  # a pack's faults show now, not ten minutes in
                require_playable(round_map(self._plans[number], self.seed))
            self._begin_round()
        except Exception as error:
            registry.blame(error, "as the game began")

    def step(self, commands: Sequence[Command] = (), pressed: Sequence[tuple[int, str]] = ()) -> Events:
        """Advance by one sixtieth of a second, given one command for each player. Returns what happened."""
        for command in commands:
            if command is not None and type(command) is not Direction:
                raise TypeError(f"a command is a Direction or None, not {command!r}")
        if esper.current_world != self._world:
            self.activate()
        res = self.res
        res.events = events = Events()
        self.steps += 1
        try:
            if res.freeze or res.stage is not PLAYING:
                self._wait(commands)
                return events
            if self._waiting or self._opening:
                events += self._opening
                commands, self._waiting, self._opening = _latest(self._waiting, commands), (), ()
            res.commands = commands
            res.tick += 1
            for process in self.systems.values():
                process(res)
            res.roster.settle()
            if self.registry.mods:
                inspect(res)
            if res.stage is not PLAYING:
                self._enter(Stage(res.stage))
        except (Exception, SystemExit) as error:
            self.registry.blame(error, f"at tick {self.steps}", res)
        return events

    def observe(self) -> Picture:
        """All that a player can see and hear just now."""
        self.activate()
        try:
            return self._observer.picture(self.res, self.steps, self.won)
        except Exception as error:
            self.registry.blame(error, f"at tick {self.steps}")

    @property
    def buttons(self) -> list[str]:
        """The names of those that this game has."""
        return list(self.registry.buttons)

    @property
    def maze(self) -> Maze:
        return self.res.maze

    @property
    def over(self) -> bool:
        return self.res.stage is OVER

    @property
    def outcome(self) -> Literal["won", "lost"] | None:
        return ("won" if self.won else "lost") if self.over else None

    def announce(self, *events: object) -> None:
        """Have these events open the next tick of play."""
        self._opening += events

    def switch_finder(self, name: str) -> None:
        """Give every ghost this finder, from now on."""
        self.res.options = replace(self.res.options, finder=playable_finder(name, self.registry))
        for _, ghost, _, _ in self.res.ghosts:
            ghost.finder = self.res.options.finder

    def checksum(self) -> str:
        """Equal for equal states, in any process."""
        self.activate()
        return snapshot.checksum(self.res)

    def snapshot(self) -> object:
        """The whole state, mods' included, for `restore`. It lives in memory only."""
        self.activate()
        cast = replace(self._cast, entities=list(self._cast.entities))
        return snapshot.take(self.res, (self.steps, self.won, self._waiting, self._opening, cast))

    def restore(self, saved: object) -> None:
        """Go back to a snapshot of this simulation, as many times as you like."""
        self.activate()
        self.steps, self.won, self._waiting, self._opening, cast = snapshot.restore(self.res, saved)
        self._cast = replace(cast, entities=list(cast.entities))

    def activate(self) -> None:
        """Make esper's calls refer to this game. `step` and `observe` do it themselves."""
        if not self._finalizer.alive:
            raise ValueError("this simulation is closed")
        esper.switch_world(self._world)

    def close(self) -> None:
        """Free its esper world now, rather than when it is collected."""
        self._finalizer()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _wait(self, commands: Sequence[Command]) -> None:
        """A step in which no system runs."""
        res = self.res
        if res.stage is OVER:
            return
        self._waiting = _latest(self._waiting, commands)
        res.freeze -= 1
        if res.freeze > 0:
            return
        if res.stage is READY:
            self._enter(PLAYING)
        elif res.stage is DYING and res.lives > 0:
            rebuild_actors(res, self._cast, self.registry)
            self._waiting, self._opening = (), (Respawned(),)
            self._enter(READY)
        elif res.stage is DYING or (res.stage is CLEARED and res.round == self._last_round()):
            self.won = res.stage is CLEARED
            self._enter(OVER)
        elif res.stage is CLEARED:
            res.round += 1
            self._begin_round()

    def _enter(self, stage: Stage) -> None:
        self.res.stage, self.res.freeze = stage, STAGE_STEPS.get(stage, 0)
        self.res.events.emit(StageChanged(stage, self.won))

    def _begin_round(self) -> None:
        res = self.res
        schedule = self._schedule()
        turn = (res.round - 1) % sum(schedule)
        for plan, rounds in zip(self._plans, schedule, strict=True):
            if turn < rounds:
                made = round_map(plan, self.seed, res.round)
                break
            turn -= rounds
        self._check(made)
        self._cast = build_round(res, made, self.registry)
        self._waiting, self._opening = (), (RoundBegan(res.round),)
        self._enter(READY)

    def _check(self, made: RoundMap) -> None:
        require_playable(made)

    def _schedule(self) -> list[int]:
        """How many rounds each level of a pack lasts."""
        return [plan.rules.rounds or 1 for plan in self._plans]

    def _last_round(self) -> int | None:
        if self.res.options.rounds:
            return self.res.options.rounds
        return sum(self._schedule()) if len(self._plans) > 1 else self._plans[0].rules.rounds


def _latest(earlier: Sequence[Command], later: Sequence[Command]) -> tuple[Command, ...]:
    if len(later) >= len(earlier) and None not in later:
        return tuple(later)
    return tuple([new or old for old, new in zip_longest(earlier, later)])


def _delete_world(name: str) -> None:
    if esper.current_world == name:
        esper.switch_world("default")
    esper.delete_world(name)

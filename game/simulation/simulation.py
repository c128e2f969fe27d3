"""The game as `step(commands)`: no window, no clock, and the same result in any process."""

import weakref
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from itertools import count, zip_longest
from pathlib import Path
from typing import Any, Final, Literal, Self

import esper

from components import Command, Direction, Pressed, Stage
from game.errors import GameError, suggest
from game.levels import Level, load_levels
from game.levels.legend import playable_finder
from game.levels.patches import LevelTiles
from game.levels.playlist import Playlist
from game.mods import Registry, load_mods
from game.picture import Picture
from game.picture.observer import Observer
from game.simulation.checksum import checksum, digest
from game.simulation.schedule import Schedule
from game.simulation.seeds import new_seed
from game.simulation.snapshot import Snapshot
from resources import Events, Maze, Options, Resources
from resources.chance import Chance

LevelChoice = str | Path | Level | Sequence[Level]
Presses = Sequence[tuple[int, str]]
"""Each a seat and the name of a button."""

PLAYING, OVER = Stage.PLAYING, Stage.OVER
_WORLD_NUMBERS: Final = count(1)


class Simulation:
    _held: Picture | None = None

    def __init__(
        self,
        level: LevelChoice = "remix",
        *,
        seed: int | None = None,
        options: Options | None = None,
        registry: Registry | None = None,
        checked: bool = True,
    ) -> None:
        """`level` is a built-in name, a file, a folder, or levels already loaded.

        Unless `checked`, a level needs neither a player nor anything to eat.
        """
        if not isinstance(registry, Registry | None):
            raise TypeError("registry is what load_mods returns, as in registry=load_mods([path])")
        self.registry = registry = registry or load_mods()
        if isinstance(level, str | Path):
            level = load_levels(level, registry)
        self.levels = [level] if isinstance(level, Level) else list(level)
        self.seed = new_seed() if seed is None else seed
        options = options or Options()
        if options.finder:
            options = replace(options, finder=playable_finder(options.finder, registry))
        self.options = options
        """As the game began."""
        self._playlist = Playlist(self.levels, self.seed, registry, checked)
        self._scripts: dict[str, Any] = {}
        try:
            self._open_world()
            self._mode().begin_game(self.res)
            self.res.end_tick()
        except Exception as error:
            registry.blame(error, "as the game began")

    def step(self, commands: Sequence[Command] = (), pressed: Presses = ()) -> Events:
        """Advance by one sixtieth of a second, given one command for each seat. Returns what happened."""
        for command in commands:
            if command is not None and type(command) is not Direction:
                raise TypeError(f"a command is a Direction or None, not {command!r}")
        if esper.current_world != self._world:
            self.activate()
        res = self.res
        if pressed:
            self._press(pressed)
        res.events = events = Events()
        self.steps += 1
        try:
            if res.freeze or res.stage is not PLAYING:
                self._wait(commands)
                return events
            if res.queued or res.opening:
                events += res.opening
                commands, res.queued, res.opening = _latest(res.queued, commands), (), ()
                res.items.sync()
            if res.items.changed_kinds or res.mode != self.schedule.mode:
                self.schedule.update(res.mode, res.items.changed_kinds)
                res.items.changed_kinds.clear()
            res.commands = commands
            res.tick += 1
            esper.process(res)
            res.end_tick()
            if self.registry.mods and type in map(type, events):
                raise TypeError("an event must be an instance, not a class")
            if res.outcome or res.stage is not PLAYING:
                self._mode().enter(res, OVER if res.outcome else Stage(res.stage))
        except (Exception, SystemExit) as error:
            self.registry.blame(error, f"at tick {self.steps}", res)
        return events

    def observe(self) -> Picture:
        """All that a player can see and hear just now."""
        self.activate()
        if self._held and self._held.step == self.steps:
            return self._held
        try:
            return self._observer.picture(self.res, self.steps)
        except Exception as error:
            self.registry.blame(error, f"at tick {self.steps}", self.res)

    @contextmanager
    def holding(self, picture: Picture) -> Iterator[None]:
        """While bots are asked for their commands, `observe` gives them all this picture of the step."""
        self._held = picture
        try:
            yield
        finally:
            self._held = None

    @property
    def buttons(self) -> list[str]:
        """The names of those that the current mode has."""
        return [name for name, button in self.registry.buttons.items() if button.mode in ("", self.res.mode)]

    @property
    def maze(self) -> Maze:
        return self.res.maze

    @property
    def over(self) -> bool:
        return self.res.stage is OVER

    @property
    def outcome(self) -> Literal["won", "lost"] | None:
        return (self.res.outcome or "lost") if self.over else None

    def switch_finder(self, name: str) -> None:
        """Give every ghost this finder, from now on."""
        self.res.options = replace(self.res.options, finder=playable_finder(name, self.registry))
        for _, ghost, _, _ in self.res.ghosts:
            ghost.finder = self.res.options.finder

    def checksum(self) -> str:
        """Equal for equal states, in any process, and different if any component or resource differs."""
        self.activate()
        return checksum(self.res)

    def snapshot(self) -> Snapshot:
        """The whole state, mods' included, for `restore`. It can be pickled."""
        self.activate()
        return Snapshot(self.res, self.registry, self.steps, self._identity)

    def restore(self, saved: object) -> None:
        """Go to a snapshot of this game, or of another with the same levels, seed, options and mods."""
        if not isinstance(saved, Snapshot):
            raise TypeError("restore takes what snapshot returned")
        if saved.identity != self._identity:
            what = next(key for key, value in self._identity.items() if saved.identity[key] != value)
            raise GameError(f"this snapshot is of another game: the two differ in their {what}")
        self.activate()
        saved.restore(self.res, self.registry)
        self.steps, self._held = saved.steps, None

    def clone(self) -> Self:
        """A wholly independent game with the same future."""
        before, saved = esper.current_world, self.snapshot()
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        twin._open_world()
        twin.restore(saved)
        esper.switch_world(before if before in esper.list_worlds() else "default")
        return twin

    def activate(self) -> None:
        """Make esper's calls refer to this game. `step` and `observe` do it themselves."""
        if esper.current_world != self._world:
            if not self._finalizer.alive:
                raise ValueError("this simulation is closed")
            esper.switch_world(self._world)

    def close(self) -> None:
        """Free its esper world now, rather than when it is collected."""
        self._finalizer()

    def __copy__(self) -> Self:
        return self.clone()

    def __deepcopy__(self, _: object) -> Self:
        return self.clone()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _open_world(self) -> None:
        """Make all that no other game may share."""
        self._world = f"mazechase {next(_WORLD_NUMBERS)}"
        esper.switch_world(self._world)
        levels = self._playlist.levels
        self.res = Resources(
            Maze([" "]),
            self.registry,
            options=self.options,
            rng=Chance(f"play {self.seed}"),
            levels=[LevelTiles(level) for level in levels],
            mode=levels[0].mode,
        )
        self._finalizer = weakref.finalize(self.res, _delete_world, self._world)
        self.steps = 0
        """Frozen ones included, unlike `res.tick`."""
        self.schedule = Schedule(self.registry)
        self._observer = Observer(self.registry.cues, self.registry.hud, self.levels)

    @cached_property
    def _identity(self) -> dict[str, str]:
        levels = [(each.rows, each.legend, each.rules, each.settings, each.builtin) for each in self.levels]
        parts = {"levels": levels, "seed": self.seed, "options": self.options, "mods": self.registry.sources}
        return {name: digest(part) for name, part in parts.items()}

    def _mode(self) -> Any:
        mode = self.res.mode
        if mode not in self._scripts:
            self._scripts[mode] = self.registry.modes[mode].script(self._playlist)
        return self._scripts[mode]

    def _press(self, pressed: Presses) -> None:
        """A press in the pause after a ghost is eaten is kept. One between lives or rounds is not."""
        res, buttons = self.res, self.registry.buttons
        if any(isinstance(press, str) for press in pressed):
            raise TypeError('a press is a seat and a button, as in pressed=[(0, "siege:dash")]')
        for seat, name in pressed:
            if (button := buttons.full_name(name)) is None:
                raise GameError(f"there is no button '{name}'; {suggest(name, buttons)}")
            if res.stage is PLAYING and button in self.buttons:
                events = [Pressed(entity, button, seat) for entity in res.steered_by(seat)]
                res.announce(*[event for event in events if event not in res.opening])

    def _wait(self, commands: Sequence[Command]) -> None:
        """A step in which no system runs."""
        res = self.res
        if res.stage is OVER:
            return
        res.queued = _latest(res.queued, commands)
        mode = self._mode()
        mode.while_frozen(res)
        res.freeze -= 1
        if res.freeze <= 0:
            res.freeze = 0
            mode.stage_ended(res)
            res.end_tick()
            if res.outcome:
                mode.enter(res, OVER)


def _latest(earlier: Sequence[Command], later: Sequence[Command]) -> tuple[Command, ...]:
    if len(later) >= len(earlier) and None not in later:
        return tuple(later)
    return tuple([new or old for old, new in zip_longest(earlier, later)])


def _delete_world(name: str) -> None:
    if esper.current_world == name:
        esper.switch_world("default")
    esper.delete_world(name)

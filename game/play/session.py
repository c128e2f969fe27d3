"""A game as the window plays it: recorded as it goes, with the X-ray and, in practice, rewind."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Final

from components import Command, Direction
from game.bots.bot import presses_of
from game.levels.settings import still_known
from game.mods import Registry, load_mods
from game.picture import GhostDebug, Picture
from game.picture.xray import XRay
from game.replay import Recorder, Replay
from game.replay.searches import searches_of
from game.simulation import LevelChoice, Presses, Simulation
from resources import Options

_SNAPSHOT_EVERY: Final = 300
_SNAPSHOTS_KEPT: Final = 24


class Session:
    def __init__(
        self,
        level: LevelChoice = "remix",
        *,
        seed: int | None = None,
        options: Options | None = None,
        registry: Registry | None = None,
        practice: bool = False,
        bots: Mapping[int, str] | None = None,
    ) -> None:
        """`bots` names the bot that plays each of some seats, whatever is pressed there."""
        registry = registry or load_mods()
        if options:
            options = replace(options, settings=still_known(registry, options.settings))
        self.simulation = simulation = Simulation(level, seed=seed, options=options, registry=registry)
        self.practice = practice
        self.aided = False
        """The player has had help, and so sets no high score."""
        self.picture = simulation.observe()
        self._bots = [
            simulation.registry.bots[name](simulation.seed, seat) for seat, name in (bots or {}).items()
        ]
        self._recorder = Recorder(simulation)
        self._xray = XRay()
        self._snapshots = {0: simulation.snapshot()} if practice else {}
        self._past: Replay | None = None
        """What `picture` comes from while the game is being rewound."""

    def step(self, commands: Sequence[Command] = (), pressed: Presses = ()) -> Picture:
        self._resume()
        simulation = self.simulation
        if not simulation.over:
            if self._bots:
                with simulation.holding(self.picture):
                    commands, pressed = self._with_bots(commands, pressed)
            simulation.step(commands, pressed)
            self.picture = simulation.observe()
            self._recorder.add(commands, self.picture, pressed)
            if self.practice and simulation.steps % _SNAPSHOT_EVERY == 0:
                self._take_snapshot()
        return self.picture

    def rewind(self) -> Picture:
        """Show the step before. Play carries on from the one showing, as if the rest had not happened."""
        if self.practice and not self._recorder.is_full:
            self._past = self._past or self._recorder.pictures()
            self.picture = self._past[max(0, self.picture.step - 1)]
        return self.picture

    @property
    def recording_stopped(self) -> str:
        """What to tell the player once the replay is full; until then, nothing."""
        return self._recorder.stopped

    @property
    def xray(self) -> bool:
        return self.simulation.schedule.timings is not None

    @xray.setter
    def xray(self, on: bool) -> None:
        self.simulation.activate()
        self.simulation.schedule.set_timed(on)
        self.aided |= on

    def ghost_debug(self, always: bool = False) -> tuple[GhostDebug, ...]:
        """What the X-ray shows while it is on; or `always`, for a sonar ping, which is no help."""
        is_wanted = (always or self.xray) and not self._past
        return searches_of(self.simulation, self._xray) if is_wanted else ()

    def timings(self) -> dict[str, float]:
        """Microseconds a tick for each system or group of them, while the X-ray is on."""
        return self.simulation.schedule.timings_by_group()

    def switch_finder(self) -> str:
        """Give all ghosts the next finder that can be played, and return its name."""
        self._resume()
        simulation = self.simulation
        res, finders = simulation.res, simulation.registry.finders
        names = [name for name, finder in finders.items() if not finder.unplayable]
        current = res.ghosts[0][1].finder if res.ghosts else res.options.finder or res.rules.finder
        name = names[(names.index(finders.full_name(current) or names[0]) + 1) % len(names)]
        simulation.switch_finder(name)
        self._recorder.finders[simulation.steps + 1] = name
        self.aided = True
        return name

    def replay(self) -> Replay:
        """The game up to the picture that is showing."""
        self._resume()
        return self._recorder.replay()

    def close(self) -> None:
        self.simulation.close()

    def _with_bots(self, commands: Sequence[Command], pressed: Presses) -> tuple[list[Command], Presses]:
        simulation, seats = self.simulation, self.simulation.options.players
        commands = [*commands, *[None] * seats][:seats]
        try:
            for bot in self._bots:
                commands[bot.player] = command = bot.command(simulation)
                if command is not None and type(command) is not Direction:
                    raise TypeError(f"a bot's command is a Direction or None, not {command!r}")
                others = [press for press in pressed if press[0] != bot.player]
                pressed = [*others, *presses_of(bot, bot.player, simulation)]
        except Exception as error:
            simulation.registry.blame(error, f"at tick {simulation.steps + 1}")
        return commands, pressed

    def _take_snapshot(self) -> None:
        """The older they are, the more thinly they are kept."""
        now, snapshots = self.simulation.steps, self._snapshots
        snapshots[now] = self.simulation.snapshot()
        if len(snapshots) > _SNAPSHOTS_KEPT:
            steps = list(snapshots)
            gaps = zip(steps, steps[1:], steps[2:], strict=False)
            del snapshots[min(gaps, key=lambda gap: (gap[2] - gap[0]) / (now - gap[0]))[1]]

    def _resume(self) -> None:
        """After a rewind, bring the simulation to the step that is showing."""
        if self._past is None:
            return
        self._past, target = None, self.picture.step
        self._recorder.cut(self.picture)
        self._snapshots = {step: saved for step, saved in self._snapshots.items() if step <= target}
        start = max(self._snapshots)
        self.simulation.restore(self._snapshots[start])
        for step, (commands, pressed) in enumerate(self._recorder.inputs_after(start), start + 1):
            if step in self._recorder.finders:
                self.simulation.switch_finder(self._recorder.finders[step])
            self.simulation.step(commands, pressed)

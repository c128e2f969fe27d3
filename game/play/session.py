"""A game as the window plays it: recorded as it goes, with the X-ray and, in practice, rewind."""

from collections.abc import Sequence
from typing import Final

from components import Command, Stage
from game.mods import Registry
from game.picture import GhostDebug, Picture
from game.picture.xray import XRay
from game.replay import Recorder, Replay
from game.simulation import LevelChoice, Simulation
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
    ) -> None:
        self.simulation = Simulation(level, seed=seed, options=options, registry=registry)
        self.practice = practice
        self.aided = False
        """The player has had help, and so sets no high score."""
        self.picture = self.simulation.observe()
        self._recorder = Recorder(self.simulation)
        self._xray: XRay | None = None
        self._snapshots = {0: self.simulation.snapshot()} if practice else {}
        self._past: Replay | None = None
        """What `picture` comes from while the game is being rewound."""

    def step(self, commands: Sequence[Command] = (), pressed: Sequence[tuple[int, str]] = ()) -> Picture:
        self._resume()
        simulation = self.simulation
        if not simulation.over:
            simulation.step(commands, pressed)
            self.picture = simulation.observe()
            self._recorder.add(commands, self.picture)
            if self.practice and simulation.steps % _SNAPSHOT_EVERY == 0:
                self._take_snapshot()
        return self.picture

    def rewind(self) -> Picture:
        """Show the step before. Play carries on from the one showing, as if the rest had not happened."""
        if self.practice and not self._recorder.is_full:
            self._past = self._past or self._recorder.replay()
            self.picture = self._past[max(0, self.picture.step - 1)]
        return self.picture

    @property
    def xray(self) -> bool:
        return self._xray is not None

    @xray.setter
    def xray(self, on: bool) -> None:
        if self._xray:
            self._xray.close()
        self._xray = XRay(self.simulation) if on else None
        self.aided |= on

    def ghost_debug(self) -> tuple[GhostDebug, ...]:
        showing = not self._past and self.picture.stage in (Stage.READY, Stage.PLAYING)
        return self._xray.ghost_debug() if self._xray and showing else ()

    def timings(self) -> dict[str, float]:
        return dict(self._xray.timings) if self._xray else {}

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
        self._recorder.cut(target)
        self._snapshots = {step: saved for step, saved in self._snapshots.items() if step <= target}
        start = max(self._snapshots)
        self.simulation.restore(self._snapshots[start])
        for step, commands in enumerate(self._recorder.commands_after(start), start + 1):
            if step in self._recorder.finders:
                self.simulation.switch_finder(self._recorder.finders[step])
            self.simulation.step(commands)

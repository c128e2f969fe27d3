"""The recorded game, played again beside the viewer. A replay holds no searches, so the X-ray needs this."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil
from time import perf_counter
from typing import Final

from components import TICKS_PER_SECOND
from game.errors import GameError
from game.mods import Registry, load_mods
from game.picture import GhostDebug
from game.picture.xray import XRay
from game.replay.format import CHUNK_STEPS
from game.replay.replay import Inputs, Replay
from game.replay.searches import searches_of
from game.replay.verify import Comparison, simulation_of
from game.simulation import Simulation
from game.simulation.snapshot import Snapshot

_MOST_SNAPSHOTS: Final = 120


class Rerun:
    """It is compared with the recording at each snapshot, and at each step that it is asked for."""

    def __init__(self, replay: Replay, registry: Registry) -> None:
        self._replay = Replay(replay.header, replay.chunks)  # its own, so that it never moves the viewer's
        self._registry = registry
        self._simulation: Simulation | None = None
        self._inputs: Iterator[Inputs] = iter(())
        self._snapshots: dict[int, Snapshot] = {}
        self._snapshot_every = CHUNK_STEPS * ceil(len(replay.chunks) / _MOST_SNAPSHOTS)
        self._comparison, self._xray = Comparison(), XRay()
        self._fails_from, self._why = len(replay), ""
        if missing := [name for name in replay.header.mods if name not in registry.mods]:
            self._fail(0, f"it was played with the mod '{missing[0]}', which is not loaded")

    @property
    def step(self) -> int:
        return self._simulation.steps if self._simulation else 0

    def problem(self, step: int) -> str:
        """Why that step cannot be run again, as far as is known."""
        return self._why if step >= self._fails_from else ""

    def run_to(self, step: int, seconds: float) -> None:
        """Work toward that step for about that long."""
        until = perf_counter() + seconds
        if not self.problem(step):
            with self._noting_errors():
                simulation = self._start_before(step)
                while simulation.steps < step and not self.problem(step):
                    self._advance(simulation, timed=step - simulation.steps < TICKS_PER_SECOND)
                    if perf_counter() > until:
                        break

    def searches(self, step: int, seconds: float) -> tuple[GhostDebug, ...] | None:
        """Runs toward that step first. None if it is not there yet, or has a `problem`."""
        self.run_to(step, seconds)
        with self._noting_errors():
            simulation = self._simulation
            if (
                simulation
                and simulation.steps == step
                and not self.problem(step)
                and self._matches(simulation)
            ):
                return searches_of(simulation, self._xray)
        return None

    def timings(self) -> dict[str, float]:
        """Microseconds a tick for each system or group of them, on this computer."""
        return self._simulation.schedule.timings_by_group() if self._simulation else {}

    def close(self) -> None:
        if self._simulation:
            self._simulation.close()
        self._simulation, self._snapshots = None, {}

    @contextmanager
    def _noting_errors(self) -> Iterator[None]:
        """A level that today's game refuses, or a mod that fails, ends the X-ray and not the replay."""
        try:
            yield
        except GameError as error:
            self.close()
            self._fail(0, str(error))

    def _start_before(self, step: int) -> Simulation:
        """The simulation, at the latest step that is at hand and not after that one."""
        if not (simulation := self._simulation):
            if self._registry.mods and not self._replay.header.mods:
                self._registry = load_mods()  # the base game alone, as it was played
            simulation = self._simulation = simulation_of(self._replay, self._registry)
            self._snapshots[0], self._inputs = simulation.snapshot(), self._replay.inputs()
        start = max(saved for saved in self._snapshots if saved <= step)
        if simulation.steps > step or simulation.steps + TICKS_PER_SECOND < start:
            simulation.restore(self._snapshots[start])
            self._inputs, self._xray = self._replay.inputs(after=start), XRay()
        return simulation

    def _advance(self, simulation: Simulation, timed: bool) -> None:
        """Timing the systems slows them, so it is left for the last second."""
        simulation.activate()
        if timed != (simulation.schedule.timings is not None):
            simulation.schedule.set_timed(timed)
        step = simulation.steps + 1
        if (finder := self._replay.header.finders.get(step)) is not None:
            simulation.switch_finder(finder)
        simulation.step(*next(self._inputs))
        if step % self._snapshot_every == 0 and step not in self._snapshots and self._matches(simulation):
            self._snapshots[step] = simulation.snapshot()

    def _matches(self, simulation: Simulation) -> bool:
        if not self._comparison.difference(self._replay[simulation.steps], simulation.observe()):
            return True
        extra = [name for name in self._registry.mods if name not in self._replay.header.mods]
        cause = f"without the mod '{extra[0]}'" if extra else "under other rules"
        self._fail(simulation.steps, f"it was played {cause}, and no longer runs the same")
        return False

    def _fail(self, step: int, why: str) -> None:
        self._fails_from, self._why = step, why

"""Keeps esper's list of processors equal to the systems that the current mode runs."""

from collections.abc import Callable
from time import perf_counter
from typing import Any, Final

import esper

from game.mods import Registry
from resources import Resources

Process = Callable[[Resources], None]

_SMOOTHING: Final = 1 / 60


class Schedule:
    def __init__(self, registry: Registry) -> None:
        self._registry = registry
        self._systems: dict[str, Any] = {name: each.processor() for name, each in registry.systems.items()}
        self._mode = ""
        self._in_mode: list[str] = []
        self._optional: list[str] = []
        """Those that run only while some entity has a component that they need."""
        self._running: set[str] = set()
        self.timings: dict[str, float] | None = None
        """Microseconds a tick for each system, averaged over about the last second."""
        self.set_timed(False)

    @property
    def running(self) -> list[str]:
        return [name for name in self._in_mode if name in self._running]

    def update(self, mode: str) -> None:
        """Call it when the mode has changed, or an entity or component has come or gone."""
        if mode != self._mode:
            for name in self.running:
                self._run(name, False)
            self._mode, self._in_mode = mode, self._registry.systems_in(mode)
            self._optional = [name for name in self._in_mode if hasattr(self._systems[name], "needs")]
            for name in self._in_mode:
                self._run(name, name not in self._optional)
        for name in self._optional:
            self._run(name, any(map(esper.get_component, self._systems[name].needs)))

    def set_timed(self, timed: bool) -> None:
        self.timings = {} if timed else None
        for name, system in self._systems.items():
            vars(system).pop("process", None)
            if events := getattr(system, "wakes_on", ()):
                system.process = _only_after(frozenset(events), system.process)
            if self.timings is not None:
                system.process = _timed(self.timings, name, system.process)

    def _run(self, name: str, wanted: bool) -> None:
        if wanted and name not in self._running:
            self._running.add(name)
            esper.add_processor(self._systems[name], priority=-self._in_mode.index(name))
        elif not wanted and name in self._running:
            self._running.remove(name)
            esper.remove_processor(type(self._systems[name]))


def _only_after(events: frozenset[type], process: Process) -> Process:
    def process_if_woken(res: Resources) -> None:
        for event in res.events:
            if type(event) in events:
                return process(res)
        return None

    return process_if_woken


def _timed(timings: dict[str, float], name: str, process: Process) -> Process:
    def timed(res: Resources) -> None:
        began = perf_counter()
        process(res)
        spent = (perf_counter() - began) * 1e6
        timings[name] = spent if name not in timings else timings[name] + (spent - timings[name]) * _SMOOTHING

    return timed

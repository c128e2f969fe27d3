"""Keeps esper's list of processors equal to the systems that have work to do in the current mode."""

from collections.abc import Callable
from functools import cache
from itertools import groupby
from time import perf_counter
from typing import Any, Final

import esper

from game.mods import Registry
from resources import Resources

_SMOOTHING: Final = 1 / 60


class Schedule:
    def __init__(self, registry: Registry) -> None:
        self._registry = registry
        self._systems: dict[str, Any] = {}
        self.mode = ""
        self._needs: dict[str, tuple[type, ...]] = {}
        self._needed: set[type] = set()
        self._present: list[type] | None = None
        self._added: list[esper.Processor] = []
        self.running: list[str] = []
        self.timings: dict[str, float] | None = None
        """While timed: microseconds a tick for each system, averaged over about the last second."""

    def update(self, mode: str, changed_kinds: set[type]) -> None:
        """Call it when the mode has changed, or components of these classes have come or gone."""
        if mode != self.mode:
            self.mode, self._present, registry = mode, None, self._registry
            classes = {name: registry.systems[name].processor for name in registry.systems_in(mode)}
            self._needs = {name: getattr(kind, "needs", ()) for name, kind in classes.items()}
            self._needed = {kind for kinds in self._needs.values() for kind in kinds}
        elif object not in changed_kinds and self._needed.isdisjoint(changed_kinds):
            return
        present = list(filter(esper.get_component, self._needed))
        if present != self._present:
            self._present = present
            self.running = [
                name
                for name, needs in self._needs.items()
                if not needs or any(kind in present for kind in needs)
            ]
            self._add_to_esper()

    def set_timed(self, timed: bool) -> None:
        """The game's esper world must be the current one."""
        self.timings = {} if timed else None
        self._add_to_esper()

    def timings_by_group(self) -> dict[str, float]:
        totals: dict[str, float] = {}
        if self.timings is not None:
            for name in self.running:
                shown = self._registry.systems[name].group or name
                totals[shown] = totals.get(shown, 0.0) + self.timings.get(name, 0.0)
        return totals

    def _add_to_esper(self) -> None:
        for processor in self._added:
            esper.remove_processor(type(processor))
        systems = [self._system(name) for name in self.running]
        self._added = []
        for sleeps, group in groupby(systems, key=lambda system: hasattr(system, "wakes_on")):
            neighbours = list(group)
            self._added += [_own_class(_Waker, len(self._added))(neighbours)] if sleeps else neighbours
        for place, processor in enumerate(self._added):
            esper.add_processor(processor, priority=-place)

    def _system(self, name: str) -> Any:
        if name not in self._systems:
            self._systems[name] = self._registry.systems[name].processor()
        system = self._systems[name]
        if self.timings is not None:
            system.process = _timed(self.timings, name, type(system).process.__get__(system))
        elif getattr(system.process, "__name__", "") == "timed":
            del system.process
        return system


class _Waker(esper.Processor):
    """Stands in for neighbouring systems that have `wakes_on`, so that a quiet tick costs one call."""

    def __init__(self, systems: list[Any]) -> None:
        self._systems = [(frozenset(system.wakes_on), system) for system in systems]
        self._events = frozenset(kind for system in systems for kind in system.wakes_on)

    def process(self, res: Resources) -> None:
        events = res.events
        for event in events:
            if type(event) in self._events:
                break
        else:
            return
        for wakes_on, system in self._systems:
            for event in events:
                if type(event) in wakes_on:
                    system.process(res)
                    break


@cache
def _own_class(base: type[_Waker], place: int) -> type[_Waker]:
    """esper removes processors by class, so no two may share one."""
    return type(base.__name__, (base,), {})


def _timed(
    timings: dict[str, float], name: str, process: Callable[[Resources], None]
) -> Callable[[Resources], None]:
    def timed(res: Resources) -> None:
        began = perf_counter()
        process(res)
        spent = (perf_counter() - began) * 1e6
        timings[name] = spent if name not in timings else timings[name] + (spent - timings[name]) * _SMOOTHING

    return timed

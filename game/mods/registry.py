"""Everything that the base game and the loaded mods have registered."""

import traceback
from dataclasses import dataclass, field
from pathlib import Path
from types import ModuleType
from typing import Any, Final, NamedTuple, NoReturn

import esper

from game.errors import GameError, ModError
from game.mods.diagnosis import diagnose
from game.picture.cues import EventCue, Readout
from resources import Catalog, Resources
from resources.catalog import Names
from systems import Phase

MODULE_PREFIX: Final = "_mazechase_mod_"
"""Keeps a mod called `random` or `game` from hiding the real module."""


class System(NamedTuple):
    phase: Phase
    processor: type[esper.Processor]
    mode: str = ""
    """The only mode in which it runs; empty for all."""
    group: str = ""
    replaces: tuple[str, ...] = ()
    """The systems in whose place it runs in its mode."""


class ButtonSpec(NamedTuple):
    label: str
    key: str
    """The first seat's default, named as in `arcade.key`."""
    pad: str
    """The default on every pad, named as in pyglet."""
    mode: str
    """The only mode that has it; empty for all."""


class Modules(dict[str, ModuleType]):
    def __deepcopy__(self, _: object) -> "Modules":
        """A module cannot be copied."""
        return self


@dataclass
class Registry(Catalog):
    systems: Names[System] = field(default_factory=Names)
    bots: Names[Any] = field(default_factory=Names)
    """Subclasses of `Bot`."""
    buttons: Names[ButtonSpec] = field(default_factory=Names)
    cues: list[EventCue] = field(default_factory=list)
    hud: list[Readout] = field(default_factory=list)
    extras: set[tuple[str, str]] = field(default_factory=set)
    """The kind and name of each of the game's own additions whose name a mod may take."""
    modules: Modules = field(default_factory=Modules)
    """The mods' Python modules, as they were loaded for this registry."""
    sources: list[tuple[str, bytes]] = field(default_factory=list)
    """Each mod's name and code."""

    def systems_named(self, name: str) -> list[str]:
        """One system, or all of a group, or none."""
        full = self.systems.full_name(name)
        if ("system", full) in self.extras:
            full = next((each for each in self.systems if each.endswith(f":{full}")), full)
        if full:
            return [full]
        return [each for each, system in self.systems.items() if system.group == name.lower()]

    def system_names(self) -> list[str]:
        """Groups included."""
        return [*self.systems, *dict.fromkeys(each.group for each in self.systems.values() if each.group)]

    def systems_in(self, mode: str) -> list[str]:
        """The systems that a mode runs, in order."""
        places = {name: place for place, name in enumerate(self.systems)}
        wanted = {name: system for name, system in self.systems.items() if system.mode in ("", mode)}
        left_out = self.modes[mode].without.union(*(system.replaces for system in wanted.values()))

        def order(name: str) -> tuple[Phase, int]:
            system = wanted[name]
            return system.phase, min(places[each] for each in (name, *system.replaces) if each in places)

        return sorted((name for name in wanted if name not in left_out), key=order)

    def blame(self, error: BaseException, when: str, res: Resources | None = None) -> NoReturn:
        """Raise an error that was met while mods ran, as a `ModError` with the mod, its file and line.

        If no mod's code was running, `res` is searched for the value that did it.
        """
        if isinstance(error, GameError) or not self.mods:
            raise error
        places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
        what = f"{type(error).__name__}: {error}"
        if isinstance(error, SyntaxError) and error.filename:
            places.append((error.filename, error.lineno))
            what = f"SyntaxError: {error.msg}"
        for file, line in reversed(places):
            for name, path in self.mods.items():
                if Path(file).resolve().is_relative_to(path):
                    raise ModError(f"Mod '{name}' failed {when} ({file}, line {line}): {what}") from error
        what = (res and diagnose(res)) or what
        suspects = ", ".join(f"'{name}' ({path})" for name, path in self.mods.items())
        raise ModError(f"The game failed {when}, probably on a value from mod {suspects}: {what}") from error

"""Everything that the base game and the loaded mods have registered."""

import traceback
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, NoReturn

import esper

from game.errors import GameError, ModError
from game.mods.inspection import diagnose
from resources import Catalog, Resources
from resources.catalog import Names
from systems import Phase

if TYPE_CHECKING:
    from game.bots import Bot

Lifetime = Literal["game", "round", "life"]


class System(NamedTuple):
    phase: Phase
    processor: type[esper.Processor]


class Cue(NamedTuple):
    """A sound or a pop-up for an event."""

    event: type
    when: Callable[[Any], bool] | None
    text: str | Callable[[Any], str]
    colour: str = ""


class Button(NamedTuple):
    label: str
    key: str
    """The first seat's default, named as in `arcade.key`."""
    pad: str
    """The default on every pad, named as in pyglet."""
    mode: str
    """The only mode that has it; empty for all."""


@dataclass
class Registry(Catalog):
    systems: Names[System] = field(default_factory=Names)
    bots: "Names[type[Bot]]" = field(default_factory=Names)
    buttons: Names[Button] = field(default_factory=Names)
    states: dict[type, Lifetime] = field(default_factory=dict)
    sounds: list[Cue] = field(default_factory=list)
    popups: list[Cue] = field(default_factory=list)
    hud: list[Callable[[Resources], str | None]] = field(default_factory=list)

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

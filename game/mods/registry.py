"""Everything that the base game and the loaded mods have registered."""

import traceback
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, NoReturn

import esper

from components import Look
from game.errors import GameError, ModError
from game.levels.model import check_look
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
    mods: dict[str, Path] = field(default_factory=dict)
    """Each mod's file or package folder. The base game is not among them."""
    systems: Names[System] = field(default_factory=Names)
    bots: "Names[type[Bot]]" = field(default_factory=Names)
    levels: Names[Path] = field(default_factory=Names)
    themes: Names[Path] = field(default_factory=Names)
    buttons: Names[Button] = field(default_factory=Names)
    settings: dict[str, type] = field(default_factory=dict)
    """Each mod's settings dataclass."""
    states: dict[type, Lifetime] = field(default_factory=dict)
    sounds: list[Cue] = field(default_factory=list)
    popups: list[Cue] = field(default_factory=list)
    hud: list[Callable[[Resources], str | None]] = field(default_factory=list)

    @property
    def glyphs(self) -> dict[str, str]:
        """The prefab that each glyph stands for, where a level's legend does not say."""
        return {prefab.glyph: name for name, prefab in self.prefabs.items() if prefab.glyph}

    def asset(self, name: str) -> Path | None:
        """A mod's image or sound, as `mod:file` or just `file`. Never anything outside a mod's folder."""
        owner, _, file = name.rpartition(":")
        for mod, path in self.mods.items():
            folder = path if path.is_dir() else path.parent
            try:
                found = (folder / file).resolve()
                if owner in ("", mod) and found.is_relative_to(folder) and found.is_file():
                    return found
            except (OSError, ValueError):  # no file could have such a name
                continue
        return None

    def check_look(self, look: Look) -> None:
        """Raise `ValueError` unless it can be drawn."""
        check_look(look)
        if look.image and not self.asset(look.image):
            raise ValueError(f"there is no image {look.image} beside a mod that is loaded")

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

"""The calls by which a mod, and the base game too, add to the game."""

import re
from collections.abc import Callable
from dataclasses import is_dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, get_args

import esper

from components import Ghost, Look, Mover, Player, Position
from game.errors import suggest
from game.levels.model import RESERVED_GLYPHS, TERRAIN, check_look
from game.mods.registry import Button, Cue, Lifetime, Registry, System
from resources import Finder, Prefab, Resources
from resources.catalog import Names
from systems import Phase

if TYPE_CHECKING:
    from game.bots import Bot

T = TypeVar("T")
E = TypeVar("E")


class Mod:
    """What `setup(mod)` is given. Whatever it adds is named `mod:name`; the base game's names are bare."""

    def __init__(self, registry: Registry, name: str, folder: Path) -> None:
        self.name = name
        self._registry, self._folder = registry, folder

    def prefab(
        self,
        name: str,
        *components: Any,
        glyph: str = "",
        like: str = "",
        scatter: int = 0,
        replace: bool = False,
    ) -> None:
        """Add something that levels can hold and `res.spawn` can make, from dataclass instances.

        `like` starts from another prefab's components. `scatter` puts that many into each round of the
        built-in levels. `replace` changes an existing prefab: it keeps its glyph and its other components.
        """
        prefabs = self._registry.prefabs
        if name in TERRAIN:
            raise ValueError(f"'{name}' is a kind of terrain, and cannot be a prefab's name")
        full = self._claim(prefabs, "prefab", name, replace)
        old = prefabs[full] if replace else Prefab(full, ())
        start = prefabs[self._existing(prefabs, "prefab", like)] if like else old
        made = start.with_(self._checked(components))
        if (made.get(Ghost) or made.get(Player)) and not made.get(Mover):
            raise ValueError(
                "a ghost or a player also needs a Mover; start from like='ghost' or like='player'"
            )
        if glyph and glyph != old.glyph:
            self._check_glyph(glyph)
        if not isinstance(scatter, int) or scatter < 0:
            raise ValueError("scatter is how many to put in each maze: 0 or more")
        prefabs[full] = Prefab(full, made.components, glyph or old.glyph, scatter or old.scatter)

    def personality(self, name: str, *components: Any, replace: bool = False) -> None:
        """Add a personality that any ghost can be given. Such a ghost gets these components."""
        full = self._claim(self._registry.personalities, "personality", name, replace)
        old = self._registry.personalities[full] if replace else Prefab(full, ())
        self._registry.personalities[full] = old.with_(self._checked(components))

    def system(self, phase: Phase, processor: type[esper.Processor], *, replace: str = "") -> None:
        """Run a system in each tick: after those already in its phase, or where `replace` ran."""
        if not isinstance(phase, Phase):
            raise TypeError("the phase comes first, as in mod.system(Phase.REACT, MySystem)")
        _require_subclass(processor, esper.Processor)
        systems = self._registry.systems
        name = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", processor.__name__.removesuffix("System")).lower()
        full = self._existing(systems, "system", replace) if replace else self._full(name)
        if full in systems and not replace:
            raise ValueError(f"the system '{full}' is already registered")
        systems[full] = System(phase, processor)

    def finder(self, name: str, finder: type[Finder], *, replace: bool = False) -> None:
        _require_subclass(finder, Finder)
        if finder.turn is Finder.turn and finder.route is Finder.route:
            raise TypeError(f"{finder.__name__} must define turn or route")
        self._registry.finders[self._claim(self._registry.finders, "finder", name, replace)] = finder()

    def bot(self, name: str, bot: "type[Bot]", *, replace: bool = False) -> None:
        if not callable(getattr(bot, "command", None)) or not isinstance(bot, type):
            raise TypeError(f"{bot!r} must be a subclass of game.bots.Bot")
        self._registry.bots[self._claim(self._registry.bots, "bot", name, replace)] = bot

    def level(self, name: str, file: str | Path, *, replace: bool = False) -> None:
        """Add a level file that lies beside the mod to the game's list."""
        path = self._folder / file
        if not path.exists():
            raise ValueError(f"there is no level file {path}")
        self._registry.levels[self._claim(self._registry.levels, "level", name, replace)] = path

    def theme(self, name: str, file: str | Path, *, replace: bool = False) -> None:
        """Add a theme file that lies beside the mod."""
        path = self._folder / file
        if not path.is_file():
            raise ValueError(f"there is no theme file {path}")
        self._registry.themes[self._claim(self._registry.themes, "theme", name, replace)] = path

    def button(
        self, name: str, *, key: str = "SPACE", pad: str = "a", label: str = "", mode: str = ""
    ) -> None:
        """Add a button, whose presses open a tick as `Pressed`."""
        full = self._claim(self._registry.buttons, "button", name, False)
        self._registry.buttons[full] = Button(label or name.capitalize(), key.upper(), pad.lower(), mode)

    def settings(self, settings: type) -> None:
        """Declare the mod's settings dataclass, which is then `res[settings]`."""
        self._registry.settings[self.name] = settings

    def sound(self, event: type[E], sound: str, *, when: Callable[[E], bool] | None = None) -> None:
        """Play a built-in sound, notes such as `C5 E5 G5`, or a `.wav` beside the mod, for an event."""
        _require_subclass(event, object)
        name = self._asset(sound) if sound.lower().endswith(".wav") else sound
        if self.name:  # the base game's are tested, and commands start sooner without the synthesiser
            self._check_sound(name)
        self._registry.sounds.append(Cue(event, when, name))

    def popup(
        self,
        event: type[E],
        text: str | Callable[[E], str],
        *,
        when: Callable[[E], bool] | None = None,
        colour: str = "white",
    ) -> None:
        """Float text up from the event's `tile`, or, if it has none, from the first player."""
        _require_subclass(event, object)
        check_look(Look(colour=colour))
        self._registry.popups.append(Cue(event, when, text, colour))

    def hud(self, line: Callable[[Resources], str | None]) -> None:
        """Show a line beside the score whenever this returns one. It must only read."""
        if not callable(line):
            raise TypeError("mod.hud takes a function of res that returns a line of text, or None")
        self._registry.hud.append(line)

    def resource(self, state: type, *, lasts: Lifetime = "game") -> None:
        """Keep one `state()` as `res[state]`, made anew for each game, round or life."""
        if not (isinstance(state, type) and is_dataclass(state)):
            raise TypeError(f"{state!r} must be a dataclass (the class, not an instance)")
        if lasts not in get_args(Lifetime):
            raise ValueError(f"lasts must be one of {', '.join(get_args(Lifetime))}")
        state()  # fails now, at the mod's line, if a field has no default
        self._registry.states[state] = lasts

    def _full(self, name: str) -> str:
        return f"{self.name}:{name}" if self.name else name

    def _claim(self, names: Names[T], kind: str, name: str, replacing: bool) -> str:
        if replacing:
            return self._existing(names, kind, name)
        if not re.fullmatch(r"\w[\w-]*", name):
            raise ValueError(f"'{name}' cannot name a {kind}: use letters, digits, - and _")
        for taken in (name, self._full(name)):
            if taken in names:
                raise ValueError(f"the {kind} '{taken}' exists; choose another name, or pass replace=True")
        return self._full(name)

    def _existing(self, names: Names[T], kind: str, name: str) -> str:
        if full := names.full_name(self._full(name)) or names.full_name(name):
            return full
        raise ValueError(f"there is no {kind} '{name}'; {suggest(name, names)}")

    def _check_glyph(self, glyph: str) -> None:
        if len(glyph) != 1 or not glyph.isprintable() or glyph in RESERVED_GLYPHS:
            raise ValueError(f"{glyph!r} cannot be a glyph: it must be one character, and none of '# - ? _'")
        if owner := self._registry.glyphs.get(glyph):
            raise ValueError(f"the glyph '{glyph}' already stands for the prefab '{owner}'")

    def _check_sound(self, name: str) -> None:
        from game.sound import clips, tunes

        if clips.find(name, self._registry.asset):
            return
        if name.lower().endswith(".wav"):
            raise ValueError(
                f"{name} must be uncompressed, of 8 or 16 bits and 1 or 2 channels, and under 2 MB"
            )
        raise ValueError(
            f"there is no sound '{name}'; give notes such as 'C5 E5', or {suggest(name, tunes.EFFECTS)}"
        )

    def _checked(self, components: tuple[Any, ...]) -> tuple[Any, ...]:
        for component in components:
            if isinstance(component, type) or not is_dataclass(component):
                raise TypeError(f"{component!r} is no component: give dataclass instances, such as Snare()")
            if isinstance(component, Position):
                raise TypeError("leave Position out: each entity is given its own")
        return tuple(self._checked_look(each) if isinstance(each, Look) else each for each in components)

    def _checked_look(self, look: Look) -> Look:
        check_look(look)
        return replace(look, image=self._asset(look.image)) if look.image else look

    def _asset(self, file: str) -> str:
        if not self._registry.asset(self._full(file)):
            raise ValueError(f"there is no file {file} in {self._folder}")
        return self._full(file)


def _require_subclass(kind: Any, base: type) -> None:
    if not (isinstance(kind, type) and issubclass(kind, base)):
        family = "" if base is object else f", derived from {base.__name__}"
        raise TypeError(f"{kind!r} must be a class (not an instance){family}")

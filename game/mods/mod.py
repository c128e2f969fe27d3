"""The calls by which a mod, and the base game too, add to the game."""

import re
from collections.abc import Iterable
from dataclasses import is_dataclass, replace
from inspect import signature
from pathlib import Path
from typing import Any, Final, get_args

import esper

from components import Ghost, Look, Mover, Player, Position, Touched
from game.errors import suggest
from game.levels.fields import settable_fields
from game.levels.model import RESERVED_GLYPHS, TERRAIN, check_look
from game.mods.bot_variants import with_variant
from game.mods.naming import require_subclass
from game.mods.presentation import Presentation
from game.mods.registry import ButtonSpec, System
from resources import Finder, Prefab
from resources.catalog import DEFAULT_MODE, Lifetime, ModeSpec
from systems import Phase

PAD_BUTTONS: Final = (
    "a",
    "b",
    "x",
    "y",
    "leftshoulder",
    "rightshoulder",
    "lefttrigger",
    "righttrigger",
    "leftstick",
    "rightstick",
)
_COMPONENT_MODULES: Final = (Ghost.__module__, Mover.__module__, Look.__module__)


class Mod(Presentation):
    """What `setup(mod)` is given. Whatever it adds is named `mod:name`; the base game's names are bare."""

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

    def system(
        self,
        phase: Phase,
        processor: type[esper.Processor],
        *,
        replace: str = "",
        mode: str = "",
        group: str = "",
    ) -> None:
        """Run a system in each tick: after those already in its phase, or where `replace` ran.

        With `mode` it runs, and replaces, in that mode alone. A `group` can be named wherever a system can.
        """
        if not isinstance(phase, Phase):
            raise TypeError("the phase comes first, as in mod.system(Phase.REACT, MySystem)")
        require_subclass(processor, esper.Processor)
        if self.name:
            _check_system(processor)
        registry, replaced = self._registry, self._systems(replace) if replace else []
        if replaced and not mode:
            self._replace_systems(replace, replaced, phase, processor)
            return
        name = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", processor.__name__.removesuffix("System")).lower()
        full, mode = self._full(name), self._mode(mode)
        if full in registry.systems and mode and registry.systems[full].mode not in ("", mode):
            full = f"{full}_in_{mode.rpartition(':')[2]}"
        if full in registry.systems:
            raise ValueError(f"the system '{full}' is already registered")
        registry.systems[full] = System(phase, processor, mode, group, tuple(replaced))
        if self._extras:
            registry.extras.add(("system", full))

    def mode(self, name: str, *, without: Iterable[str] = (), script: type | None = None) -> None:
        """Add a way to play, which a level chooses with `mode` in its rules.

        It runs every system but those named `without`. `script` is a `GameMode` that builds its rounds.
        """
        modes = self._registry.modes
        if script is not None and modes:
            require_subclass(script, modes[DEFAULT_MODE].script)
        names = [without] if isinstance(without, str) else without
        left_out = frozenset(system for each in names for system in self._systems(each))
        modes[self._claim(modes, "mode", name)] = ModeSpec(left_out, script or modes[DEFAULT_MODE].script)

    def button(
        self, name: str, *, key: str = "SPACE", pad: str = "a", label: str = "", mode: str = ""
    ) -> None:
        """Add a button, whose presses open a tick as `Pressed`. `key` and `pad` are only its defaults."""
        if pad.lower() not in PAD_BUTTONS:
            raise ValueError(f"there is no pad button '{pad}'; {suggest(pad, PAD_BUTTONS)}")
        button = ButtonSpec(label or name.capitalize(), key.upper(), pad.lower(), self._mode(mode))
        self._registry.buttons[self._claim(self._registry.buttons, "button", name)] = button

    def settings(self, settings: type) -> None:
        """Declare the mod's one dataclass of settings, which is then `res[settings]`."""
        _require_defaults(settings)
        settable_fields(settings)
        name = self.name or settings.__name__.lower()  # each of the game's own modes has its own
        if name in self._registry.settings:
            raise ValueError(f"'{name}' has its settings already; a mod has one settings dataclass")
        self._registry.settings[name] = settings

    def finder(self, name: str, finder: type[Finder], *, replace: bool = False) -> None:
        require_subclass(finder, Finder)
        if finder.turn is Finder.turn and finder.route is Finder.route:
            raise TypeError(f"{finder.__name__} must define turn or route")
        self._registry.finders[self._claim(self._registry.finders, "finder", name, replace)] = finder()

    def bot(self, name: str, bot: type, *, replace: bool = False, mode: str = "") -> None:
        """Add a bot; or, with `mode`, say how an existing one plays that mode."""
        if not callable(getattr(bot, "command", None)) or not isinstance(bot, type):
            raise TypeError(f"{bot!r} must be a subclass of game.bots.Bot")
        bots = self._registry.bots
        full = self._claim(bots, "bot", name, replace or bool(mode))
        bots[full] = with_variant(bots[full], self._mode(mode), bot) if mode else bot

    def level(self, name: str, file: str | Path, *, replace: bool = False) -> None:
        """Add a level file that lies beside the mod to the game's list."""
        path = self._folder / file
        if not path.exists():
            raise ValueError(f"there is no level file {path}")
        self._registry.levels[self._claim(self._registry.levels, "level", name, replace)] = path

    def resource(self, state: type, *, lasts: Lifetime = "game") -> None:
        """Keep one `state()` as `res[state]`, made anew for each game, round or life."""
        _require_defaults(state)
        if lasts not in get_args(Lifetime):
            raise ValueError(f"lasts must be one of {', '.join(get_args(Lifetime))}")
        self._registry.resources[state] = lasts

    def _systems(self, name: str) -> list[str]:
        registry = self._registry
        if found := registry.systems_named(self._full(name)) or registry.systems_named(name):
            return found
        raise ValueError(f"there is no system '{name}'; {suggest(name, registry.system_names())}")

    def _replace_systems(
        self, name: str, old: list[str], phase: Phase, processor: type[esper.Processor]
    ) -> None:
        """The new one takes the place and the name of the old, or of their group."""
        systems, first = self._registry.systems, self._registry.systems[old[0]]
        is_group = first.group == name.lower() and name.lower() not in systems
        new = {first.group if is_group else old[0]: first._replace(phase=phase, processor=processor)}
        entries = list(systems.items())
        systems.clear()
        for each, system in entries:
            systems.update(new if each == old[0] else {} if each in old else {each: system})

    def _check_glyph(self, glyph: str) -> None:
        if len(glyph) != 1 or not glyph.isprintable() or glyph in RESERVED_GLYPHS:
            raise ValueError(f"{glyph!r} cannot be a glyph: it must be one character, and none of '# - ? _'")
        if owner := self._registry.glyphs.get(glyph):
            raise ValueError(f"the glyph '{glyph}' already stands for the prefab '{owner}'")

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


def _check_system(processor: type[esper.Processor]) -> None:
    try:
        signature(processor.process).bind("self", "res")
    except TypeError:
        raise TypeError(f"{processor.__name__}.process must be process(self, res)") from None
    for attribute, wanted, not_in in (
        ("wakes_on", "an event", _COMPONENT_MODULES),
        ("needs", "a component", (Touched.__module__,)),
    ):
        kinds = getattr(processor, attribute, ())
        if not isinstance(kinds, tuple | list | set) or not all(isinstance(kind, type) for kind in kinds):
            raise TypeError(
                f"{processor.__name__}.{attribute} must be a tuple of classes, such as (Touched,)"
            )
        for kind in kinds:
            if kind.__module__ in not_in:
                raise TypeError(f"{processor.__name__}.{attribute}: {kind.__name__} is not {wanted}")


def _require_defaults(kind: type) -> None:
    if not (isinstance(kind, type) and is_dataclass(kind)):
        raise TypeError(f"{kind!r} must be a dataclass (the class, not an instance)")
    kind()  # fails now, at the mod's line, if a field has no default

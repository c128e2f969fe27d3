"""Prefabs, the recipes that entities are made from, and the other things that a level can name."""

from collections.abc import Callable, Iterable
from copy import deepcopy
from dataclasses import dataclass, field, fields, is_dataclass
from enum import Enum
from functools import cached_property, lru_cache, partial
from pathlib import Path
from typing import Any, Final, Generic, Literal, NamedTuple, TypeVar

from resources.navigation.finder import Finder

T = TypeVar("T")
Lifetime = Literal["game", "round", "life"]
DEFAULT_MODE: Final = "default"
_PLAIN = (int, float, str, Enum, type(None))


def is_frozen(component: Any) -> bool:
    params = getattr(component, "__dataclass_params__", None)
    return bool(params and params.frozen)


@dataclass(frozen=True)
class Prefab:
    name: str
    components: tuple[Any, ...]
    """Dataclass instances. Each entity gets its own copy of those that are not frozen."""
    glyph: str = ""
    scatter: int = 0
    """How many to scatter in each round of the built-in levels."""

    def get(self, kind: type[T]) -> T | None:
        component: T | None = self._by_type.get(kind)
        return component

    def with_(self, components: Iterable[Any]) -> "Prefab":
        """A variant in which these components are added, or replace those of their type."""
        merged = self._by_type | {type(component): component for component in components}
        return Prefab(self.name, tuple(merged.values()), self.glyph, self.scatter)

    def build(self) -> tuple[Any, ...]:
        return (*self._shared, *[make() for make in self._makers]) if self._makers else self.components

    @property
    def is_static(self) -> bool:
        """All of its components are frozen."""
        return not self._makers

    @cached_property
    def _by_type(self) -> dict[type, Any]:
        return {type(component): component for component in self.components}

    @cached_property
    def _shared(self) -> list[Any]:
        return [component for component in self.components if is_frozen(component)]

    @cached_property
    def _makers(self) -> list[Callable[[], Any]]:
        return [_maker(component) for component in self.components if not is_frozen(component)]


def clone(component: Any) -> Any:
    """`deepcopy`, but several times quicker for a dataclass of plain values."""
    if is_dataclass(component):
        twin = object.__new__(type(component))
        for name in getattr(component, "__dict__", None) or [each.name for each in fields(component)]:
            value = getattr(component, name)
            setattr(twin, name, value if isinstance(value, _PLAIN) else deepcopy(value))
        return twin
    return deepcopy(component)


def _maker(component: Any) -> Callable[[], Any]:
    kind: Callable[..., Any] = type(component)
    values = {name: getattr(component, name) for name in _arguments(kind)}
    if all(isinstance(value, _PLAIN) for value in values.values()):
        return partial(kind, **values)  # fifty times quicker
    return partial(deepcopy, component)


@lru_cache
def _arguments(kind: Any) -> list[str]:
    return [each.name for each in fields(kind) if each.init]


class Names(dict[str, T], Generic[T]):
    """Things by full name. A mod's `snares:snare` also answers to `snare` if nothing else does.

    A mod may take the name of one of the game's extras. `:key` always means the game's own.
    """

    def full_name(self, name: str) -> str | None:
        if name in self:
            return name
        wanted = name.strip().lower()
        if wanted.startswith(":"):
            return next((own for own in (wanted, wanted[1:]) if own in self), None)
        matches = [full for full in self if full.lower() == wanted] or [
            full for full in self if full.lower().partition(":")[2] == wanted and not full.startswith(":")
        ]
        return matches[0] if len(matches) == 1 else None

    def __missing__(self, name: str) -> T:
        if full := self.full_name(name):
            return self[full]
        known = ", ".join(self) or "the catalog, which is empty; give Resources catalog=load_mods()"
        raise KeyError(f"'{name}' is not one of {known}")


class ModeSpec(NamedTuple):
    """A way to play."""

    without: frozenset[str]
    """The systems that it leaves out."""
    script: type
    """A `GameMode`."""


@dataclass
class Catalog:
    """All that a level can name."""

    prefabs: Names[Prefab] = field(default_factory=Names)
    personalities: Names[Prefab] = field(default_factory=Names)
    """The components that each adds to a ghost."""
    finders: Names[Finder] = field(default_factory=Names)
    levels: Names[Path] = field(default_factory=Names)
    themes: Names[Path] = field(default_factory=Names)
    modes: Names[ModeSpec] = field(default_factory=Names)
    settings: dict[str, type] = field(default_factory=dict)
    """Each mod's settings dataclass."""
    resources: dict[type, Lifetime] = field(default_factory=dict)
    """Mods' state, and how long each lasts."""
    mods: dict[str, Path] = field(default_factory=dict)
    """Each mod's file or package folder. The base game is not among them."""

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

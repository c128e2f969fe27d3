"""How a mod's additions are named, and how it refers to what exists."""

import re
from pathlib import Path
from typing import Any, TypeVar

from game.errors import suggest
from game.mods.registry import Registry
from resources.catalog import Names

T = TypeVar("T")


class Namespace:
    def __init__(self, registry: Registry, name: str, folder: Path, extras: bool = False) -> None:
        """With `extras`, these are the game's own additions whose names a mod may take."""
        self.name = name
        self._registry, self._folder, self._extras = registry, folder, extras

    def _full(self, name: str) -> str:
        return f"{self.name}:{name}" if self.name else name

    def _claim(self, names: Names[T], kind: str, name: str, replacing: bool = False) -> str:
        if replacing:
            return self._existing(names, kind, name)
        if not re.fullmatch(r"\w[\w-]*", name):
            raise ValueError(f"'{name}' cannot name a {kind}: use letters, digits, - and _")
        is_extra = bool(self.name) and (kind, name) in self._registry.extras
        if self._full(name) in names or (name in names and not is_extra):
            taken = name if name in names else self._full(name)
            raise ValueError(f"the {kind} '{taken}' exists; choose another name, or pass replace=True")
        if is_extra and name in names and kind not in ("mode", "button"):
            names[f":{name}"] = names.pop(name)
        if self._extras:
            self._registry.extras.add((kind, name))
        return self._full(name)

    def _existing(self, names: Names[T], kind: str, name: str) -> str:
        if full := names.full_name(self._full(name)) or names.full_name(name):
            return full
        raise ValueError(f"there is no {kind} '{name}'; {suggest(name, names)}")

    def _mode(self, name: str) -> str:
        try:
            return name and self._existing(self._registry.modes, "mode", name)
        except ValueError as error:
            raise ValueError(f"{error} (mod.mode comes before whatever names the mode)") from None

    def _asset(self, file: str) -> str:
        if not self._registry.asset(self._full(file)):
            raise ValueError(f"there is no file {file} in {self._folder}")
        return self._full(file)


def require_subclass(kind: Any, base: type) -> None:
    if not (isinstance(kind, type) and issubclass(kind, base)):
        family = "" if base is object else f", derived from {base.__name__}"
        raise TypeError(f"{kind!r} must be a class (not an instance){family}")

"""Copies one component or resource, as cheaply as its class allows."""

from collections.abc import Callable
from dataclasses import fields, is_dataclass
from enum import Enum
from operator import attrgetter
from types import NoneType, UnionType
from typing import Any, Final, get_args, get_origin

from resources.catalog import clone, is_frozen

Saved = tuple[type, Any]
"""A class, and the copy of an instance: itself if frozen, its values if flat, or else a clone."""

_OUR_PACKAGES: Final = ("components.", "resources.", "systems.", "game.")


class _Flat:
    """Reads and writes all fields of a class at once."""

    def __init__(self, kind: type) -> None:
        names = tuple(each.name for each in fields(kind))
        self.names = names * 2 if len(names) == 1 else names  # for one name, `attrgetter` gives no tuple
        self.read: Callable[[Any], tuple[Any, ...]] = attrgetter(*self.names)

    def write(self, instance: object, values: tuple[Any, ...]) -> None:
        for name, value in zip(self.names, values, strict=True):
            setattr(instance, name, value)


class _FlatClasses(dict[type, _Flat | None]):
    """Our own dataclasses whose fields are all immutable. A mod's type hints are not relied on."""

    def __missing__(self, kind: type) -> _Flat | None:
        if not kind.__module__.startswith(_OUR_PACKAGES):
            return None
        mutable = is_dataclass(kind) and fields(kind) and not is_frozen(kind)
        self[kind] = (
            _Flat(kind) if mutable and all(_is_immutable(each.type) for each in fields(kind)) else None
        )
        return self[kind]


def _is_immutable(hint: Any) -> bool:
    if get_origin(hint) in (tuple, frozenset, UnionType):
        return all(part is ... or _is_immutable(part) for part in get_args(hint))
    if hasattr(hint, "_fields"):  # a named tuple
        return all(map(_is_immutable, hint.__annotations__.values()))
    return isinstance(hint, type) and (issubclass(hint, int | str | Enum | NoneType) or is_frozen(hint))


_FLAT: Final = _FlatClasses()


def save(instance: Any) -> Saved:
    kind: type = type(instance)
    if flat := _FLAT[kind]:
        return kind, flat.read(instance)
    return kind, instance if is_frozen(kind) else clone(instance)


def load(saved: Saved) -> Any:
    kind, copy = saved
    if not (flat := _FLAT[kind]):
        return copy if is_frozen(kind) else clone(copy)
    instance: object = object.__new__(kind)
    flat.write(instance, copy)
    return instance


def load_into(instance: object, saved: Saved) -> bool:
    """Make an instance equal to the copy, in place. False if that cannot be done."""
    kind, copy = saved
    if instance is copy:
        return True
    if type(instance) is not kind or not (flat := _FLAT[kind]):
        return False
    if flat.read(instance) != copy:
        flat.write(instance, copy)
    return True

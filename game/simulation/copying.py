"""Copies one component or resource, as cheaply as its class allows."""

from collections.abc import Callable
from dataclasses import fields
from operator import attrgetter
from typing import Any, Final

from components import Ghost, Mover, Player, Position, Seat
from resources import Pace
from resources.catalog import clone, is_frozen
from resources.state import Life

Saved = tuple[type, Any]
"""A class, and the copy of an instance: itself if frozen, its values if flat, or else a clone."""


class _Flat:
    """Reads and writes all fields of a class at once. Each of them must be immutable."""

    def __init__(self, kind: type) -> None:
        self.names = tuple(each.name for each in fields(kind))
        self.read: Callable[[Any], tuple[Any, ...]] = attrgetter(*self.names)

    def write(self, instance: object, values: tuple[Any, ...]) -> None:
        for name, value in zip(self.names, values, strict=True):
            setattr(instance, name, value)


_FLAT: Final[dict[type, _Flat]] = {
    kind: _Flat(kind) for kind in (Position, Mover, Seat, Player, Ghost, Life, Pace)
}


def save(instance: Any) -> Saved:
    kind: type = type(instance)
    if kind in _FLAT:
        return kind, _FLAT[kind].read(instance)
    return kind, instance if is_frozen(kind) else clone(instance)


def load(saved: Saved) -> Any:
    kind, copy = saved
    if kind not in _FLAT:
        return copy if is_frozen(kind) else clone(copy)
    instance: object = object.__new__(kind)
    _FLAT[kind].write(instance, copy)
    return instance


def load_into(instance: object, saved: Saved) -> bool:
    """Make an instance equal to the copy, in place. False if that cannot be done."""
    kind, copy = saved
    if kind not in _FLAT or type(instance) is not kind:
        return instance is copy
    if _FLAT[kind].read(instance) != copy:
        _FLAT[kind].write(instance, copy)
    return True

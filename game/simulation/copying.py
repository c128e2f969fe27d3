"""Copies components and resources, each as cheaply as its class allows."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import fields, is_dataclass
from enum import Enum
from itertools import repeat
from operator import attrgetter
from types import NoneType, UnionType
from typing import Any, Final, NamedTuple, get_args, get_origin

from resources.catalog import clone, is_frozen

Saved = tuple[type, Any]
"""A class, and the copy of an instance: itself if frozen, its values if flat, or else a clone."""

_OUR_PACKAGES: Final = ("components.", "resources.", "systems.", "game.")


class _Copier(NamedTuple):
    copy: Callable[[Any], Any]
    names: tuple[str, ...] = ()
    """The fields of a flat class: one of our own whose values are all immutable."""


class _Copiers(dict[type, _Copier]):
    def __missing__(self, kind: type) -> _Copier:
        copier = _Copier((lambda instance: instance) if is_frozen(kind) else clone)
        if not kind.__module__.startswith(_OUR_PACKAGES):
            return copier  # a mod's type hints are not relied on, and its classes may be reloaded
        own = fields(kind) if is_dataclass(kind) and not is_frozen(kind) else ()
        if own and all(_is_immutable(each.type) for each in own):
            names = tuple(each.name for each in own)
            names *= 2 if len(names) == 1 else 1  # for one name, `attrgetter` gives no tuple
            copier = _Copier(attrgetter(*names), names)
        self[kind] = copier
        return copier


def _is_immutable(hint: Any) -> bool:
    if get_origin(hint) in (tuple, frozenset, UnionType):
        return all(part is ... or _is_immutable(part) for part in get_args(hint))
    if hasattr(hint, "_fields"):  # a named tuple
        return all(map(_is_immutable, hint.__annotations__.values()))
    return isinstance(hint, type) and (issubclass(hint, int | str | Enum | NoneType) or is_frozen(hint))


_COPIERS: Final = _Copiers()


def save(instances: Iterable[Any]) -> list[Saved]:
    return [(kind := type(each), _COPIERS[kind].copy(each)) for each in instances]


def load(saved: Saved) -> Any:
    kind, copy = saved
    copier = _COPIERS[kind]
    if not copier.names:
        return copier.copy(copy)
    instance: object = object.__new__(kind)
    set_fields(instance, copier.names, copy)
    return instance


def load_into(instances: Sequence[object], saved: Sequence[Saved]) -> bool:
    """Make the instances equal to their copies, in place. False if that cannot be done for all."""
    if len(instances) != len(saved):
        return False
    for instance, (kind, copy) in zip(instances, saved, strict=True):
        if instance is not copy:
            read, names = _COPIERS[kind]
            if type(instance) is not kind or not names:
                return False
            if read(instance) != copy:
                set_fields(instance, names, copy)
    return True


def set_fields(instance: object, names: Iterable[str], values: Iterable[object]) -> None:
    deque(map(setattr, repeat(instance), names, values), 0)  # twice as quick as a loop

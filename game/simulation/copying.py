"""Copies components and resources, each as cheaply as its class allows."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import lru_cache
from itertools import count, repeat
from operator import attrgetter, call
from types import NoneType, UnionType
from typing import Any, Final, get_args, get_origin

from resources.catalog import clone, is_frozen

_OUR_PACKAGES: Final = ("components.", "resources.", "systems.", "game.")


class Copier:
    """For instances of these classes, in this order."""

    def __init__(self, kinds: tuple[type, ...]) -> None:
        self.kinds = kinds
        self.names = [_flat_fields(kind) for kind in kinds]
        self.copies: list[Callable[[Any], Any]] = [
            attrgetter(*names) if names else (lambda instance: instance) if is_frozen(kind) else clone
            for kind, names in zip(kinds, self.names, strict=True)
        ]
        """What makes the copy of each: itself if frozen, its values if flat, or else a clone."""
        self.columns = list(zip(count(), self.names, self.copies))

    def __reduce__(self) -> tuple[Any, ...]:
        return Copier, (self.kinds,)


_copier_for: Final = lru_cache(Copier)

Saved = tuple[Any, ...]
"""A copy of each of some instances, and last their `Copier`. It is one tuple, as a search keeps thousands."""


def save(instances: Sequence[Any]) -> Saved:
    copier = _copier_for(tuple(map(type, instances)))
    return (*map(call, copier.copies, instances), copier)


def load(saved: Saved) -> Iterator[Any]:
    """New instances."""
    copier: Copier = saved[-1]
    for place, names, copy in copier.columns:
        if names:
            instance: object = object.__new__(copier.kinds[place])
            set_fields(instance, names, saved[place])
            yield instance
        else:
            yield copy(saved[place])


def load_into(instances: Sequence[Any], saved: Saved, may_write: bool = True) -> bool:
    """Make the instances equal to their copies, in place. False if that cannot be done for all."""
    copier: Copier = saved[-1]
    if tuple(map(type, instances)) != copier.kinds:
        return False
    for place, names, copy in copier.columns:
        if not names:
            if instances[place] is not saved[place]:
                return False
        elif copy(instances[place]) != saved[place]:
            if not may_write:
                return False
            set_fields(instances[place], names, saved[place])
    return True


def set_fields(instance: object, names: Iterable[str], values: Iterable[object]) -> None:
    deque(map(setattr, repeat(instance), names, values), 0)  # twice as quick as a loop


def _flat_fields(kind: type) -> tuple[str, ...]:
    """None unless it is flat: a mutable dataclass of our own whose values are all immutable.

    A mod's type hints are not relied on.
    """
    if not kind.__module__.startswith(_OUR_PACKAGES) or not is_dataclass(kind) or is_frozen(kind):
        return ()
    if not all(_is_immutable(each.type) for each in fields(kind)):
        return ()
    names = tuple(each.name for each in fields(kind))
    return names * 2 if len(names) == 1 else names  # for one name, `attrgetter` gives no tuple


def _is_immutable(hint: Any) -> bool:
    if get_origin(hint) in (tuple, frozenset, UnionType):
        return all(part is ... or _is_immutable(part) for part in get_args(hint))
    if hasattr(hint, "_fields"):  # a named tuple
        return all(map(_is_immutable, hint.__annotations__.values()))
    return isinstance(hint, type) and (issubclass(hint, int | str | Enum | NoneType) or is_frozen(hint))

"""Copies components and resources, each as cheaply as its class allows."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import lru_cache
from itertools import repeat
from operator import attrgetter, call
from types import NoneType, UnionType
from typing import Any, Final, get_args, get_origin

from resources.catalog import clone, is_frozen

Kinds = tuple[type, ...]
Saved = tuple[Kinds, list[Any]]
"""Some instances' classes, and a copy of each: itself if frozen, its values if flat, or else a clone."""

_OUR_PACKAGES: Final = ("components.", "resources.", "systems.", "game.")


def save(instances: Sequence[Any]) -> Saved:
    kinds = tuple(map(type, instances))
    return kinds, list(map(call, _copiers(kinds), instances))


def load(saved: Saved) -> Iterator[Any]:
    """New instances."""
    kinds, copies = saved
    for kind, copy, copier, names in zip(kinds, copies, _copiers(kinds), _flat_fields(kinds), strict=True):
        if names:
            instance: object = object.__new__(kind)
            set_fields(instance, names, copy)
            yield instance
        else:
            yield copier(copy)


def load_into(instances: Sequence[Any], saved: Saved) -> bool:
    """Make the instances equal to their copies, in place. False if that cannot be done for all."""
    kinds, copies = saved
    if tuple(map(type, instances)) != kinds:
        return False
    for instance, copy, copier, names in zip(
        instances, copies, _copiers(kinds), _flat_fields(kinds), strict=True
    ):
        if names:
            if copier(instance) != copy:
                set_fields(instance, names, copy)
        elif instance is not copy:
            return False
    return True


def is_unchanged(instances: Sequence[Any], saved: Saved) -> bool:
    """False also where that cannot be told."""
    kinds, copies = saved
    return tuple(map(type, instances)) == kinds and all(
        copier(instance) == copy if names else instance is copy
        for instance, copy, copier, names in zip(
            instances, copies, _copiers(kinds), _flat_fields(kinds), strict=True
        )
    )


def set_fields(instance: object, names: Iterable[str], values: Iterable[object]) -> None:
    deque(map(setattr, repeat(instance), names, values), 0)  # twice as quick as a loop


@lru_cache
def _copiers(kinds: Kinds) -> list[Callable[[Any], Any]]:
    return [
        attrgetter(*names) if names else (lambda instance: instance) if is_frozen(kind) else clone
        for kind, names in zip(kinds, _flat_fields(kinds), strict=True)
    ]


@lru_cache
def _flat_fields(kinds: Kinds) -> list[tuple[str, ...]]:
    """The names of each class's fields; none unless it is flat."""
    names = [tuple(each.name for each in fields(kind)) if _is_flat(kind) else () for kind in kinds]
    return [each * 2 if len(each) == 1 else each for each in names]  # `attrgetter` needs two for a tuple


def _is_flat(kind: type) -> bool:
    """A mutable dataclass of our own whose values are all immutable. A mod's type hints are not relied on."""
    if not kind.__module__.startswith(_OUR_PACKAGES) or not is_dataclass(kind) or is_frozen(kind):
        return False
    return all(_is_immutable(each.type) for each in fields(kind))


def _is_immutable(hint: Any) -> bool:
    if get_origin(hint) in (tuple, frozenset, UnionType):
        return all(part is ... or _is_immutable(part) for part in get_args(hint))
    if hasattr(hint, "_fields"):  # a named tuple
        return all(map(_is_immutable, hint.__annotations__.values()))
    return isinstance(hint, type) and (issubclass(hint, int | str | Enum | NoneType) or is_frozen(hint))

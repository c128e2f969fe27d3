"""Sums up a game's whole state in a few characters."""

import hashlib
from collections.abc import Collection, Mapping, Set
from dataclasses import fields
from enum import Enum
from types import NoneType
from typing import Any, Final

import esper
import msgspec

from components import Position
from resources import Resources

_NOT_STATE: Final = ("catalog", "levels", "world", "commands", "events")
_SUMMED_APART: Final = ("maze", "layout", "items", "rng", "states")
_PLAIN: Final = frozenset({NoneType, bool, int, float, str, bytes})
_SCALARS: Final = (*_PLAIN, Enum)
_FIELDS: Final = [each.name for each in fields(Resources) if each.name not in _NOT_STATE + _SUMMED_APART]


def checksum(res: Resources) -> str:
    res.end_tick(fully=True)
    maze, layout, items = res.maze, res.layout, res.items
    values = [getattr(res, name) for name in _FIELDS]
    dynamic = [
        (entity, _components_repr(esper.components_for_entity(entity))) for entity in sorted(items.dynamic)
    ]
    return _hash((
        canonical_repr([values, maze.barred]), _states(res),
        maze.rows, maze.wrap, layout.house_entrances, sorted(layout.slow),
        dynamic, _static_items(res), items.appeared, items.last_entity,
        res.rng.getstate(),
    ))  # fmt: skip


def digest(value: object) -> str:
    return _hash(canonical_repr(value))


def canonical_repr(value: Any, within: tuple[int, ...] = ()) -> str:
    """Like `repr`, for whatever a mod may keep, but free of addresses and of the order of sets."""
    if value is None or isinstance(value, _SCALARS):
        return ascii(value)
    if isinstance(value, type) or id(value) in within:
        return getattr(value, "__name__", "...")
    if names := getattr(value, "__dataclass_fields__", None):
        parts: Any = getattr(value, "__dict__", None) or [getattr(value, name, None) for name in names]
    elif isinstance(value, Collection):
        parts = value
    else:
        parts = value.__getstate__() or ()
    within += (id(value),)
    reprs = [
        ascii(part) if type(part) in _PLAIN else canonical_repr(part, within)
        for part in (parts.items() if isinstance(parts, Mapping) else parts)
    ]
    return f"{type(value).__name__}({','.join(sorted(reprs) if isinstance(parts, Set) else reprs)})"


def _states(res: Resources) -> list[str]:
    """A resource is made on first use, so one that is still as it was made counts as absent."""
    made = {kind: canonical_repr(kind()) for kind in res.states if kind in res.catalog.resources}
    reprs = {kind: canonical_repr(state) for kind, state in res.states.items()}
    return sorted(text for kind, text in reprs.items() if text != made.get(kind))


def _static_items(res: Resources) -> list[tuple[int, int, int, str]]:
    """Thousands of dots share their components, so a run of them is summed up once."""
    previous: tuple[Any, ...] = ()
    rows, summary = [], ""
    for entity, components in sorted(res.items.static.items()):
        if type(components[0]) is not Position:
            components = tuple(sorted(components, key=lambda each: type(each) is not Position))
        position, shared = components[0], components[1:]
        if shared != previous or not summary:
            previous, summary = shared, _components_repr(shared)
        rows.append((entity, position.x, position.y, summary))
    return rows


def _components_repr(components: Collection[object]) -> str:
    return _hash(sorted(map(canonical_repr, components)))


def _hash(value: object) -> str:
    return hashlib.blake2b(msgspec.json.encode(value), digest_size=8).hexdigest()

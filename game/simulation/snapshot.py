"""Copies a game's whole state, puts it back, and sums it up."""

import hashlib
from collections.abc import Collection, Mapping, Set
from copy import copy, deepcopy
from dataclasses import dataclass, fields, is_dataclass
from enum import Enum
from typing import Any, Final

import esper
import msgspec

from resources import Resources
from resources.catalog import clone, is_frozen
from resources.roster import Roster

_SHARED: Final = ("catalog", "options", "rules", "layout")
"""Never changed in place, so not copied."""
_COPIED: Final = tuple(
    name for name in Resources.__slots__ if name not in (*_SHARED, "maze", "roster", "rng")
)


@dataclass(frozen=True)
class _Snapshot:
    inert: dict[int, tuple[Any, ...]]
    lively: dict[int, tuple[Any, ...]]
    last_entity: int
    new_items: list[int]
    values: dict[str, Any]
    rng: tuple[Any, ...]
    extra: Any


def take(res: Resources, extra: Any) -> object:
    roster = res.roster
    roster.settle()
    lively = {entity: _copies(esper.components_for_entity(entity)) for entity in _lively(roster)}
    values = _copied({name: getattr(res, name) for name in (*_SHARED, *_COPIED, "maze")})
    return _Snapshot(
        dict(roster.inert),
        lively,
        roster.last_entity,
        list(roster.new_items),
        values,
        res.rng.getstate(),
        extra,
    )


def restore(res: Resources, saved: object) -> Any:
    """Returns the `extra` that was saved."""
    if not isinstance(saved, _Snapshot):
        raise TypeError("restore takes what snapshot returned")
    # esper cannot be told which id to give, so make every one in turn and delete the gaps.
    esper.clear_database()
    for entity in range(1, saved.last_entity + 1):
        if entity in saved.lively:
            esper.create_entity(*_copies(saved.lively[entity]))
        elif entity in saved.inert:
            esper.create_entity(*saved.inert[entity])
        else:
            esper.delete_entity(esper.create_entity(), immediate=True)
    for name, value in _copied(saved.values).items():
        setattr(res, name, value)
    res.rng.setstate(saved.rng)
    res.roster = Roster(res.maze.width)
    res.roster.new_items, res.roster.last_entity = list(saved.new_items), saved.last_entity
    return saved.extra


def checksum(res: Resources) -> str:
    values = [getattr(res, name) for name in _COPIED if name not in ("commands", "events")]
    components: list[Any] = [esper.components_for_entity(entity) for entity in sorted(_lively(res.roster))]
    state = (
        _spelled([values, components, res.maze.barred]),
        res.maze.rows,
        sorted(res.roster.items.items()),
        res.rng.getstate(),
    )
    return hashlib.blake2b(msgspec.json.encode(state), digest_size=8).hexdigest()


def _lively(roster: Roster) -> set[int]:
    return set(esper.get_entities()) - roster.inert.keys()


def _copies(components: tuple[Any, ...]) -> tuple[Any, ...]:
    return tuple([each if is_frozen(each) else clone(each) for each in components])


def _copied(values: dict[str, Any]) -> dict[str, Any]:
    return values | deepcopy({name: values[name] for name in _COPIED}) | {"maze": copy(values["maze"])}


def _spelled(value: Any, within: tuple[int, ...] = ()) -> str:
    """Like `repr`, for whatever a mod may keep, but free of addresses and of the order of sets."""
    if value is None or isinstance(value, int | str | float | bytes | Enum):
        return ascii(value)
    if isinstance(value, type) or id(value) in within:
        return getattr(value, "__name__", "...")
    if is_dataclass(value):
        parts: Any = [getattr(value, each.name, None) for each in fields(value)]
    else:
        parts = value if isinstance(value, Collection) else getattr(value, "__dict__", ())
    within += (id(value),)
    spelled = [_spelled(part, within) for part in (parts.items() if isinstance(parts, Mapping) else parts)]
    return f"{type(value).__name__}({','.join(sorted(spelled) if isinstance(parts, Set) else spelled)})"

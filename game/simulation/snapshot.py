"""Copies a game's whole state, and puts back what differs from the copy."""

from collections.abc import Callable
from copy import copy
from dataclasses import MISSING, fields
from functools import lru_cache
from operator import attrgetter
from typing import Any, Final, NamedTuple

import esper

from components import Mover
from game.mods import Registry
from game.mods.pickling import dumps, loads
from resources import Events, Maze, Resources
from resources.catalog import clone, is_frozen
from resources.items import Items

Saved = tuple[type, Any]
"""A component's class and its copy: the component itself if frozen, its values if flat, or else a clone."""

_CONSTANT: Final = ("catalog", "levels", "world")
_MUTABLE: Final = (
    "maze",
    "rng",
    "items",
    "life",
    "pace",
    "states",
    "contacts",
    "placed",
    "commands",
    "events",
)
_IMMUTABLE: Final = [each.name for each in fields(Resources) if each.name not in _CONSTANT + _MUTABLE]
_immutable_values: Final = attrgetter(*_IMMUTABLE)


class _Copy(NamedTuple):
    values: tuple[Any, ...]
    maze: Maze
    rng: tuple[Any, ...]
    items: Items
    life: Saved
    pace: Saved
    states: list[Saved]
    contacts: frozenset[tuple[int, int]]
    placed: dict[int, int]
    events: tuple[object, ...]
    entities: dict[int, list[Saved]]
    """All but the static items, which `items` holds."""


class Snapshot:
    def __init__(self, res: Resources, registry: Registry, steps: int, identity: dict[str, str]) -> None:
        self.steps, self.identity = steps, identity
        res.end_tick()
        res.items.sync(fully=True)
        self._registry: Registry | None = registry
        self._copy: _Copy | bytes = _Copy(
            _immutable_values(res),
            copy(res.maze),
            res.rng.getstate(),
            res.items.copy(),
            _save(res.life),
            _save(res.pace),
            [_save(state) for state in res.states.values()],
            frozenset(res.contacts),
            res.placed.copy(),
            tuple(res.events),
            {entity: list(map(_save, esper.components_for_entity(entity))) for entity in res.items.dynamic},
        )

    def __getstate__(self) -> dict[str, object]:
        """Mods' classes are stored by name, and found again among the mods of the game that restores it."""
        return self.__dict__ | {"_registry": None, "_copy": self._pickled()}

    def restore(self, res: Resources, registry: Registry) -> None:
        if isinstance(self._copy, bytes) or (registry.mods and registry is not self._registry):
            self._copy, self._registry = loads(self._pickled(), registry), registry
        saved = self._copy
        assert isinstance(saved, _Copy)
        res.end_tick()
        res.items.sync(fully=True)
        if not _restore_entities(res.items, saved):
            res.items = _rebuild_entities(saved)
        for name, value in zip(_IMMUTABLE, saved.values, strict=True):
            setattr(res, name, value)
        res.maze, res.life, res.pace = copy(saved.maze), _load(saved.life), _load(saved.pace)
        res.rng.setstate(saved.rng)
        res.states = {state[0]: _load(state) for state in saved.states}
        res.contacts, res.placed, res.events = set(saved.contacts), saved.placed.copy(), Events(saved.events)

    def _pickled(self) -> bytes:
        return self._copy if isinstance(self._copy, bytes) else dumps(self._copy)


def _restore_entities(items: Items, saved: _Copy) -> bool:
    """Put back what differs. False, with nothing changed, if that would need an id that esper has let go."""
    then, now = saved.items.static, items.static
    if saved.items.last_entity != items.last_entity or saved.items.slots is not items.slots:
        return False
    changed = [] if then == now else [entity for entity in then if now.get(entity) != then[entity]]
    if not all(map(esper.entity_exists, (*changed, *saved.entities))):
        return False
    for entity in changed:
        items.replace(entity, then[entity])
    for entity, components in saved.entities.items():
        if not _restore_in_place(entity, components):
            items.replace(entity, map(_load, components))
    if len(now) + len(items.dynamic) > len(then) + len(saved.entities):
        for entity in {*now, *items.dynamic}.difference(then, saved.entities):
            items.remove(entity)
    items.mark_synced()
    items.delete_removed()
    items.appeared = saved.items.appeared[:]
    return True


def _restore_in_place(entity: int, saved: list[Saved]) -> bool:
    """Write an actor's values into the components that it has, which keeps esper's cached queries."""
    components: tuple[Any, ...] = esper.components_for_entity(entity)
    if len(components) != len(saved) or not esper.has_component(entity, Mover):
        return False
    for component, (kind, values) in zip(components, saved, strict=True):
        if component is values:
            continue
        flat = _flat(kind)
        if not flat or type(component) is not kind:
            return False
        if flat.read(component) != values:
            flat.write(component, values)
    return True


def _rebuild_entities(saved: _Copy) -> Items:
    """esper cannot be told which id to give, so this makes every one in turn and deletes the gaps."""
    esper.clear_database()
    items, static, slots = Items(), saved.items.static, saved.items.slots
    for entity in range(1, saved.items.last_entity + 1):
        if entity in static:
            esper.create_entity(*static[entity])
        elif entity in saved.entities:
            esper.create_entity(*map(_load, saved.entities[entity]))
        elif esper.create_entity() not in slots:
            esper.delete_entity(entity, immediate=True)
    items.load(saved.items)
    items.mark_synced()
    return items


class _Flat(NamedTuple):
    """How to copy one of our own components, all of whose fields are immutable."""

    names: tuple[str, ...]
    read: Callable[[Any], tuple[Any, ...]]

    def write(self, component: object, values: tuple[Any, ...]) -> None:
        for name, value in zip(self.names, values, strict=True):
            setattr(component, name, value)


@lru_cache(maxsize=512)
def _flat(kind: type) -> _Flat | None:
    if not kind.__module__.startswith(("components.", "resources.")) or is_frozen(kind):
        return None
    names = tuple(each.name for each in fields(kind))
    plain = len(names) > 1 and all(each.default_factory is MISSING for each in fields(kind))
    return _Flat(names, attrgetter(*names)) if plain else None


def _save(component: Any) -> Saved:
    kind: type = type(component)
    if flat := _flat(kind):
        return kind, flat.read(component)
    return kind, component if is_frozen(kind) else clone(component)


def _load(saved: Saved) -> Any:
    kind, values = saved
    if flat := _flat(kind):
        component: object = object.__new__(kind)
        flat.write(component, values)
        return component
    return values if is_frozen(kind) else clone(values)

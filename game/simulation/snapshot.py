"""Copies a game's whole state, and puts back what differs from the copy."""

from dataclasses import fields
from operator import attrgetter
from typing import Any, Final, NamedTuple

import esper

from components import Mover
from game.mods import Registry
from game.mods.pickling import dumps, loads
from game.simulation.copying import Saved, load, load_into, save, set_fields
from resources import Events, Maze, Resources
from resources.items import Items, SavedItems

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
    items: SavedItems
    states: Saved
    """`life`, `pace`, then the mods' own."""
    contacts: frozenset[tuple[int, int]]
    placed: dict[int, int]
    events: tuple[object, ...]
    entities: dict[int, Saved]
    """All but the static items, which `items` holds."""


class Snapshot:
    def __init__(self, res: Resources, registry: Registry, steps: int, identity: dict[str, str]) -> None:
        self.steps, self.identity = steps, identity
        res.end_tick(fully=True)
        self._registry: Registry | None = registry
        self._copy: _Copy | bytes = _Copy(
            _immutable_values(res),
            res.maze.copy(),
            res.rng.getstate(),
            res.items.save(),
            save(_states(res)),
            frozenset(res.contacts),
            res.placed.copy(),
            tuple(res.events),
            {entity: save(esper.components_for_entity(entity)) for entity in res.items.dynamic},
        )

    def __getstate__(self) -> dict[str, object]:
        """Mods' classes are stored by name, and found again among the mods of the game that restores it."""
        return self.__dict__ | {"_registry": None, "_copy": self._pickled()}

    def restore(self, res: Resources, registry: Registry) -> None:
        if isinstance(self._copy, bytes) or (registry.mods and registry is not self._registry):
            self._copy, self._registry = loads(self._pickled(), registry), registry
        saved = self._copy
        assert isinstance(saved, _Copy)
        res.end_tick(fully=True)
        if not _restore_entities(res.items, saved):
            res.items = _rebuild_entities(saved)
        set_fields(res, _IMMUTABLE, saved.values)
        res.maze = saved.maze.copy()
        res.rng.setstate(saved.rng)
        if not load_into(_states(res), saved.states):
            res.life, res.pace, *states = load(saved.states)
            res.states = {type(state): state for state in states}
        res.contacts, res.placed, res.events = set(saved.contacts), saved.placed.copy(), Events(saved.events)

    def _pickled(self) -> bytes:
        return self._copy if isinstance(self._copy, bytes) else dumps(self._copy)


def _states(res: Resources) -> tuple[object, ...]:
    return res.life, res.pace, *res.states.values()


def _restore_entities(items: Items, saved: _Copy) -> bool:
    """Put back what differs. False, with nothing changed, if that would need an id that esper has let go."""
    then = saved.items
    if then.last_entity != items.last_entity or then.slots is not items.slots:
        return False
    changed = items.differences(then)
    if not all(map(esper.entity_exists, (*changed, *saved.entities))):
        return False
    for entity, components in saved.entities.items():
        # An actor takes its values in place, which keeps esper's cached queries.
        if not load_into(esper.components_for_entity(entity), components, esper.has_component(entity, Mover)):
            changed.add(entity)
    for entity in changed:
        if entity in then.static or entity in saved.entities:
            items.replace(entity, then.static.get(entity) or load(saved.entities[entity]))
        else:
            items.remove(entity)
    if changed:
        items.mark_synced()
        items.delete_removed()
    items.mark_restored(then)
    return True


def _rebuild_entities(saved: _Copy) -> Items:
    """esper cannot be told which id to give, so this makes every one in turn and deletes the gaps."""
    esper.clear_database()
    items, static, slots = Items(), saved.items.static, saved.items.slots
    for entity in range(1, saved.items.last_entity + 1):
        if entity in static:
            esper.create_entity(*static[entity])
        elif entity in saved.entities:
            esper.create_entity(*load(saved.entities[entity]))
        elif esper.create_entity() not in slots:
            esper.delete_entity(entity, immediate=True)
    items.load(saved.items)
    return items

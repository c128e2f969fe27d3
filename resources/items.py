"""Items by tile: the only index beside esper. A query over thousands of dots in each tick would be too slow.

`res.spawn`, `res.remove` and `res.teleport` keep it up to date. `sync` catches up with what has been done
straight through esper.
"""

from collections.abc import Iterable, Sequence
from itertools import chain, islice
from typing import Any, Final, NamedTuple

import esper

from components import NEEDED_TAGS, Collectible, Mover, Needed, Position, Tile
from resources.catalog import Prefab, is_frozen

Components = tuple[Any, ...]

_CHECKS_PER_TICK: Final = 2500
"""So that a tick in a huge maze is not slowed by a mod's `add_component`."""


class _Unused:
    """No entity has this. esper returns the same empty list for it until its database changes."""


class SavedItems(NamedTuple):
    static: dict[int, Components]
    dynamic: frozenset[int]
    appeared: list[int]
    slots: frozenset[int]
    recycles: bool
    last_entity: int
    edition: object


class Items:
    def __init__(self) -> None:
        """Indexes the current esper world."""
        self.by_tile: dict[Tile, tuple[int, ...]] = {}
        self.needed: set[int] = set()
        """The dots: what must be eaten to clear the maze."""
        self.static: dict[int, Components] = {}
        """The items whose components are all frozen. Snapshots share these instead of copying them."""
        self.dynamic: set[int] = set()
        """All other entities."""
        self.slots: frozenset[int] = frozenset()
        """The ids of the maze's own items. One that is removed stays in esper with no components, because
        esper cannot bring back a deleted id, and `restore` would have to rebuild the world."""
        self.recycles = False
        """Every entity's id is a slot and is used again, so that an endless game does not grow."""
        self.last_entity = 0
        """The highest id that esper has given out."""
        self.row_changes = 0
        """Counts the times that an item has come to a tile, left it or changed."""
        self._row_changed_at: dict[int, int] = {}
        self.appeared: list[int] = []
        """Items that have come to a tile since collision last emptied this."""
        self.removed: set[int] = set()
        """Entities that have left the game, and will be deleted when the tick ends."""
        self.revision = 0
        """Rises whenever any entity or component has come or gone."""
        self.changed_kinds: set[type] = {object}
        """The classes of those components, since this was last emptied. `object` stands for any."""
        self._tile_of: dict[int, Tile] = {}
        self._unchecked = self._next = 0
        """How many ids are due for a check, and the first of them."""
        self._seen: object = None
        self._edition = object()
        """Replaced when a static item is made or changed. Within an edition they are only removed."""
        self._saved: SavedItems | None = None
        self._saved_at = 0
        self._find_new(max(esper.get_entities(), default=0))
        self.mark_synced()
        self.appeared.clear()

    def create(self, components: Components) -> int:
        """Make any entity."""
        self._note_changes()
        self.changed_kinds.update(map(type, components))
        if self.recycles and (free := self._free_slots()):
            self.replace(entity := free[-1], components)
        else:
            self.last_entity = entity = esper.create_entity(*components)
            self.refresh(entity)
            if self.recycles:
                self.slots |= {entity}
        self.mark_synced()
        return entity

    def scatter(self, prefab: Prefab, tiles: Sequence[Tile]) -> list[int]:
        """Make many of the maze's own items, in the slots of removed ones where there are any."""
        if not prefab.is_static:
            return [self.create((Position(*tile), *prefab.build())) for tile in tiles]
        self._note_changes()
        self.changed_kinds.add(object)
        free = self._free_slots()
        entities = []
        for tile in tiles:
            components = (Position(*tile), *prefab.components)
            if free:
                self.replace(entity := free.pop(), components)
            else:
                self.last_entity = entity = esper.create_entity(*components)
                self.static[entity] = components
                self._add(entity, tile)
            entities.append(entity)
        self.slots, self._edition = self.slots.union(entities), object()
        if is_needed(prefab.components):
            self.needed.update(entities)
        self.mark_synced()
        return entities

    def replace(self, entity: int, components: Iterable[Any]) -> None:
        """Give an entity these components in place of all that it has."""
        self._strip(entity)
        for component in components:
            esper.add_component(entity, component)
            self.changed_kinds.add(type(component))
        self.refresh(entity)

    def add_component(self, entity: int, component: object) -> None:
        """As esper's own, but no other entity then needs a check."""
        self._note_changes()
        esper.add_component(entity, component)
        self.changed_kinds.add(type(component))
        self.refresh(entity)
        self.mark_synced()

    def remove(self, entity: int) -> None:
        self.removed.add(entity)
        self._drop(entity)

    def delete_removed(self) -> None:
        self._note_changes()
        removed, self.removed = sorted(self.removed), set()
        for entity in removed:
            if entity in self.slots and esper.entity_exists(entity):
                self._strip(entity)
                self.static.pop(entity, None)
                self.dynamic.discard(entity)
            elif esper.entity_exists(entity):
                self.changed_kinds.update(map(type, esper.components_for_entity(entity)))
                esper.delete_entity(entity, immediate=True)
                self.refresh(entity)
        self.mark_synced()

    def refresh(self, entity: int) -> None:
        """Index one entity as it is in esper now."""
        self.revision += 1
        was_at = self._tile_of.get(entity)
        self._drop(entity)
        self.static.pop(entity, None)
        self.dynamic.discard(entity)
        components: Components = esper.components_for_entity(entity) if esper.entity_exists(entity) else ()
        position = esper.try_component(entity, Position) if components else None
        if position and not esper.has_component(entity, Mover) and entity not in self.removed:
            self._add(entity, position.tile)
            if position.tile != was_at:
                self.appeared.append(entity)
            if is_needed(components):
                self.needed.add(entity)
            if all(is_frozen(each) for each in components if each is not position):
                self.static[entity], self._edition = components, object()
                return
        if components:
            self.dynamic.add(entity)

    def sync(self, fully: bool = False) -> bool:
        """Catch up with direct calls to esper, and say whether there were any lately.

        In a huge maze the static items are checked in turn, over several ticks, unless `fully`.
        """
        if esper.get_component(_Unused) is not self._seen:
            self._note_changes()
        if not self._unchecked:
            return False
        count = self._unchecked if fully else min(self._unchecked, _CHECKS_PER_TICK)
        ids = self.last_entity + 1
        self.check(islice(chain(range(self._next, ids), range(self._next)), count))
        self._next, self._unchecked = (self._next + count) % ids, self._unchecked - count
        if not self._unchecked:
            self._find_new(max(esper.get_entities(), default=0))
        return True

    def check(self, entities: Iterable[int]) -> None:
        """Refresh the static items among these that have changed."""
        static, exists, components_of = self.static, esper.entity_exists, esper.components_for_entity
        for entity in entities:
            if entity in static and (not exists(entity) or components_of(entity) != static[entity]):
                self.refresh(entity)

    def tile_of(self, item: int) -> Tile:
        return self._tile_of[item]

    def rows_changed_since(self, row_changes: int) -> list[int]:
        return [y for y, count in self._row_changed_at.items() if count > row_changes]

    def mark_synced(self) -> None:
        """Say that the index knows of all that has changed in esper."""
        self._seen = esper.get_component(_Unused)
        self.revision += 1

    def save(self) -> SavedItems:
        """For a snapshot. It is shared by all that are taken until something changes."""
        saved = self._saved
        if not saved or self._saved_at != self.revision or saved.appeared != self.appeared:
            saved = SavedItems(
                self.static.copy(), frozenset(self.dynamic), self.appeared[:],
                self.slots, self.recycles, self.last_entity, self._edition,
            )  # fmt: skip
            self._saved, self._saved_at = saved, self.revision
        return saved

    def differences(self, saved: SavedItems) -> set[int]:
        """The entities that only one of the two has, and the static items that are not the same in both."""
        if saved is self._saved and self._saved_at == self.revision:
            return set()
        ours, theirs = self.static, saved.static
        changed = (ours.keys() ^ theirs.keys()) | (self.dynamic ^ saved.dynamic)
        if saved.edition is not self._edition:
            changed.update(entity for entity in ours if ours[entity] != theirs.get(entity))
        return changed

    def mark_restored(self, saved: SavedItems) -> None:
        """Say that the entities are again as they were."""
        self.appeared, self._edition = saved.appeared[:], saved.edition
        self._saved, self._saved_at = saved, self.revision

    def load(self, saved: SavedItems) -> None:
        """Fill an empty index, for a world that has been rebuilt from a snapshot."""
        self.static = saved.static.copy()
        self.needed = {entity for entity, components in saved.static.items() if is_needed(components)}
        self.slots, self.recycles, self.last_entity = saved.slots, saved.recycles, saved.last_entity
        for entity in saved.static:
            self._add(entity, esper.component_for_entity(entity, Position).tile)
        for entity in saved.dynamic:
            self.refresh(entity)
        self.mark_synced()
        self.mark_restored(saved)

    def _note_changes(self) -> None:
        """Refresh the few entities that are not static, and make all the rest due for a check."""
        if esper.get_component(_Unused) is self._seen:
            return
        self.mark_synced()
        self.changed_kinds.add(object)
        while esper.entity_exists(self.last_entity + 1):
            self._find_new(self.last_entity + 1)
        movers = {entity for entity, _ in esper.get_component(Mover)}
        for entity in sorted((self.dynamic ^ movers) | (self._tile_of.keys() & movers)):
            self.refresh(entity)
        self._unchecked = self.last_entity + 1

    def _strip(self, entity: int) -> None:
        components: Components = esper.components_for_entity(entity)
        for kind in map(type, components):
            esper.remove_component(entity, kind)
            self.changed_kinds.add(kind)

    def _free_slots(self) -> list[int]:
        """The lowest last."""
        return sorted(self.slots.difference(self.static, self.dynamic), reverse=True)

    def _find_new(self, last: int) -> None:
        for entity in range(self.last_entity + 1, last + 1):
            self.refresh(entity)
        self.last_entity = max(self.last_entity, last)

    def _add(self, entity: int, tile: Tile) -> None:
        self._tile_of[entity] = tile
        stack = self.by_tile.get(tile)
        self.by_tile[tile] = tuple(sorted((*stack, entity))) if stack else (entity,)
        self.row_changes = self._row_changed_at[tile[1]] = self.row_changes + 1

    def _drop(self, entity: int) -> None:
        if (tile := self._tile_of.pop(entity, None)) is not None:
            if len(stack := self.by_tile.pop(tile)) > 1:
                self.by_tile[tile] = tuple([item for item in stack if item != entity])
            self.needed.discard(entity)
            self.row_changes = self._row_changed_at[tile[1]] = self.row_changes + 1


def is_needed(components: Components) -> bool:
    for each in components:
        if type(each) is Needed or (type(each) is Collectible and each.tag in NEEDED_TAGS):
            return True
    return False

"""Who and what is in the maze: an index over esper's entities, in a fixed order.

esper drops every cached query whenever an entity comes or goes, which here is each time a dot is eaten, and
its order depends on history. The roster holds the few lists that systems need instead. It notices when a mod
has used esper directly, and catches up at the end of that tick.
"""

from collections.abc import Sequence
from typing import Any

import esper

from components import NEEDED_TAGS, Collectible, Ghost, Mover, Player, Position, Temper, Tile
from resources.catalog import Prefab, is_frozen

MoverRow = tuple[int, Position, Mover]
PlayerRow = tuple[int, Player, Position, Mover]
GhostRow = tuple[int, Ghost, Position, Mover]


class _Nothing:
    """No entity has this. esper returns a new empty list for it whenever anything has changed."""


class Roster:
    def __init__(self, width: int) -> None:
        self._width = width
        self._removed: list[int] = []
        self.changed_rows: set[int] = set()
        """Rows whose items have changed since whoever draws them last emptied this."""
        self.new_items: list[int] = []
        """Items that have appeared since collision last emptied this."""
        self.last_entity = 0
        """The highest id that esper has given out."""
        self._cell_of: dict[int, int] = {}
        self.reindex()

    def reindex(self) -> None:
        """Read everything afresh from esper."""
        before = self._cell_of
        self.movers: list[MoverRow] = []
        self.players: list[PlayerRow] = []
        self.ghosts: list[GhostRow] = []
        self.leaders: list[GhostRow] = []
        """The ghosts whose `Temper` leads."""
        self.others: list[MoverRow] = []
        """The movers that are not ghosts."""
        self.items: dict[int, tuple[int, ...]] = {}
        """The entities that lie still in each cell."""
        self.needed: set[int] = set()
        """Those that must be eaten to clear the maze."""
        self.inert: dict[int, tuple[Any, ...]] = {}
        """The components of items in which nothing can change, which snapshots need not copy."""
        self._cell_of = {}
        for entity, position in sorted(esper.get_component(Position)):
            components: tuple[Any, ...] = esper.components_for_entity(entity)
            if esper.has_component(entity, Mover):
                self._add_mover(entity, position)
            else:
                inert = all(is_frozen(each) for each in components if each is not position)
                self._add_item(entity, position, _is_needed(esper.try_component(entity, Collectible)))
                if inert:
                    self.inert[entity] = components
        self.changed_rows.update(cell // self._width for cell in (*before.values(), *self.items))
        self.new_items += [item for item, cell in self._cell_of.items() if before.get(item) != cell]
        self.last_entity = max(self.last_entity, max(esper.get_entities(), default=0))
        self._stale = False
        self._witness = esper.get_component(_Nothing)

    def create(self, prefab: Prefab, tiles: Sequence[Tile]) -> list[int]:
        self._notice()
        moves, needed, inert = prefab.get(Mover), _is_needed(prefab.get(Collectible)), prefab.is_inert
        made = []
        for x, y in tiles:
            components = (Position(x, y), *prefab.build())
            made.append(entity := esper.create_entity(*components))
            if moves:
                self._add_mover(entity, components[0])
                continue
            self._add_item(entity, components[0], needed)
            self.changed_rows.add(y)
            if inert:
                self.inert[entity] = components
        if not moves:
            self.new_items += made
        self.last_entity = made[-1]
        self._witness = esper.get_component(_Nothing)
        return made

    def attach(self, entity: int, component: Any) -> None:
        """Give an actor a component that the roster does not index, without the cost of catching up."""
        self._notice()
        esper.add_component(entity, component)
        self._witness = esper.get_component(_Nothing)

    def remove(self, entity: int) -> None:
        """Out of the maze now; out of esper when the tick ends, so that its events can still be read."""
        self._removed.append(entity)
        if entity in self._cell_of:
            self._drop_item(entity)
            return
        # New lists, because a system may be looping over the old ones.
        self.movers = [row for row in self.movers if row[0] != entity]
        self.others = [row for row in self.others if row[0] != entity]
        self.players = [row for row in self.players if row[0] != entity]
        self.ghosts = [row for row in self.ghosts if row[0] != entity]
        self.leaders = [row for row in self.leaders if row[0] != entity]

    def is_removed(self, entity: int) -> bool:
        return entity in self._removed or not esper.entity_exists(entity)

    def move_item(self, entity: int, tile: Tile) -> None:
        needed = entity in self.needed
        self._drop_item(entity)
        position = Position(*tile)  # a new one, because a snapshot may hold the old
        self.attach(entity, position)
        self._add_item(entity, position, needed)
        cell = self._cell_of[entity]
        self.items[cell] = tuple(sorted(self.items[cell]))
        self.changed_rows.add(position.y)
        self.new_items.append(entity)

    def arriving(self) -> list[GhostRow]:
        """The ghosts that will pass a tile centre in this tick, and so must decide where to go."""
        rows = []
        for row in self.ghosts:
            offset = row[2].offset
            if offset <= 0 and -100 * offset < row[3].speed * row[3].boost:
                rows.append(row)
        return rows

    def settle(self) -> None:
        """End the tick."""
        esper.clear_dead_entities()
        stale = self._stale or esper.get_component(_Nothing) is not self._witness
        if self._removed:
            for entity in self._removed:
                if esper.entity_exists(entity):
                    esper.delete_entity(entity, immediate=True)
            self._removed.clear()
            self._witness = esper.get_component(_Nothing)
        if stale:
            self.reindex()

    def _notice(self) -> None:
        self._stale |= esper.get_component(_Nothing) is not self._witness

    def _add_mover(self, entity: int, position: Position) -> None:
        mover = esper.component_for_entity(entity, Mover)
        self.movers = [*self.movers, (entity, position, mover)]
        if ghost := esper.try_component(entity, Ghost):
            self.ghosts = [*self.ghosts, (entity, ghost, position, mover)]
            if (temper := esper.try_component(entity, Temper)) and temper.leads:
                self.leaders = [*self.leaders, self.ghosts[-1]]
            return
        self.others = [*self.others, (entity, position, mover)]
        if player := esper.try_component(entity, Player):
            self.players = [*self.players, (entity, player, position, mover)]

    def _add_item(self, entity: int, position: Position, needed: bool) -> None:
        cell = self._cell_of[entity] = position.y * self._width + position.x
        self.items[cell] = (*self.items[cell], entity) if cell in self.items else (entity,)
        if needed:
            self.needed.add(entity)

    def _drop_item(self, entity: int) -> None:
        cell = self._cell_of.pop(entity)
        if len(lying := self.items.pop(cell)) > 1:
            self.items[cell] = tuple(item for item in lying if item != entity)
        self.needed.discard(entity)
        self.inert.pop(entity, None)
        self.changed_rows.add(cell // self._width)


def _is_needed(collectible: Collectible | None) -> bool:
    return collectible is not None and collectible.tag in NEEDED_TAGS

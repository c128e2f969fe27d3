"""Whoever arrives on a tile touches what is there."""

import esper

from components import Entered, Ghost, Mover, Position, Tile, Touched
from resources import Resources

Arrivals = dict[int, Tile | None]
"""The movers that have come to a tile in this tick, each with the tile that it walked from."""


class CollisionSystem(esper.Processor):
    def process(self, res: Resources) -> None:
        if not (res.events or res.placed or res.items.appeared or res.contacts):
            return
        arrivals: Arrivals = {}
        for event in res.events:
            if type(event) is Entered:
                arrivals[event.mover] = event.previous
        if res.placed:
            arrivals = dict(sorted((arrivals | dict.fromkeys(res.placed)).items()))
        if res.items.appeared:
            _touch_new_items(res, arrivals)
        _touch_items(res, arrivals)
        contacts = _contacts(res, arrivals)
        if contacts:
            for first, second in sorted(contacts - res.contacts):
                res.events.emit(Touched(first, second))
                res.events.emit(Touched(second, first))
        res.contacts = contacts


def _touch_new_items(res: Resources, arrivals: Arrivals) -> None:
    """An item that appears under a mover touches it too."""
    appeared = set(res.items.appeared)
    res.items.appeared.clear()
    for entity, position, _ in res.query(Position, Mover):
        for item in res.items_at(position.tile):
            if item in appeared and entity not in arrivals:
                res.events.emit(Touched(entity, item))


def _touch_items(res: Resources, arrivals: Arrivals) -> None:
    for entity in arrivals:
        position, landed_on = esper.try_component(entity, Position), res.placed.pop(entity, 0)
        if position and entity not in res.items.removed:
            for item in res.items.by_tile.get((position.x, position.y), ()):
                if item != landed_on:
                    res.events.emit(Touched(entity, item))


def _contacts(res: Resources, arrivals: Arrivals) -> set[tuple[int, int]]:
    """Two movers are in contact while they share a tile, and in the tick in which they swap tiles."""
    movers = esper.get_components(Position, Mover)
    tiles = {(position.x, position.y) for _, (position, _) in movers}
    if len(tiles) == len(movers) and tiles.isdisjoint(arrivals.values()):
        return set()
    contacts = set()
    for entity, (position, _) in movers:
        if esper.has_component(entity, Ghost):  # ghosts do not touch each other
            continue
        tile, previous = (position.x, position.y), arrivals.get(entity)
        for other, (there, _) in movers:
            its_tile = there.x, there.y
            if (its_tile == tile and other != entity) or (
                its_tile == previous and arrivals.get(other) == tile
            ):
                contacts.add((min(entity, other), max(entity, other)))
    return set(filter(res.items.removed.isdisjoint, contacts))

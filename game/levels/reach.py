"""Where the players can get to in a maze with gates, portals or currents."""

from collections.abc import Sequence
from typing import TypeVar

from components import Asleep, Current, Freeze, Gate, Key, Portal, Shield, Tile
from game.levels.round_map import RoundMap
from resources import Prefab

T = TypeVar("T")


def is_element(prefab: Prefab) -> bool:
    """Whether it is one of the game's own whose effect on reach is known here."""
    return prefab.name.find(":") < 1 and any(
        map(prefab.get, (Gate, Key, Portal, Current, Freeze, Shield, Asleep))
    )


def stranded_dots(made: RoundMap, alone: bool = False) -> list[Tile]:
    """Those that no player can reach; with `alone`, those that the first player cannot."""
    starts = [tile for _, tile in made.starts][: 1 if alone else None]
    if any(prefab.get(kind) for prefab, _ in made.items for kind in (Gate, Portal, Current)):
        reached = reachable(made, starts)
        return [tile for tile in made.dots if tile not in reached]
    maze = made.maze()
    field = maze.graph().region(maze.cell(starts[0])).cells if alone else made.layout.field
    return [tile for tile in made.dots if maze.cell(tile) not in field]


def reachable(made: RoundMap, starts: Sequence[Tile] = ()) -> set[Tile]:
    """Through portals, with the currents, and through each gate once its key has been reached."""
    maze = made.maze()
    gates, keys = dict(_placed(made, Gate)), dict(_placed(made, Key))
    portals = dict(_placed(made, Portal))
    for tile, current in _placed(made, Current):
        maze.bar(tile, current.way.opposite)
        maze.bar(maze.beside(tile, current.way), current.way.opposite)
    channels: dict[int, list[Tile]] = {}
    for tile, portal in portals.items():
        channels.setdefault(portal.channel, []).append(tile)

    keys_held: set[int] = set()
    shut_gates: dict[int, list[Tile]] = {}
    reached: set[Tile] = set()
    frontier = list(starts) or [tile for _, tile in made.starts]
    while frontier:
        tile = frontier.pop()
        if tile in reached:
            continue
        if (gate := gates.get(tile)) and gate.number not in keys_held:
            shut_gates.setdefault(gate.number, []).append(tile)
            continue
        reached.add(tile)
        frontier += [maze.beside(tile, way) for way in maze.exits(tile)]
        if key := keys.get(tile):
            keys_held.add(key.number)
            frontier += shut_gates.pop(key.number, [])
        if tile in portals:
            frontier += channels.pop(portals[tile].channel, [])
    return reached


def _placed(made: RoundMap, kind: type[T]) -> list[tuple[Tile, T]]:
    """Each item's component of this kind, with its tile."""
    return [(tile, found) for prefab, tiles in made.items if (found := prefab.get(kind)) for tile in tiles]

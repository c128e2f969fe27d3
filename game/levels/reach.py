"""Where the players can get to in a maze with gates, portals or currents."""

from collections.abc import Sequence

from components import Asleep, Current, Freeze, Gate, Key, Portal, Shield, Tile
from game.levels.round_map import RoundMap
from resources import Prefab


def is_element(prefab: Prefab) -> bool:
    """Whether it is one of the game's own whose effect on reach is known here."""
    return prefab.name.find(":") < 1 and any(
        map(prefab.get, (Gate, Key, Portal, Current, Freeze, Shield, Asleep))
    )


def stranded_dots(made: RoundMap, alone: bool = False) -> list[Tile]:
    """Those that no player can reach, or, if he plays `alone`, the first cannot."""
    starts = [tile for _, tile in made.starts][: 1 if alone else None]
    if any(prefab.get(kind) for prefab, _ in made.items for kind in (Gate, Portal, Current)):
        reached = reachable(made, starts)
        return [tile for tile in made.dots if tile not in reached]
    maze = made.maze()
    field = maze.graph().region(maze.cell(starts[0])).cells if alone else made.layout.field
    return [(x, y) for x, y in made.dots if y * maze.width + x not in field]


def reachable(made: RoundMap, starts: Sequence[Tile] = ()) -> set[Tile]:
    """Through portals, with the currents, and through each gate once its key has been reached."""
    maze = made.maze()
    things = {tile: prefab for prefab, tiles in made.items for tile in tiles}
    portals: dict[int, list[Tile]] = {}
    for tile, prefab in things.items():
        if portal := prefab.get(Portal):
            portals.setdefault(portal.channel, []).append(tile)
        if current := prefab.get(Current):
            maze.bar(tile, current.way.opposite)
            maze.bar(maze.beside(tile, current.way), current.way.opposite)
    keys: set[int] = set()
    waiting: dict[int, list[Tile]] = {}
    reached: set[Tile] = set()
    front = list(starts) or [tile for _, tile in made.starts]
    while front:
        tile = front.pop()
        thing = things.get(tile)
        if tile in reached:
            continue
        if thing and (gate := thing.get(Gate)) and gate.number not in keys:
            waiting.setdefault(gate.number, []).append(tile)
            continue
        reached.add(tile)
        front += [maze.beside(tile, way) for way in maze.exits(tile)]
        if thing and (key := thing.get(Key)):
            keys.add(key.number)
            front += waiting.pop(key.number, [])
        if thing and (portal := thing.get(Portal)):
            front += portals.pop(portal.channel, [])
    return reached

"""Decide which `?` tiles may be dug: those that can be joined to the player without breaking into a house."""

from game.levels.generate.grid import FLOOR, ROCK, WALL, Grid

PASSABLE = frozenset((FLOOR, ROCK))


def mark_region(grid: Grid, plan: tuple[str, ...]) -> int | None:
    """Turn all that is out of the player's reach into wall. Return a tile within it, if there is one."""
    glyphs = {
        grid.at(x, y): glyph for y, row in enumerate(plan) for x, glyph in enumerate(row) if glyph in "PG-.o"
    }
    player = next((tile for tile, glyph in glyphs.items() if glyph == "P"), None)
    doors = [tile for tile, glyph in glyphs.items() if glyph == "-"]
    if player is not None and grid.rim:
        _join_along_rim(grid, player)
    region = _region(grid, player)
    if houses := _leaky_houses(grid, glyphs, doors, region):
        for tile in houses:
            for step in grid.steps:
                if grid.tiles[tile + step] == ROCK:
                    grid.tiles[tile + step] = WALL
        region = _region(grid, player)

    rows = (region[grid.at(0, y) : grid.at(grid.width, y)] for y in range(grid.height))
    sealed = [tile for tile, kind in enumerate(grid.tiles) if not region[tile] and kind != WALL]
    grid.mirrored &= all(row == row[::-1] for row in rows)
    doorsteps = [
        door + step
        for door in doors
        for step in grid.steps
        if grid.tiles[door - step] == FLOOR and grid.tiles[door + step] == ROCK and region[door + step]
    ]
    for tile in sealed:
        grid.tiles[tile] = WALL
    for tile in doorsteps:
        grid.put(tile, FLOOR)
    if player is not None:
        return player
    return region.find(True) if True in region else None


def _join_along_rim(grid: Grid, player: int) -> None:
    """Give up as much of the outer wall as it takes to reach what it alone would cut off."""
    joined = grid.blank()
    queue = grid.flood([player], PASSABLE, joined)
    came_from: dict[int, int] = {}
    for tile in queue:
        for near in (tile + step for step in grid.steps):
            if near in grid.rim and near not in came_from and not joined[near]:
                came_from[near] = tile
                queue.append(near)
            elif grid.tiles[near] in PASSABLE and not joined[near]:
                back = tile
                while not joined[back]:
                    grid.put(back, ROCK)
                    joined[back], back = True, came_from[back]
                queue += grid.flood([near], PASSABLE, joined)


def _region(grid: Grid, player: int | None) -> bytearray:
    """Flag all that the player could reach if every `?` were dug. With no player, the largest such area."""
    region = grid.blank()
    if player is not None:
        grid.flood([player], PASSABLE, region)
        return region
    seen = grid.blank()
    areas = (grid.flood([tile], PASSABLE, seen) for tile in grid.find(ROCK) if not seen[tile])
    for tile in max(areas, key=len, default=[]):
        region[tile] = True
    return region


def _leaky_houses(grid: Grid, glyphs: dict[int, str], doors: list[int], region: bytearray) -> list[int]:
    """The floor of each house that has `?` for a wall, so that digging could get round its door.

    Of the rooms at such a door, the house is the one most crowded with ghosts that holds nothing else.
    """
    seen = grid.blank()
    rooms: list[list[int]] = []
    crowding: list[float] = []
    room_of: dict[int, int] = {}
    houses: set[int] = set()
    for door in doors:
        sides = [door + step for step in grid.steps if grid.tiles[door + step] in PASSABLE]
        if not all(region[side] for side in sides):
            continue
        floors = [side for side in sides if grid.tiles[side] == FLOOR]
        for side in floors:
            if not seen[side]:
                room = grid.flood([side], (FLOOR,), seen)
                held = [glyphs[tile] for tile in room if tile in glyphs]
                room_of.update(dict.fromkeys(room, len(rooms)))
                rooms.append(room)
                crowding.append(len(held) / len(room) if set(held) == {"G"} else 0)
        likeliest = max((room_of[side] for side in floors), key=crowding.__getitem__, default=None)
        if likeliest is not None and crowding[likeliest] and len(sides) > 1:
            houses.add(likeliest)
    return [tile for house in sorted(houses) for tile in rooms[house]]

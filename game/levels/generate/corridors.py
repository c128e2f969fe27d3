"""Dig the whole lattice, then mend it where it meets what the author drew."""

from collections import deque

from game.levels.generate.grid import DUG, FLOOR, OPEN, ROCK, Grid

LONGEST_SEARCH = 600  # tiles looked at for a way out of one dead end


def dig_corridors(grid: Grid, columns: list[int], rows: list[int], start: int) -> None:
    """Leave every open tile joined to `start`, with no dead end or 2 x 2 block that is easily avoided."""
    floor = grid.find(FLOOR)
    _fill_dead_ends(grid, _dig_lines(grid, columns, rows, floor))
    if not floor and DUG not in grid.tiles:
        grid.put(start, DUG)
        floor = [start]
    for tile in floor + floor:  # twice, as a lone tile needs two exits
        if len(grid.exits(tile)) < 2:
            _extend(grid, tile)
    if grid.tiles[start] not in OPEN:
        start = max(grid.tiles.find(DUG), grid.tiles.find(FLOOR))
    may_widen = False
    while _join(grid, start, may_widen):
        may_widen = True


def _dig_lines(grid: Grid, columns: list[int], rows: list[int], floor: list[int]) -> list[int]:
    """Dig along the lines, except where that would widen a corridor. Return where they were cut short."""
    tiles = grid.tiles
    beside_floor = {tile + step for tile in floor for step in grid.steps}
    lines = [range(grid.at(columns[0], y), grid.at(columns[-1], y) + 1) for y in rows if columns]
    lines += [range(grid.at(x, rows[0]), grid.at(x, rows[-1]) + 1, grid.stride) for x in columns if rows]
    ends = [tile for line in lines for tile in (line[0], line[-1])]
    risky = []
    for line in lines:
        for tile in line:
            if tiles[tile] == ROCK and tile not in beside_floor:
                tiles[tile] = DUG
            elif tiles[tile] != DUG:
                risky.append(tile)
    for tile in risky:
        if tiles[tile] == ROCK and not grid.would_widen(tile):
            grid.put(tile, DUG)
    return ends + [tile + step for tile in risky for step in (0, *grid.steps)]


def _fill_dead_ends(grid: Grid, suspects: list[int]) -> None:
    while suspects:
        tile = suspects.pop()
        if grid.tiles[tile] == DUG and len(exits := grid.exits(tile)) < 2:
            grid.put(tile, ROCK)
            suspects += exits


def _extend(grid: Grid, stub: int) -> None:
    """Dig from a dead end to the nearest other corridor, or else as far as the rock allows."""
    behind = grid.exits(stub)
    came_from = {stub: stub}
    queue = [stub]
    for tile in queue:
        if (tile != stub and set(grid.exits(tile)) - {stub}) or len(queue) > LONGEST_SEARCH:
            break
        for step in grid.steps:
            near = tile + step
            if grid.tiles[near] != ROCK or near in came_from or grid.would_widen(near):
                continue
            if not any(other in behind for other in grid.exits(near)):
                came_from[near] = tile
                queue.append(near)
    _dig_back(grid, tile, came_from)


def _join(grid: Grid, start: int, may_widen: bool) -> bool:
    """Dig short passages from the player's corridors to those cut off. Return whether any were cut off.

    Without `may_widen` it widens no corridor, and so may leave some for the next pass.
    """
    joined = grid.blank()
    queue = deque(grid.flood([start], OPEN, joined))
    if len(queue) == grid.tiles.count(DUG) + grid.tiles.count(FLOOR):
        return False
    came_from: dict[int, int] = {}
    while queue:
        tile = queue.popleft()
        for step in grid.steps:
            near = tile + step
            if grid.tiles[near] in OPEN and not joined[near]:
                _dig_back(grid, tile, came_from)
                queue.extendleft(grid.flood([near], OPEN, joined))
            elif (
                grid.tiles[near] == ROCK
                and near not in came_from
                and (may_widen or not grid.would_widen(near))
            ):
                came_from[near] = tile
                queue.append(near)
    return True


def _dig_back(grid: Grid, tile: int, came_from: dict[int, int]) -> None:
    """Dig the path that a search took to this tile."""
    path = []
    while grid.tiles[tile] == ROCK:
        path.append(tile)
        tile = came_from[tile]
    for tile in path:
        grid.put(tile, DUG)

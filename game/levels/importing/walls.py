"""Guesses which kinds of cell are walls, from the shapes that they make."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from typing import Final

from components import Tile
from game.levels.importing.grid import BLANK, PADDING, CellGrid

_LOOKS_SOLID: Final = re.compile(r"[#XxW%|+\u2500-\u259f■]")
_LOOKS_OPEN: Final = frozenset({BLANK, PADDING, ".", "·", "_", "0"})
_LOOKS_ALIVE: Final = frozenset("PpGgSE@")
FEW: Final = 8
"""Actors, power pellets and doors come no more often than this."""


def guess_walls(grid: CellGrid, named_walls: Collection[str], named_open: Collection[str]) -> set[str]:
    """The wall is what the border is made of, and whatever else lines the corridors."""
    rest = [cell for cell in grid.counts if cell not in named_open and cell not in named_walls]
    walls = set(named_walls) or _outer_walls(grid, rest)
    if _share(border(grid), walls) > 0.5:
        walls |= _border_kinds(grid, rest) - _LOOKS_OPEN
    rest = [cell for cell in rest if cell not in walls]
    ways = [cell for cell in [*named_open, *rest] if not _LOOKS_SOLID.fullmatch(cell)][:4]
    if not ways:
        return walls
    way = max(ways, key=lambda cell: len(largest_area(grid, {cell})) * (2 if cell in _LOOKS_OPEN else 1))
    rest = [cell for cell in rest if cell != way and cell not in _LOOKS_OPEN]
    walls |= {cell for cell in rest if _LOOKS_SOLID.fullmatch(cell) and _is_built_of(grid, cell, walls)}
    walls |= _corridor_walls(grid, way, [cell for cell in rest if cell not in walls], walls)
    return walls - {cell for cell in rest if cell in walls and _stands_alone(grid, cell, walls)}


def border(grid: CellGrid) -> list[str]:
    """The first thing met from outside, at each end of each row and column. A long gap is a tunnel."""
    met = []
    for line in (*grid.rows, *zip(*grid.rows, strict=True)):
        filled = [cell for cell in line if cell not in (BLANK, PADDING)]
        met += filled[:1] + filled[-1:]
    return met


def tiles_with(grid: CellGrid, cells: Collection[str]) -> set[Tile]:
    return {(x, y) for y, row in enumerate(grid.rows) for x, cell in enumerate(row) if cell in cells}


def areas(tiles: Iterable[Tile]) -> Iterator[list[Tile]]:
    """The tiles, in groups that join side by side."""
    left = set(tiles)
    while left:
        area = [left.pop()]
        for x, y in area:
            for near in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
                if near in left:
                    left.remove(near)
                    area.append(near)
        yield area


def largest_area(grid: CellGrid, cells: Collection[str]) -> list[Tile]:
    return max(areas(tiles_with(grid, cells)), key=lambda area: (len(area), min(area)), default=[])


def _outer_walls(grid: CellGrid, kinds: list[str]) -> set[str]:
    """The border's kinds, unless the maze has no border: then taking them for walls leaves it in pieces."""
    on_border = _border_kinds(grid, kinds)
    choices = [on_border, *({cell} for cell in kinds[:3] if {cell} != on_border)]

    def score(walls: set[str]) -> float:
        ways = {*grid.counts, PADDING} - walls
        total = sum(grid.counts.get(cell, 0) for cell in ways)
        joined = min(1.0, len(largest_area(grid, ways)) / max(1, total))
        looks = any(map(_LOOKS_SOLID.fullmatch, walls)) - bool(walls & (_LOOKS_OPEN - {"0"}))
        return joined + 0.45 * (walls is on_border) + 0.4 * looks - 0.3 * (_mean_count(grid, walls) <= 2)

    if all(map(_LOOKS_SOLID.fullmatch, on_border)) and on_border:
        return on_border
    return max(filter(None, choices), key=score, default=set())


def _share(cells: list[str], kinds: Collection[str]) -> float:
    return sum(cell in kinds for cell in cells) / max(1, len(cells))


def _mean_count(grid: CellGrid, cells: Collection[str]) -> float:
    return sum(grid.counts[cell] for cell in cells) / len(cells)


def _border_kinds(grid: CellGrid, kinds: Collection[str]) -> set[str]:
    met = Counter(border(grid))
    found = {cell for cell in kinds if 4 * met[cell] >= met.total() or 3 * met[cell] >= grid.counts[cell]}
    if any(cell not in _LOOKS_OPEN for cell in found):  # then a few of these are the mouths of tunnels
        found -= {cell for cell in found if cell in _LOOKS_OPEN and 3 * met[cell] < met.total()}
    return {cell for cell in found if not (cell in _LOOKS_ALIVE and grid.counts[cell] <= 4)}


def _is_built_of(grid: CellGrid, cell: str, walls: Collection[str]) -> bool:
    """Whether it mostly stands beside its like or a wall, as an X that marks a ghost does not."""
    own, solid = tiles_with(grid, {cell}), tiles_with(grid, {cell, *walls})
    if len(own) <= FEW:
        return len(walls) > 1 or cell == "#"
    return 2 * sum(bool(solid & _around(tile)) for tile in own) > len(own) or not cell.isalpha()


def _corridor_walls(grid: CellGrid, way: str, kinds: list[str], walls: set[str]) -> set[str]:
    """Where ways are one tile wide, the kinds that run alongside them rather than lie in them."""
    ways = tiles_with(grid, {way})
    if 5 * sum({(x + 1, y), (x, y + 1), (x + 1, y + 1)} <= ways for x, y in ways) > len(ways):
        return set()
    places: dict[str, set[Tile]] = {cell: set() for cell in kinds}
    for y, row in enumerate(grid.rows):
        for x, cell in enumerate(row):
            if cell in places:
                places[cell].add((x, y))
    corridors, ways = ways, ways | tiles_with(grid, _LOOKS_OPEN - walls)
    places = {cell: tiles for cell, tiles in places.items() if cell not in _LOOKS_ALIVE or len(tiles) > FEW}
    # A cell that occurs once is judged by the corridors alone, or a ghost in its house would pass.
    lining = {
        cell for cell, own in places.items() if _widening(own, ways if len(own) > 1 else corridors) > 0.5
    }
    common = {cell for cell in lining if grid.counts[cell] > FEW}
    if len(walls | lining) < 5 or len(walls | common) < 3:
        inner = Counter(cell for row in grid.rows[1:-1] for cell in row[1:-1])
        border_draws_all = 2 * sum(inner[cell] for cell in walls) > sum(inner[cell] for cell in common)
        return set() if border_draws_all else common
    # A kind for each shape of wall. Junctions, and the insides of thick walls, touch a way once at most.
    solid = tiles_with(grid, walls | lining)
    for cell, tiles in places.items():
        if _is_door(tiles, solid):
            lining.discard(cell)
        elif all(len(ways & _around(tile)) <= 1 for tile in tiles) and not _is_corridor(tiles, corridors):
            touching = sum(len((solid | tiles) & _around(tile)) for tile in tiles)
            lining |= {cell} if touching >= 2.5 * len(tiles) else set()
    return lining


def _is_corridor(tiles: set[Tile], corridors: set[Tile]) -> bool:
    """Whether a long run of the tiles opens off a corridor."""
    return any(len(run) > FEW and any(corridors & _around(tile) for tile in run) for run in areas(tiles))


def _stands_alone(grid: CellGrid, cell: str, walls: set[str]) -> bool:
    """Whether the cell occurs once, with three open sides, in a grid whose walls are mostly of one kind."""
    counts = [grid.counts[wall] for wall in walls]
    if grid.counts[cell] > 1 or 2 * max(counts) < sum(counts):
        return False
    return len(_around(tiles_with(grid, {cell}).pop()) & tiles_with(grid, grid.counts.keys() - walls)) >= 3


def _is_door(tiles: set[Tile], solid: set[Tile]) -> bool:
    """One or two tiles side by side, with walls at their ends and none above or below."""
    (left, top), (right, bottom) = min(tiles, default=(0, 0)), max(tiles, default=(0, 1))
    is_shut_in = {(left - 1, top), (right + 1, top)} <= solid
    return (
        top == bottom and right - left < 2 and is_shut_in and not solid & {(left, top - 1), (left, top + 1)}
    )


def _widening(tiles: set[Tile], ways: set[Tile]) -> float:
    """The share of the tiles beside a way that would make it two tiles wide, if they were open."""

    def widens(x: int, y: int) -> bool:
        squares = ({(x + dx, y), (x, y + dy), (x + dx, y + dy)} for dx in (-1, 1) for dy in (-1, 1))
        return any(square & ways and square - ways <= tiles for square in squares)

    beside = [tile for tile in tiles if ways & _around(tile)]
    return sum(widens(*tile) for tile in beside) / max(1, len(beside))


def _around(tile: Tile) -> set[Tile]:
    x, y = tile
    return {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)}

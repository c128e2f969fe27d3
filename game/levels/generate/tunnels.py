"""Open side tunnels where the plan's left and right edges are both `?`."""

import random

from game.levels.generate.grid import FLOOR, OPEN, Grid
from game.levels.generate.lattice import Lattice

ROWS_PER_TUNNEL = 8  # of the lattice, in a maze tall enough for more than two
SECOND_TUNNEL_CHANCE = 0.45
LONG_TUNNEL_CHANCE = 0.9


def tunnel_rows(plan: tuple[str, ...], lattice: Lattice) -> list[int]:
    """The rows of the lattice where a tunnel would meet a corridor at both ends."""
    grid = lattice.grid
    return [
        row
        for row, y in enumerate(lattice.rows)
        if plan[y][0] == plan[y][-1] == "?"
        and all(
            grid.exits(grid.at(edge, y)) == [grid.at(inside, y)] and grid.tiles[grid.at(inside, y)] in OPEN
            for edge, inside in ((0, 1), (grid.width - 1, grid.width - 2))
        )
    ]


def open_tunnels(lattice: Lattice, rows: list[int], rng: random.Random) -> None:
    """Open tunnels on some of these rows, spread out and away from the corners."""
    rows = rows[2:-2] if len(rows) >= 8 else rows[1:-1] or rows
    count = max(len(rows) // ROWS_PER_TUNNEL, 1 + (len(rows) >= 5 and rng.random() < SECOND_TUNNEL_CHANCE))
    for band in range(count if rows else 0):
        # Leaving out the ends of each band keeps tunnels at least three rows apart.
        start, stop = len(rows) * band // count, len(rows) * (band + 1) // count
        choices = rows[start + (band > 0) : stop - (band < count - 1)]
        _open(lattice, choices[int(rng.random() * len(choices))], long=rng.random() < LONG_TUNNEL_CHANCE)


def _open(lattice: Lattice, row: int, long: bool) -> None:
    grid, y = lattice.grid, lattice.rows[row]
    ends = ((0, 0, 1), (grid.width - 1, len(lattice.columns) - 1, -1))
    for edge, column, inward in ends:
        grid.tiles[grid.at(edge, y)] = FLOOR
        if lattice.columns and lattice.columns[column] == edge + inward:
            lattice.exits[lattice.crossing(column, row)] += 1
    for edge, column, inward in ends:
        if long and lattice.columns and lattice.columns[column] == edge + inward:
            _lengthen(lattice, lattice.crossing(column, row), inward)


def _lengthen(lattice: Lattice, mouth: int, inward: int) -> None:
    """Fuse the blocks above and below a tunnel's mouth to the frame."""
    sides = [mouth - lattice.stride, mouth + lattice.stride]
    blocks = [side + inward for side in sides]
    if (
        len(lattice.columns) > 4
        and all(lattice.free[slot] for slot in (*blocks, mouth + inward))
        and lattice.close(sides)
    ):
        lattice.take((*blocks, mouth + inward))


def clear_tunnel_dots(grid: Grid) -> None:
    """Clear our dots from each side tunnel, up to the first turning."""
    tiles = grid.tiles
    for y in range(grid.height):
        row = range(grid.at(0, y), grid.at(grid.width, y))
        if tiles[row[0]] == tiles[row[-1]] == FLOOR:
            for inwards in row, row[::-1]:
                turnings = (
                    n
                    for n, tile in enumerate(inwards)
                    if tiles[tile - grid.stride] in OPEN
                    or tiles[tile + grid.stride] in OPEN
                    or tiles[tile] not in OPEN
                )
                for tile in inwards[: next(turnings, 0)]:
                    tiles[tile] = FLOOR


def count_straight_tunnels(lattice: Lattice) -> int:
    """How many rows are open from one side of the maze to the other, which makes for a dull chase."""
    grid = lattice.grid
    blocked = {slot // lattice.stride for slot in lattice.closed}
    return sum(
        2 * row + 1 not in blocked and not grid.tiles[grid.at(0, y) : grid.at(grid.width, y)].strip(b" .")
        for row, y in enumerate(lattice.rows)
    )

"""Put a power pellet towards each corner of what was dug."""

import random

from game.levels.generate.grid import DUG, PELLET, ROCK, WALL, Grid


def place_pellets(grid: Grid, rng: random.Random) -> None:
    """Turn four dots into pellets: an upper and a lower pair, as far out to the sides as may be."""
    tiles, stride = grid.tiles, grid.stride
    if DUG not in tiles:
        return
    top, bottom = tiles.find(DUG) // stride, tiles.rfind(DUG) // stride
    middle = (top + bottom) // 2
    for rows in range(top, middle + 1), range(bottom, middle, -1):
        ideal = len(rows) * (0.1 + 0.25 * rng.random())
        for find in (tiles.find,) if grid.mirrored else (tiles.find, tiles.rfind):
            spots = []
            for depth, row in enumerate(rows):
                if (tile := find(DUG, row * stride, (row + 1) * stride)) >= 0:
                    inset = tile % stride if find == tiles.find else stride - tile % stride
                    in_side_corridor = tiles[tile - 1] in (WALL, ROCK) and tiles[tile + 1] in (WALL, ROCK)
                    spots.append((2 * inset + abs(depth - ideal) - 3 * in_side_corridor, tile))
            if spots:
                grid.put(min(spots)[1], PELLET)

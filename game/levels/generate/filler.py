"""The steps from a plan to a maze, in order."""

import random
from functools import lru_cache

from game.levels.generate.corridors import dig_corridors
from game.levels.generate.grid import Grid
from game.levels.generate.lattice import Lattice
from game.levels.generate.lines import choose_lines
from game.levels.generate.pellets import place_pellets
from game.levels.generate.pieces import lay_pieces
from game.levels.generate.region import mark_region
from game.levels.generate.slimming import slim_walls
from game.levels.generate.tunnels import count_straight_tunnels, open_tunnels, sweep_tunnels, tunnel_rows

# A small plan is ruled in several ways and gets several drafts. In a large one, luck evens out by itself.
SMALL_AREA = 2500
RULINGS = 12
DRAFTS = 16
PLAINNESS_PER_ISLAND = 0.41  # the most that a draft may have without being blemished
PLAINNESS_FLOOR = 10  # a tiny maze has so few fancy layouts that insisting would always give the same one
STRAIGHT_TUNNEL = 10  # weighed against plainness


def fill(plan: tuple[str, ...], rng: random.Random, wrap: bool = True) -> list[str]:
    """Return the plan's rows with each `?` replaced by a wall, a dot, a power pellet or floor.

    The plan is a rectangle of `#` wall, `-` door, `?` to fill, `P` player, `G` ghost, `o` power pellet and
    `.` item. Any other glyph is floor.
    """
    if not any("?" in row for row in plan):
        return list(plan)
    small = len(plan) * len(plan[0]) <= SMALL_AREA
    dug = _analyse_small(plan, wrap, int(rng.random() * RULINGS)) if small else _analyse_large(plan, wrap, 0)
    lattice = _best_draft(dug, tunnel_rows(plan, dug) if wrap else [], DRAFTS if small else 1, rng)
    lattice.build()
    slim_walls(lattice, rng)
    if wrap:
        sweep_tunnels(lattice.grid)
    if not any("o" in row for row in plan):
        place_pellets(lattice.grid, rng)
    return lattice.grid.written_over(plan)


def _analyse(plan: tuple[str, ...], wrap: bool, ruling: int) -> Lattice:
    """The plan with every corridor dug, which is the same for all seeds."""
    grid = Grid(plan, wrap)
    start = mark_region(grid, plan)
    columns, rows = choose_lines(grid, random.Random(ruling))
    if start is not None:
        dig_corridors(grid, columns, rows, start)
    return Lattice(grid, columns, rows)


_analyse_small = lru_cache(maxsize=4 * RULINGS)(_analyse)
_analyse_large = lru_cache(maxsize=2)(_analyse)


def _best_draft(dug: Lattice, tunnels: list[int], most: int, rng: random.Random) -> Lattice:
    """The first layout with no blemish, or the least blemished of the `most` that are tried."""
    allowance = max(PLAINNESS_FLOOR, PLAINNESS_PER_ISLAND * len(dug.islands) / (1 + dug.grid.mirrored))
    drafts: list[tuple[float, int, Lattice]] = []
    for _ in range(most):
        lattice = dug.copy()
        open_tunnels(lattice, tunnels, rng)
        plainness = lay_pieces(lattice, rng)
        blemishes = max(0, plainness - allowance) + STRAIGHT_TUNNEL * count_straight_tunnels(lattice)
        drafts.append((blemishes, len(drafts), lattice))
        if not blemishes:
            break
    return min(drafts)[-1]

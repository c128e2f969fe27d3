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
from game.levels.generate.tunnels import clear_tunnel_dots, count_straight_tunnels, open_tunnels, tunnel_rows

# A small plan gets several sets of lines, and several attempts at a layout. A large one needs neither.
SMALL_AREA = 2500
VARIANTS = 12
ATTEMPTS = 16
PLAINNESS_PER_ISLAND = 0.41  # the most that a layout may have without a penalty
PLAINNESS_FLOOR = 10  # a stricter limit would give a tiny maze the same layout every time
STRAIGHT_TUNNEL_PENALTY = 10  # weighed against plainness


def fill(plan: tuple[str, ...], rng: random.Random, wrap: bool = True) -> list[str]:
    """Return the plan's rows with each `?` replaced by a wall, a dot, a power pellet or floor.

    The plan is a rectangle of `#` wall, `-` door, `?` to fill, `P` player, `G` ghost, `o` power pellet and
    `.` item. Any other glyph is floor.
    """
    if not any("?" in row for row in plan):
        return list(plan)
    small = len(plan) * len(plan[0]) <= SMALL_AREA
    dug = _analyse_small(plan, wrap, int(rng.random() * VARIANTS)) if small else _analyse_large(plan, wrap, 0)
    lattice = _best_attempt(dug, tunnel_rows(plan, dug) if wrap else [], ATTEMPTS if small else 1, rng)
    lattice.build()
    slim_walls(lattice, rng)
    if wrap:
        clear_tunnel_dots(lattice.grid)
    if not any("o" in row for row in plan):
        place_pellets(lattice.grid, rng)
    return lattice.grid.written_over(plan)


def _analyse(plan: tuple[str, ...], wrap: bool, variant: int) -> Lattice:
    """The plan with every corridor dug, which is the same for all seeds."""
    grid = Grid(plan, wrap)
    start = mark_region(grid, plan)
    columns, rows = choose_lines(grid, random.Random(variant))
    if start is not None:
        dig_corridors(grid, columns, rows, start)
    return Lattice(grid, columns, rows)


_analyse_small = lru_cache(maxsize=4 * VARIANTS)(_analyse)
_analyse_large = lru_cache(maxsize=2)(_analyse)


def _best_attempt(dug: Lattice, tunnels: list[int], most: int, rng: random.Random) -> Lattice:
    """The first layout with no penalty, or the one with the lowest among the `most` that are tried."""
    allowance = max(PLAINNESS_FLOOR, PLAINNESS_PER_ISLAND * len(dug.islands) / (1 + dug.grid.mirrored))
    attempts: list[tuple[float, int, Lattice]] = []
    for _ in range(most):
        lattice = dug.copy()
        open_tunnels(lattice, tunnels, rng)
        plainness = lay_pieces(lattice, rng)
        penalty = max(0, plainness - allowance) + STRAIGHT_TUNNEL_PENALTY * count_straight_tunnels(lattice)
        attempts.append((penalty, len(attempts), lattice))
        if not penalty:
            break
    return min(attempts)[-1]

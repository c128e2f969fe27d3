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

# A small plan is ruled in several ways for variety. A large one has room for variety within one ruling.
RULINGS = 12
DRAFTS = 6
SMALL_AREA = 2500
PLAINNESS_PER_ISLAND = 0.36  # the most that a draft is allowed
STRAIGHT_TUNNEL = 10  # weighed against plainness


def fill(plan: tuple[str, ...], rng: random.Random, wrap: bool = True) -> list[str]:
    """Return the plan's rows with each `?` replaced by a wall, a dot, a power pellet or floor.

    The plan is a rectangle of `#` wall, `-` door, `?` to fill, `P` player, `G` ghost, `o` power pellet and
    `.` item. Any other glyph is floor.
    """
    if not any("?" in row for row in plan):
        return list(plan)
    small = len(plan) * len(plan[0]) <= SMALL_AREA
    dug = _analyse(plan, wrap, int(rng.random() * RULINGS) if small else 0)
    rows = tunnel_rows(plan, dug) if wrap else []
    allowance = PLAINNESS_PER_ISLAND * len(dug.islands) / (1 + dug.grid.mirrored)
    drafts = []
    for _ in range(DRAFTS if small else 1):
        lattice = dug.copy()
        open_tunnels(lattice, rows, rng)
        plainness = lay_pieces(lattice, rng)
        blemishes = max(0, plainness - allowance) + STRAIGHT_TUNNEL * count_straight_tunnels(lattice)
        drafts.append((blemishes, len(drafts), lattice))
        if not blemishes:
            break
    _, _, lattice = min(drafts)
    slim_walls(lattice, rng)
    if wrap:
        sweep_tunnels(lattice.grid)
    if not any("o" in row for row in plan):
        place_pellets(lattice.grid, rng)
    return lattice.grid.written_over(plan)


@lru_cache(maxsize=32)
def _analyse(plan: tuple[str, ...], wrap: bool, ruling: int) -> Lattice:
    """The plan with every corridor dug, which is the same for all seeds."""
    grid = Grid(plan, wrap)
    start = mark_region(grid, plan)
    columns, rows = choose_lines(grid, random.Random(ruling))
    if start is not None:
        dig_corridors(grid, columns, rows, start)
    return Lattice(grid, columns, rows)

"""Random mazes: `fill` turns a plan's `?` tiles into walls and corridors; `wild_plan` is a plan of any size.

Once per plan, `region` finds what may be dug, `lines` lays a lattice over it, `corridors` digs the whole
lattice and `lattice` notes which of those corridors may be closed again. Then, for each maze, `tunnels` opens
the sides, `pieces` fuses the blocks into the `shapes` of an arcade maze, `slimming` thins the thick ones and
`pellets` adds the power pellets. `filler` runs those steps, on the tiles of a `grid`.
"""

from game.levels.generate.filler import fill
from game.levels.generate.wild import MIN_SIZE, wild_plan

__all__ = ["MIN_SIZE", "fill", "wild_plan"]

"""Test one system alone, with no window.

world = World("#P..#", ["control", "movement"])
world.run(8, RIGHT)
assert world.tile(world.player) == (2, 0)
"""

from game.mods import import_mod
from game.testing.determinism import assert_deterministic
from game.testing.world import World

__all__ = ["World", "assert_deterministic", "import_mod"]

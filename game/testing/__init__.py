"""Test one system alone, with no window.

world = World("#P..#", ["control", "movement"])
world.run(8, RIGHT)
assert world.tile(world.player) == (2, 0)
"""

from game.mods import import_mod
from game.testing.world import World, assert_deterministic

__all__ = ["World", "assert_deterministic", "import_mod"]

"""An endless dive."""

from game import creatures
from game.mods import Mod


def setup(mod: Mod) -> None:
    creatures.setup(mod)
    mod.mode("abyss", without=["clearing"])

"""An endless dive."""

from game.mods import Mod


def setup(mod: Mod) -> None:
    mod.mode("abyss", without=["clearing"])

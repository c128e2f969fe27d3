"""The haunt mode."""

from game.mods import Mod


def setup(mod: Mod) -> None:
    mod.mode("haunt")

"""The voyage mode."""

from game.mods import Mod


def setup(mod: Mod) -> None:
    mod.mode("voyage")

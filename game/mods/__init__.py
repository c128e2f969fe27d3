"""Mods: the calls that they make (`Mod`), what those add up to (`Registry`), and finding and loading them."""

from game.mods.loading import describe_mod, find_mods, import_mod, load_mods
from game.mods.mod import Mod
from game.mods.registry import Registry

__all__ = ["Mod", "Registry", "describe_mod", "find_mods", "import_mod", "load_mods"]

"""Themes: how a level looks and which music it has. `model` is the data, and `read` loads it from TOML."""

from game.themes.model import DEFAULT, ZONES, Sprite, Theme
from game.themes.read import find_theme, read_theme, read_theme_asset

__all__ = ["DEFAULT", "ZONES", "Sprite", "Theme", "find_theme", "read_theme", "read_theme_asset"]

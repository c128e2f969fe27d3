"""Levels: reading ours and other games', writing, checking, and turning one into a round's maze.

file --read, foreign--> Level --legend--> ResolvedLevel --round_map, generate--> RoundMap --> a round in play
"""

from game.levels.loading import load_level, load_levels, user_levels
from game.levels.model import Entry, Level
from game.levels.read import parse_grid, parse_toml

__all__ = ["Entry", "Level", "load_level", "load_levels", "parse_grid", "parse_toml", "user_levels"]

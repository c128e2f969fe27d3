"""One plug-in for each way to play. Each uses only the calls that a mod can use."""

from game.modes.default import ZONES, GameMode

__all__ = ["ZONES", "GameMode"]

"""Running a game with no window: `Simulation` steps it, and `snapshot` saves and restores it."""

from game.simulation.simulation import LevelChoice, Simulation

__all__ = ["LevelChoice", "Simulation"]

"""Running a game with no window: `Simulation` steps it, and `snapshot` saves and restores it."""

from game.simulation.simulation import LevelChoice, Presses, Simulation

__all__ = ["LevelChoice", "Presses", "Simulation"]

"""The game as a Gymnasium environment: `game.gym:Mazechase-v0`. It needs the extra `mazechase[gym]`."""

import gymnasium

from game.gym.environment import MazechaseEnv
from game.gym.planes import PLANES

__all__ = ["PLANES", "MazechaseEnv"]

gymnasium.register("Mazechase-v0", entry_point="game.gym:MazechaseEnv", max_episode_steps=27_000)

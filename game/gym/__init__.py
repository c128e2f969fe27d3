"""The game as a Gymnasium environment: `game.gym:Mazechase-v0`. It needs the extra `mazechase[gym]`."""

import gymnasium

from game.gym.environment import MazechaseEnv
from game.gym.planes import PLANES

__all__ = ["PLANES", "MazechaseEnv"]

# The environment itself refuses a step before a reset, and passes `check_env`, so it needs neither wrapper.
gymnasium.register(
    "Mazechase-v0",
    entry_point="game.gym:MazechaseEnv",
    max_episode_steps=27_000,
    order_enforce=False,
    disable_env_checker=True,
)

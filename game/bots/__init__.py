"""Players that are programs. They give the same commands as a person does."""

from game.bots.bot import Bot
from game.bots.simple import Idle, Reckless, Wanderer

BOTS: dict[str, type[Bot]] = {"idle": Idle, "random": Wanderer, "reckless": Reckless}
"""From worst to best."""

__all__ = ["BOTS", "Bot"]

"""What every bot is."""

from random import Random
from typing import TYPE_CHECKING

from components import Command

if TYPE_CHECKING:
    from game.simulation import Simulation


class Bot:
    """One is made for each player of each game."""

    def __init__(self, seed: int, player: int = 0) -> None:
        self.player = player
        self.rng = Random(f"bot {seed} {player}")
        """Its own, so that a bot's choices never disturb the game's chance."""

    def command(self, simulation: "Simulation") -> Command:
        """What to press in the next step."""
        raise NotImplementedError

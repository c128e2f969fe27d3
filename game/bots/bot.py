"""What every bot is."""

from collections.abc import Sequence
from random import Random

from components import Command
from game.simulation import Simulation


class Bot:
    """One is made for each seat of each game; `player` is the seat's number."""

    def __init__(self, seed: int, player: int = 0) -> None:
        self.player = player
        self.rng = Random(f"bot {seed} {player}")
        """Its own, so that a bot's choices never disturb the game's chance."""

    def command(self, simulation: Simulation) -> Command:
        """What to press in the next step."""
        raise NotImplementedError

    def buttons(self, simulation: Simulation) -> Sequence[str]:
        """The names of the buttons to press in the next step. It is asked after `command`."""
        return ()


def presses_of(bot: Bot, seat: int, simulation: Simulation) -> list[tuple[int, str]]:
    """Its buttons, as `step` takes them. A bot may also answer with one name, or with None."""
    names = bot.buttons(simulation) or ()
    return [(seat, name) for name in ([names] if isinstance(names, str) else names)]

"""Players that are programs. They give the same commands as a person does.

The `simple` bots ignore ghosts. `casual` and `expert` go by `sight`, which holds only what is on the screen.
All find far-off dots with a `trail`. The expert's `planner` also plays out many routes against a `forecast`
of where the ghosts will go. `lookahead` is for bots that search a clone of the game.
"""

from game.bots.bot import Bot
from game.bots.casual import Casual
from game.bots.expert import Expert
from game.bots.lookahead import Choice, choose, run_to_choice
from game.bots.simple import Idle, Reckless, Wanderer

BOTS: dict[str, type[Bot]] = {
    "idle": Idle,
    "random": Wanderer,
    "reckless": Reckless,
    "casual": Casual,
    "expert": Expert,
}
"""From worst to best."""

__all__ = ["BOTS", "Bot", "Choice", "choose", "run_to_choice"]

"""Has `expert` play the daily dive on many dates, to check that each twist can be played.

python -m benchmarks.dives [DAYS]
"""

import datetime
import sys
from collections import defaultdict
from typing import Final

from components import TICKS_PER_SECOND
from game.mods import load_mods
from game.progress.daily import DailyDive
from game.simulation import Simulation

_FIRST: Final = datetime.date(2027, 1, 1)
_MOST_STEPS: Final = 15 * 60 * TICKS_PER_SECOND


def main(days: int) -> int:
    """Prints the rounds cleared on each date. Fails if a game does not end, or a twist is never cleared."""
    registry, cleared, unfinished = load_mods(), defaultdict[str, list[int]](list), 0
    for day in range(days):
        dive = DailyDive(_FIRST + datetime.timedelta(day))
        with Simulation(dive.level(registry), seed=dive.seed, registry=registry) as game:
            bot = registry.bots["expert"](dive.seed)
            while not game.over and game.steps < _MOST_STEPS:
                game.step([bot.command(game)])
            cleared[dive.twist.name].append(game.res.round - (game.outcome != "won"))
            unfinished += not game.over
    for name, rounds in sorted(cleared.items()):
        print(f"{name:18}", *rounds)
    print(f"{unfinished} games did not end")
    return int(unfinished > 0 or not all(map(any, cleared.values())))


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 48))

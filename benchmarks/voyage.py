"""How the bots fare on each stage of the voyage, as the table in docs/voyage.md.

    python -m benchmarks.voyage [GAMES [STAGE...]]

A stage uses no chance, so the bot supplies it: each life begins with up to a second of random steering, and
now and then a key comes a little late. Without those lapses most seeds soon fall into the same game.
"""

import sys
from random import Random
from statistics import median
from typing import Final, NamedTuple

from components import TICKS_PER_SECOND, Stage
from game.levels import Level, load_levels
from game.mods import Registry, load_mods
from game.simulation import Simulation

_MOST_TICKS: Final = 180 * TICKS_PER_SECOND
_OPENING: Final = TICKS_PER_SECOND
_LAPSE: Final = 4
"""Ticks for which the last key stays down."""
_BETWEEN_LAPSES: Final = 2 * TICKS_PER_SECOND
"""On average."""
_FIRST_SEED: Final = 3000
"""Tune a stage on lower seeds, so that the table is from games that it was not tuned to."""
_ZONE: Final = 5


class Result(NamedTuple):
    won: bool
    deaths: int
    seconds: float
    """As the player sits through them, pauses included."""


def play(level: Level, name: str, seed: int, registry: Registry) -> Result:
    bot, wanderer = registry.bots[name](seed), registry.bots["random"](seed)
    rng, opening, lapse, held = Random(seed), 0, 0, None
    with Simulation(level, seed=seed, registry=registry) as game:
        res = game.res
        while not game.over and res.tick < _MOST_TICKS:
            command = bot.command(game)
            if res.stage is Stage.READY and name != "idle":
                opening = res.tick + rng.randrange(_OPENING)
            if res.stage is Stage.PLAYING and res.tick < opening:
                command = wanderer.command(game)
            if not rng.randrange(_BETWEEN_LAPSES):
                lapse = game.steps + _LAPSE
            held = held if game.steps < lapse else command
            game.step([held])
        return Result(game.outcome == "won", res.deaths, game.steps / TICKS_PER_SECOND)


def row(name: str, results: dict[str, list[Result]]) -> str:
    cells = [f"{sum(each.won for each in games) / len(games):.0%}" for games in results.values()]
    casual = results["casual"]
    times = [each.seconds for each in casual if each.won]
    lost = sum(each.deaths for each in casual) / len(casual)
    return f"| {name} | {' | '.join(cells)} | {lost:.1f} | {f'{median(times):.0f} s' if times else '-'} |"


def main(games: int = 48, *named: int) -> None:
    registry = load_mods()
    counts = {"idle": 1, "casual": games, "expert": max(1, games // 16)}
    print("| Stage | `idle` | `casual` | `expert` | `casual` loses | and takes |\n|---|--:|--:|--:|--:|--:|")
    zone: dict[str, list[Result]] = {}
    for number, level in enumerate(load_levels("voyage", registry), 1):
        if named and number not in named:
            continue
        results = {
            bot: [play(level, bot, _FIRST_SEED + game, registry) for game in range(count)]
            for bot, count in counts.items()
        }
        print(row(f"{number} {level.name}", results), flush=True)
        zone = {bot: zone.get(bot, []) + games for bot, games in results.items()}
        if number % _ZONE == 0:
            if len(zone["idle"]) == _ZONE:
                print(row(f"**{level.rules.theme.capitalize()}**", zone), flush=True)
            zone = {}


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

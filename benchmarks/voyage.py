"""How the bots fare on each stage of the voyage, as the table in docs/voyage.md.

    python -m benchmarks.voyage [GAMES [STAGE...]]

A stage uses no chance, so each life begins with up to a second of random steering instead.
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
_ZONE: Final = 5


class Result(NamedTuple):
    won: bool
    deaths: int
    seconds: float
    """As the player sits through them, pauses included."""


def play(level: Level, name: str, seed: int, registry: Registry) -> Result:
    bot, wanderer = registry.bots[name](seed), registry.bots["random"](seed)
    rng, opening = Random(seed), 0
    with Simulation(level, seed=seed, registry=registry) as game:
        res = game.res
        while not game.over and res.tick < _MOST_TICKS:
            command = bot.command(game)
            if res.stage is Stage.READY and name != "idle":
                opening = res.tick + rng.randrange(_OPENING)
            is_opening = res.stage is Stage.PLAYING and res.tick < opening
            game.step([wanderer.command(game) if is_opening else command])
        return Result(game.outcome == "won", res.deaths, game.steps / TICKS_PER_SECOND)


def row(name: str, results: dict[str, list[Result]]) -> str:
    cells = [f"{sum(each.won for each in games) / len(games):.0%}" for games in results.values()]
    casual = results["casual"]
    times = [each.seconds for each in casual if each.won]
    lost = sum(each.deaths for each in casual) / len(casual)
    return f"| {name} | {' | '.join(cells)} | {lost:.1f} | {f'{median(times):.0f} s' if times else '-'} |"


def main(games: int = 12, *named: int) -> None:
    registry = load_mods()
    counts = {"idle": 1, "casual": games, "expert": max(1, games // 4)}
    print("| Stage | `idle` | `casual` | `expert` | `casual` loses | and takes |\n|---|--:|--:|--:|--:|--:|")
    zone: dict[str, list[Result]] = {}
    for number, level in enumerate(load_levels("voyage", registry), 1):
        if named and number not in named:
            continue
        results = {bot: [play(level, bot, seed, registry) for seed in range(n)] for bot, n in counts.items()}
        print(row(f"{number} {level.name}", results), flush=True)
        zone = {bot: zone.get(bot, []) + games for bot, games in results.items()}
        if number % _ZONE == 0:
            if len(zone["idle"]) == _ZONE:
                print(row(f"**{level.rules.theme.capitalize()}**", zone), flush=True)
            zone = {}


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

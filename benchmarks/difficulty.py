"""python -m benchmarks.difficulty prints the tables of docs/difficulty.md."""

from collections.abc import Iterator
from typing import Final

import click

from components import TICKS_PER_SECOND, Died
from game.levels import load_levels
from game.mods import load_mods
from game.play.batch import Batch
from game.simulation import Simulation
from resources import DIFFICULTIES, Options

TARGETS: Final = {
    ("casual", "easy"): (90, 100),
    ("casual", "normal"): (60, 85),
    ("casual", "hard"): (15, 50),
    ("expert", "normal"): (95, 100),
    ("expert", "hard"): (70, 100),
    ("reckless", "normal"): (0, 20),
}
"""The least and the most percent of games in which a bot should clear round 1 of `remix`."""
IDLE_SECONDS: Final = 30
"""A player who presses nothing should lose a life within this long."""

_HOUR: Final = 60 * 60 * TICKS_PER_SECOND
_REGISTRY: Final = load_mods()


def win_percent(level: str, bot: str, difficulty: str, seeds: range, jobs: int | None = None) -> float:
    """To win is to clear all the level's rounds, or the first of an endless level."""
    levels = load_levels(level, _REGISTRY)
    batch = Batch(levels, Options(difficulty, rounds=levels[0].rules.rounds or 1), bot, _HOUR)
    return 100 * sum(game.outcome == "won" for game in batch.play_all(seeds, _REGISTRY, jobs)) / len(seeds)


def idle_seconds(level: str, difficulty: str, seed: int) -> float:
    """From the start of a game until a player who presses nothing is caught."""
    with Simulation(level, seed=seed, options=Options(difficulty), registry=_REGISTRY) as game:
        while not game.step().of(Died) and game.steps < _HOUR:
            pass
        return game.steps / TICKS_PER_SECOND


def _difficulty_table(seeds: range, jobs: int | None) -> Iterator[list[str]]:
    def clears(bot: str, difficulty: str) -> str:
        percent = win_percent("remix", bot, difficulty, seeds, jobs)
        least, most = TARGETS.get((bot, difficulty), (0, 100))
        return _judged(f"{percent:.1f}%", least <= percent <= most)

    def lasts(difficulty: str) -> str:
        longest = max(idle_seconds("remix", difficulty, seed) for seed in seeds)
        return _judged(f"{longest:.1f} s", longest <= IDLE_SECONDS)

    yield [f"Seeds {seeds[0]} to {seeds[-1]}", *DIFFICULTIES]
    for bot in ("casual", "expert", "reckless"):
        yield [f"`{bot}`", *(clears(bot, difficulty) for difficulty in DIFFICULTIES)]
    yield ["`idle`: longest first life", *map(lasts, DIFFICULTIES)]


def _level_table(seeds: range, jobs: int | None) -> Iterator[list[str]]:
    yield ["Level", "Size", "Rounds", "`expert` wins"]
    for name in _REGISTRY.levels:
        [level] = load_levels(name, _REGISTRY)
        size, rounds = f"{len(level.rows[0])}x{len(level.rows)}", str(level.rules.rounds or "endless")
        percent = win_percent(name, "expert", "normal", seeds, jobs)
        yield [f"`{name}`", size, rounds, _judged(f"{percent:.0f}%", percent > 0)]


def _judged(figure: str, met: bool) -> str:
    return figure if met else f"{figure} **(off target)**"


@click.command()
@click.option("--levels", is_flag=True, help="Let the expert play each built-in level instead.")
@click.option("--seed", default=0, show_default=True, help="The first; the rest count up.")
@click.option("--games", type=click.IntRange(1), default=200, show_default=True, help="For each figure.")
@click.option("--jobs", type=click.IntRange(1), help="Processes.  [default: one for each core]")
def main(levels: bool, seed: int, games: int, jobs: int | None) -> None:
    """How often each bot clears round 1 of remix at each difficulty."""
    table = (_level_table if levels else _difficulty_table)(range(seed, seed + games), jobs)
    for number, cells in enumerate(table):
        click.echo(f"| {' | '.join(cells)} |")
        if number == 0:
            click.echo("|---" * len(cells) + "|")


if __name__ == "__main__":
    main()

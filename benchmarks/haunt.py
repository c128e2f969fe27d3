"""python -m benchmarks.haunt has four equal bots play haunt, to see whether a seat has an edge."""

from collections import Counter
from math import sqrt
from statistics import median_low
from typing import Final

import click

from components import TICKS_PER_SECOND
from game.levels import load_levels
from game.modes.haunt.state import HauntState
from game.mods import load_mods
from game.play.batch import Batch
from resources import Options

_SEATS: Final = 4
_HOUR: Final = 60 * 60 * TICKS_PER_SECOND


@click.command()
@click.option("--bot", default="casual", show_default=True)
@click.option("--seed", default=6000, show_default=True, help="The first.")
@click.option("--games", type=click.IntRange(1), default=200, show_default=True)
def main(bot: str, seed: int, games: int) -> None:
    """Print a row of the table in docs/haunt.md."""
    registry = load_mods()
    batch = Batch(load_levels("haunt", registry), Options(players=_SEATS), bot, _HOUR)
    wins, first_fish_wins, seconds, swaps = Counter[int](), 0, [], []
    for each in range(seed, seed + games):
        with batch.start(each, registry) as game:
            first_fish = game.res[HauntState].fish
            result = batch.finish(game)
            if not game.over:
                raise click.ClickException(f"the match with seed {each} never ended")
            winner = result.scores.index(max(result.scores))
            wins[winner] += 1
            first_fish_wins += winner == first_fish
            seconds.append(result.ticks // TICKS_PER_SECOND)
            swaps.append(game.res[HauntState].swaps)
    even, spread = games / _SEATS, 1.96 * sqrt(games * (_SEATS - 1)) / _SEATS
    cells = [
        f"`{bot}`",
        games,
        ", ".join(str(wins[seat]) for seat in range(_SEATS)),
        first_fish_wins,
        f"{even - spread:.0f} to {even + spread:.0f}",
        "{}:{:02}".format(*divmod(median_low(seconds), 60)),
        median_low(swaps),
    ]
    click.echo(f"| {' | '.join(map(str, cells))} |")


if __name__ == "__main__":
    main()

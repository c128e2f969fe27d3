"""python -m tests.soak"""

import sys
from itertools import count
from multiprocessing import Pool

import click

from tests.soak.games import play


def attempt(number):
    try:
        return play(number), ""
    except Exception as error:
        return 0, f"game {number}: {error}"


@click.command()
@click.option(
    "--ticks", default=10_000_000, show_default=True, help="Ticks of play; frozen steps do not count."
)
@click.option("--first", default=0, help="The number of the first game. A number repeats its game.")
@click.option("--jobs", type=int, help="Processes.  [default: one for each core]")
def main(ticks, first, jobs):
    """Play many games, checking at each tick that the game keeps its promises."""
    played, faults, games = 0, [], 0
    with Pool(jobs) as pool, click.progressbar(length=ticks, file=sys.stderr) as bar:
        for start in count(first, 50):
            for length, fault in pool.imap(attempt, range(start, start + 50)):
                played, games = played + length, games + 1
                bar.update(length)
                faults += [fault] if fault else []
            if played >= ticks or len(faults) > 20:
                break
    click.echo("\n".join([*faults, f"{played:,} ticks in {games:,} games; {len(faults)} faults"]))
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()

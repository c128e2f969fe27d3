"""python -m benchmarks.difficulty measures the figures of docs/difficulty.md, and fails on a miss."""

from collections.abc import Iterable, Iterator, Sequence
from math import ceil
from random import Random
from statistics import median_low
from typing import Final

import click

from components import DIRECTIONS, TICKS_PER_SECOND, Frightened, GhostEaten, Stage, Tile
from game.levels import load_levels
from game.mods import load_mods
from game.play.batch import Batch, Result
from game.simulation import Simulation
from resources import DIFFICULTIES, Options

_REGISTRY: Final = load_mods()
LEVELS: Final = [
    name for name in _REGISTRY.levels if [each.rules.mode for each in load_levels(name, _REGISTRY)] == [""]
]
"""The single levels in the default mode."""

CLEARS: Final = {"reckless": (0, 35), "casual": (80, 100)}
"""On normal, the least and the most percent of games in which a bot should clear round 1."""
LAST_ROUND: Final = {"casual": (3, 5), "expert": (8, 1000)}
"""On normal, the round in which its median game should end."""
CATCHES: Final = 2
"""Ghosts that the expert should eat for each pellet in round 1 on normal."""
ROUNDS: Final = 12
"""A game is stopped after this many."""

_HOUR: Final = 60 * 60 * TICKS_PER_SECOND
_SAFE_AFTER: Final = 120 * TICKS_PER_SECOND
_OFF_TARGET: Final = " **(off target)**"

Table = Iterator[list[str]]


def play(level: str, bot: str, options: Options, seeds: range, jobs: int | None = None) -> list[Result]:
    """Raises if a game ended in an error or never ended, which must not count as a loss."""
    results = list(Batch(load_levels(level, _REGISTRY), options, bot, _HOUR).play_all(seeds, _REGISTRY, jobs))
    for game in results:
        if game.outcome not in ("won", "lost"):
            raise click.ClickException(f"{bot} on {level}, seed {game.seed}: {game.outcome} {game.error}")
    return results


def win_percent(level: str, bot: str, difficulty: str, seeds: range, jobs: int | None = None) -> float:
    """To win is to clear all the level's rounds, or the first of an endless level."""
    options = Options(difficulty, rounds=load_levels(level, _REGISTRY)[0].rules.rounds or 1)
    return 100 * sum(game.outcome == "won" for game in play(level, bot, options, seeds, jobs)) / len(seeds)


def catches_a_pellet(bot: str, difficulty: str, seeds: range) -> float:
    """In round 1 of `remix`."""
    batch = Batch(load_levels("remix", _REGISTRY), Options(difficulty, rounds=1), bot, _HOUR)
    catches = pellets = 0
    for seed in seeds:
        with batch.start(seed, _REGISTRY) as game:
            for _ in batch.steps(game):
                catches += len(game.res.events.of(GhostEaten))
                pellets += len(game.res.events.of(Frightened))
    return catches / max(1, pellets)


def safe_spots(level: str, seed: int = 0, tiles: Iterable[Tile] | None = None, every: int = 1) -> list[Tile]:
    """Those on which a player who stands still, facing a random way, is not caught in two minutes.

    It tries the given tiles, or else one in `every` of all that a player can walk to.
    """
    rng, safe = Random(seed), []
    with Simulation(level, seed=seed, registry=_REGISTRY) as game:
        res = game.res
        while not res.tick:
            game.step()
        start = game.snapshot()
        for tile in tiles or map(game.maze.graph().tile, sorted(res.layout.field)[seed % every :: every]):
            game.restore(start)
            for item in res.items_at(tile):
                res.remove(item)
            player, _, position, mover = res.players[0]
            res.teleport(player, tile)
            position.heading, mover.moving = rng.choice(DIRECTIONS), False
            while res.stage is Stage.PLAYING and res.tick < _SAFE_AFTER:
                game.step()
            if res.stage is not Stage.DYING:
                safe.append(tile)
    return safe


def _bots_table(all_seeds: range, jobs: int | None, difficulties: Sequence[str]) -> Table:
    yield ["Bot", "Difficulty", "Clears round 1", "Median last round", "Median score", "Catches a pellet"]
    for bot in ("reckless", "casual", "expert"):
        seeds = all_seeds[: ceil(len(all_seeds) / 5)] if bot == "expert" else all_seeds  # its games are long
        for difficulty in difficulties:
            games = play("remix", bot, Options(difficulty, rounds=ROUNDS), seeds, jobs)
            clears = 100 * sum(game.round > 1 for game in games) / len(games)
            last = median_low(game.round + (game.outcome == "won") for game in games)
            catches = catches_a_pellet(bot, difficulty, seeds)
            judged = bot if difficulty == "normal" else ""
            yield [
                f"`{bot}`",
                difficulty,
                _judged(f"{clears:.0f}%", clears, CLEARS.get(judged)),
                _judged(str(last) if last <= ROUNDS else f"past {ROUNDS}", last, LAST_ROUND.get(judged)),
                f"{median_low(game.score for game in games):,}",
                _judged(f"{catches:.2f}", catches, (CATCHES, 4) if judged == "expert" else None),
            ]


def _levels_table(seeds: range, jobs: int | None) -> Table:
    yield ["Level", "`casual` wins", "`expert` wins"]
    for name in LEVELS:
        casual, expert = (win_percent(name, bot, "normal", seeds, jobs) for bot in ("casual", "expert"))
        yield [f"`{name}`", f"{casual:.0f}%", _judged(f"{expert:.0f}%", expert, (1, 100))]


def _safe_spots_table(seed: int) -> Table:
    yield ["Level", "Safe spots"]
    for name in LEVELS:
        spots = safe_spots(name, seed, every=50 if name == "swarm" else 1)
        yield [f"`{name}`", _judged(str(spots or "none"), len(spots), (0, 0))]


def _judged(text: str, figure: float, target: tuple[float, float] | None) -> str:
    return text if target is None or target[0] <= figure <= target[1] else text + _OFF_TARGET


@click.command()
@click.argument("table", type=click.Choice(["bots", "levels", "safe-spots"]), default="bots")
@click.option("--difficulty", type=click.Choice(DIFFICULTIES), help="For bots.  [default: each]")
@click.option("--seed", default=1000, show_default=True, help="The first. Tune on seeds below 1000.")
@click.option("--games", type=click.IntRange(1), default=100, show_default=True, help="For each figure.")
@click.option("--jobs", type=click.IntRange(1), help="Processes.  [default: one for each core]")
def main(table: str, difficulty: str | None, seed: int, games: int, jobs: int | None) -> None:
    """How far each bot gets in remix, how often it wins each level, or where a player is never caught."""
    seeds = range(seed, seed + games)
    rows = {
        "bots": _bots_table(seeds, jobs, [difficulty] if difficulty else DIFFICULTIES),
        "levels": _levels_table(seeds, jobs),
        "safe-spots": _safe_spots_table(seed),
    }[table]
    missed = False
    for number, cells in enumerate(rows):
        click.echo(f"| {' | '.join(cells)} |")
        if number == 0:
            click.echo("|---" * len(cells) + "|")
        missed |= any(_OFF_TARGET in cell for cell in cells)
    if missed:
        raise click.ClickException("a figure is off target")


if __name__ == "__main__":
    main()

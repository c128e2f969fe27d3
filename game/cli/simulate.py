"""The `simulate` command."""

import json
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Final

import click

from game.cli.options import (
    FILE,
    game_options,
    named,
    options_for,
    registry_for,
    require_writable,
    seed_or_new,
)

if TYPE_CHECKING:
    from game.mods import Registry
    from game.play.batch import Batch, Result, Watcher

_HOUR: Final = 60 * 60 * 60
_COUNT: Final = click.IntRange(1, 10**12)


@click.command()
@game_options(players=4)
@click.option("--bot", metavar="NAME", help="idle, random, reckless, casual, expert (default) or a mod's.")
@click.option("--games", type=_COUNT, default=1, metavar="N", help="How many; their seeds count up.")
@click.option(
    "--rounds", type=_COUNT, default=1, metavar="N", help="A game is won after this many.  [default: 1]"
)
@click.option(
    "--max-ticks", type=_COUNT, default=_HOUR, metavar="N", help="Stop a game then.  [default: an hour]"
)
@click.option(
    "--jobs", type=click.IntRange(1, 256), metavar="N", help="Processes.  [default: one for each core]"
)
@click.option("--trace", type=FILE, metavar="FILE", help="Write the state after each step, as lines of JSON.")
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each game.")
def simulate(
    level: str,
    seed: int | None,
    mods: tuple[str, ...],
    difficulty: str | None,
    finder: str | None,
    players: int,
    record: Path | None,
    bot: str | None,
    games: int,
    rounds: int,
    max_ticks: int,
    jobs: int | None,
    trace: Path | None,
    as_json: bool,
) -> None:
    """Let a bot play, with no window. Never touches scores or settings."""
    from game.bots import BOTS
    from game.levels import load_levels
    from game.play.batch import Batch

    if games > 1 and (trace or record):
        raise click.UsageError("--trace and --record are for one game; leave out --games")
    registry = registry_for(mods)
    options = options_for(registry, finder, players=players, difficulty=difficulty or "normal", rounds=rounds)
    bot = named(registry.bots, "bot", bot or list(BOTS)[-1], registry)
    batch = Batch(load_levels(level, registry), options, bot, max_ticks, tuple(registry.mods.values()))
    require_writable(trace, registry, batch.levels)
    require_writable(record, registry, batch.levels, trace)
    seed = seed_or_new(seed, shown=False)  # each result shows its own

    won = score = 0
    if games == 1:
        results = iter([_one_game(batch, seed, registry, trace, record)])
    else:
        results = _with_bar(batch.play_all(range(seed, seed + games), registry, jobs), games)
    for result in results:
        won, score = won + (result.outcome == "won"), score + result.score
        click.echo(json.dumps(result._asdict()) if as_json else _in_words(result))
    if games > 1 and not as_json:
        click.echo(
            f"The {bot} bot won {won} of {games} games ({won / games:.1%}); mean score {score / games:,.0f}"
        )


def _one_game(
    batch: "Batch", seed: int, registry: "Registry", trace: Path | None, record: Path | None
) -> "Result":
    from game.play.batch import trace_line
    from game.replay import Recorder

    with ExitStack() as stack:
        simulation = stack.enter_context(batch.start(seed, registry))
        watchers: list[Watcher] = []
        if trace:
            file = stack.enter_context(trace.open("w", encoding="utf-8"))
            watchers.append(lambda _: file.writelines([trace_line(simulation)]))
        if record:
            recorder = Recorder(simulation)
            watchers.append(lambda commands: recorder.add(commands, simulation.observe()))
        if sys.stderr.isatty():
            res, length = simulation.res, 1000 * batch.options.rounds
            bar = stack.enter_context(click.progressbar(length=length, label="Dots eaten", file=sys.stderr))

            def advance(_: object) -> None:
                if simulation.steps % 60 == 0 or simulation.over:
                    bar.update(1000 * res.round - 1000 * res.dots_left // res.dots_total - bar.pos)

            watchers.append(advance)
        result = batch.finish(simulation, watchers)
        if record:
            recorder.replay().save(record)
    return result


def _with_bar(results: Iterator["Result"], games: int) -> Iterator["Result"]:
    """On a terminal, a bar stays below the results."""
    if not sys.stderr.isatty():
        yield from results
        return
    with click.progressbar(length=games, label="Games", show_pos=True, file=sys.stderr) as bar:
        for result in results:
            if sys.stdout.isatty():
                click.echo("\r\x1b[K", nl=False, err=True)
            yield result
            bar.update(1)


def _in_words(result: "Result") -> str:
    return (
        f"seed {result.seed}: {result.outcome} in round {result.round}, score {result.score}, "
        f"lives {result.lives}, dots left {result.dots_left}, ticks {result.ticks}"
    )

"""The `simulate` command."""

import json
import sys
from collections.abc import Iterator
from contextlib import closing, nullcontext
from itertools import accumulate, pairwise
from pathlib import Path
from typing import TYPE_CHECKING

import click
from click.core import ParameterSource

from game.cli.options import (
    COUNT,
    FILE,
    batch_options,
    game_options,
    named,
    options_for,
    registry_for,
    require_writable,
    seed_or_new,
)
from game.errors import GameError

if TYPE_CHECKING:
    from game.mods import Registry
    from game.play.batch import Batch, Inputs, Result
    from game.simulation import Simulation


@click.command()
@game_options
@click.option(
    "--bot",
    "bots",
    multiple=True,
    metavar="NAME",
    help="idle, random, reckless, casual, expert (default) or a mod's. Repeat it to fill the seats in order.",
)
@click.option("--games", type=COUNT, default=1, metavar="N", help="How many; their seeds count up.")
@batch_options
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
    bots: tuple[str, ...],
    games: int,
    first_round: int,
    rounds: int,
    max_ticks: int,
    jobs: int | None,
    trace: Path | None,
    as_json: bool,
) -> None:
    """Let a bot play, with no window. Never touches scores or settings."""
    from game.levels import load_levels
    from game.play.batch import Batch
    from game.play.seats import versus_seats

    if games > 1 and (trace or record):
        raise click.UsageError("--trace and --record are for one game; leave out --games")
    registry = registry_for(mods)
    levels = load_levels(level, registry)
    versus = versus_seats(levels, registry)
    options = options_for(
        registry,
        finder,
        players=_seats(players, len(bots), versus),
        difficulty=difficulty or "normal",
        rounds=rounds,
        round=first_round,
    )
    bots = tuple(named(registry.bots, "bot", bot, registry) for bot in bots or ["expert"])
    batch = Batch(levels, options, bots, max_ticks, tuple(registry.mods.values()))
    require_writable(trace, registry, batch.levels, kind="trace")
    require_writable(record, registry, batch.levels, trace, kind="replay")
    seed = seed_or_new(seed, shown=False)  # each result shows its own
    caveat = "" if as_json else _pack_caveat(batch)
    if games == 1:
        _play_one(batch, seed, registry, trace, record, as_json)
        click.echo(caveat, nl=bool(caveat))
        return

    won = score = errors = 0
    wins = [0] * options.players
    with closing(batch.play_all(range(seed, seed + games), registry, jobs)) as results:
        for result in _with_bar(results, games):
            won += result.outcome == "won"
            score += result.score
            errors += bool(result.error)
            if versus and result.outcome == "won":
                wins[result.scores.index(max(result.scores))] += 1
            _show(result, batch, as_json)
    if versus and not as_json:
        click.echo(f"Wins by seat in {games} games: {' / '.join(map(str, wins))}")
    elif not as_json:
        who = f"The {' and '.join(bots)} bot{'s' * (len(bots) > 1)}"
        did = f"cleared round {first_round + rounds - 1} in" if caveat else "won"
        click.echo(f"{who} {did} {won} of {games} games ({won / games:.1%}); mean score {score / games:,.0f}")
    click.echo(caveat, nl=bool(caveat))
    if errors:
        raise GameError(f"{errors} of {games} games ended in an error")


def _pack_caveat(batch: "Batch") -> str:
    """Says so if `--rounds` ends the game anywhere but where a pack is won."""
    ends = list(accumulate(level.rules.rounds or 1 for level in batch.levels))
    first = batch.options.round
    last = first + batch.options.rounds - 1
    if len(ends) == 1 or last == ends[-1]:
        return ""
    rule = f"The pack is won after round {ends[-1]}"
    if last > ends[-1]:
        return f"{rule}; --rounds starts it over, and goes on to round {last}."
    untried = sum(end < first or start >= last for start, end in pairwise([0, *ends]))
    levels = f", with {untried} of its {len(ends)} levels untried" if untried else ""
    return f"{rule}. This stops after round {last}{levels}; --rounds {ends[-1] - first + 1} plays to the end."


def _seats(players: int, bots: int, versus: int) -> int:
    """Without `--players`, there is a seat for each bot. Where seats are rivals, that or 1 is a full game."""
    from resources.rules import MAX_PLAYERS

    given = click.get_current_context().get_parameter_source("players") is not ParameterSource.DEFAULT
    seats = players if given else min(max(bots, 1), MAX_PLAYERS)
    if bots > seats:
        raise click.UsageError(f"{bots} bots are too many for {seats} seat{'s' * (seats > 1)}")
    return versus if versus and (seats == 1 or not given) else seats


def _play_one(
    batch: "Batch", seed: int, registry: "Registry", trace: Path | None, record: Path | None, as_json: bool
) -> None:
    """If a bot or mod fails, the trace and the replay are kept as far as they go."""
    from game.files import open_output, write_output
    from game.play.batch import Result, trace_line

    failure = recorder = None
    with batch.start(seed, registry) as simulation:
        if record:
            from game.replay import Recorder

            recorder = Recorder(simulation)
        steps = batch.steps(simulation)
        with open_output(trace, "trace") if trace else nullcontext() as file:
            try:
                for commands, pressed in _with_dots_bar(steps, simulation) if sys.stderr.isatty() else steps:
                    if file:
                        file.write(trace_line(simulation).encode())
                    if recorder:
                        recorder.add(commands, simulation.observe(), pressed)
            except GameError as error:
                failure = error
        if record and recorder:
            write_output(record, recorder.replay().to_bytes(), "replay")
        if failure:
            raise failure
        _show(Result.of(simulation), batch, as_json)
        if recorder and recorder.stopped:
            raise GameError(f"{record}: {recorder.stopped}")


def _with_dots_bar(steps: Iterator["Inputs"], simulation: "Simulation") -> Iterator["Inputs"]:
    res, first = simulation.res, simulation.res.round
    with click.progressbar(length=1000 * res.options.rounds, label="Dots eaten", file=sys.stderr) as bar:
        for inputs in steps:
            if simulation.steps % 60 == 0 or simulation.over:
                eaten = 1000 * (res.dots_total - res.dots_left) // max(res.dots_total, 1)
                bar.update(1000 * (res.round - first) + eaten - bar.pos)
            yield inputs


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


def _show(result: "Result", batch: "Batch", as_json: bool) -> None:
    if as_json:
        fields = result._asdict().items()
        click.echo(
            json.dumps({key: value for key, value in fields if value or key not in ("error", "scores")})
        )
    elif result.error:
        click.echo(f"seed {result.seed}: error: {result.error}")
    else:
        shares = f", by seat {' / '.join(map(str, result.scores))}" if result.scores else ""
        outcome = "cleared" if result.outcome == "won" and _pack_caveat(batch) else f"{result.outcome} in"
        click.echo(
            f"seed {result.seed}: {outcome} round {result.round}, score {result.score}, "
            f"lives {result.lives}, dots left {result.dots_left}, ticks {result.ticks}{shares}"
        )

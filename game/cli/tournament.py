"""The `tournament` command."""

import json
import sys
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Final

import click

from game.cli.options import (
    FILE,
    batch_options,
    difficulty_option,
    finder_option,
    level_argument,
    mod_option,
    named,
    options_for,
    registry_for,
    seed_option,
    seed_or_new,
)
from game.errors import GameError

if TYPE_CHECKING:
    from game.play.standings import Standing
    from game.play.tournament import TournamentGame

_SECONDS: Final = click.FloatRange(0, min_open=True)
_ERRORS_SHOWN: Final = 3
"""For each bot."""


@click.command()
@level_argument
@click.option("--bot", "bots", multiple=True, metavar="NAME", help="Repeat it.  [default: the mods' or ours]")
@click.option(
    "--games", type=click.IntRange(1, 10**6), default=20, metavar="N", help="For each bot.  [default: 20]"
)
@seed_option
@mod_option
@difficulty_option
@finder_option
@batch_options
@click.option(
    "--move-seconds", type=_SECONDS, default=10, metavar="S", help="To answer in one tick.  [default: 10]"
)
@click.option("--game-seconds", type=_SECONDS, default=600, metavar="S", help="For a game.  [default: 600]")
@click.option("--replays", type=FILE, metavar="FOLDER", help="Save every game there.")
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each bot.")
def tournament(
    level: str,
    bots: tuple[str, ...],
    games: int,
    seed: int | None,
    mods: tuple[str, ...],
    difficulty: str | None,
    finder: str | None,
    first_round: int,
    rounds: int,
    max_ticks: int,
    jobs: int | None,
    move_seconds: float,
    game_seconds: float,
    replays: Path | None,
    as_json: bool,
) -> None:
    """Compare bots on the same seeds."""
    from game.files import check_output, write_output
    from game.levels import load_levels
    from game.play.batch import Batch
    from game.play.standings import standings
    from game.play.tournament import play_tournament
    from game.play.workers import Limits

    registry = registry_for(mods)
    options = options_for(
        registry, finder, difficulty=difficulty or "normal", rounds=rounds, round=first_round
    )
    chosen = bots or [name for name in registry.bots if ":" in name] or registry.bots
    names = list(dict.fromkeys(named(registry.bots, "bot", name, registry) for name in chosen))
    batch = Batch(load_levels(level, registry), options, names[0], max_ticks, tuple(registry.mods.values()))
    seed = seed_or_new(seed)
    seeds = range(seed, seed + games)
    batch.start(seed, registry).close()  # a level that cannot be played is no bot's error
    if replays:
        if replays.exists() and not replays.is_dir():
            raise GameError(f"{replays}: it is not a folder")
        replays.mkdir(parents=True, exist_ok=True)
        for name in names:
            for each in seeds:
                check_output(_replay_path(replays, name, each), "replay")

    played = []
    limits = Limits(move_seconds, game_seconds)
    results = play_tournament(batch, names, seeds, limits, jobs=jobs, record=replays is not None)
    bar = click.progressbar(
        results, len(names) * games, "Games", hidden=not sys.stderr.isatty(), show_pos=True, file=sys.stderr
    )
    with closing(results), bar:
        for game in bar:
            if replays and game.replay:
                write_output(_replay_path(replays, game.bot, game.seed), game.replay, "replay")
            played.append(game._replace(replay=None))

    for name in names:
        _report_errors([game for game in played if game.bot == name and game.error])
    table = standings(played)
    click.echo("\n".join(json.dumps(row._asdict()) for row in table) if as_json else _in_columns(table))


def _replay_path(folder: Path, bot: str, seed: int) -> Path:
    return folder / f"{bot.replace(':', '.')}-{seed}.replay"  # Windows allows no colon


def _report_errors(failed: list["TournamentGame"]) -> None:
    for game in failed[:_ERRORS_SHOWN]:
        click.echo(f"{game.bot}, seed {game.seed}: {game.error}", err=True)
    if more := failed[_ERRORS_SHOWN:]:
        click.echo(f"{more[0].bot}: and {len(more)} more", err=True)


def _in_columns(table: list["Standing"]) -> str:
    rows = [("Bot", "Won", "Win rate", "Mean score", "Below the best", "Errors")]
    for each in sorted(table, key=lambda each: (-each.mean_score, -each.wins)):
        low, high = each.win_rate_interval
        rows.append(
            (
                each.bot,
                f"{each.wins}/{each.games}",
                f"{each.wins / each.games:.0%} ({100 * low:.0f} to {100 * high:.0f})",
                _with_margin(each.mean_score, each.score_margin),
                _with_margin(each.score_gap, each.gap_margin) if each.score_gap else "-",
                str(each.errors),
            )
        )
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    lines = ["   ".join([name.ljust(first), *map(str.rjust, cells, widths)]) for name, *cells in rows]
    return "\n".join([*lines, "Ranges are 95% confidence intervals."])


def _with_margin(value: float, margin: float | None) -> str:
    return f"{value:,.0f}" if margin is None else f"{value:,.0f} +/- {margin:,.0f}"

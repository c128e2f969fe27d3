"""The commands that open a window."""

from pathlib import Path

import click

from game.cli.options import (
    FILE,
    game_options,
    mod_option,
    named,
    options_for,
    registry_for,
    require_writable,
    round_option,
    seed_option,
    seed_or_new,
)
from game.errors import ReplayError
from game.files import printable


def title() -> None:
    from game.ui import launch

    with launch.no_collection():
        registry = registry_for(()) if click.get_current_context().obj else None
    launch.title(registry)


@click.command()
@game_options
@round_option
@click.option(
    "--bot",
    "bots",
    multiple=True,
    metavar="NAME",
    help="Watch a bot play, with the X-ray on. Repeat it to fill the seats in order.",
)
@click.option("--practice", is_flag=True, help="Allow rewinding. Scores are kept apart.")
def play(
    level: str,
    seed: int | None,
    mods: tuple[str, ...],
    difficulty: str | None,
    finder: str | None,
    players: int,
    record: Path | None,
    first_round: int,
    bots: tuple[str, ...],
    practice: bool,
) -> None:
    """Play a level. A game with --round or --bot sets no high score."""
    from game.levels import load_levels
    from game.levels.check import require_playable
    from game.levels.legend import resolve
    from game.levels.round_map import round_map
    from game.play.seats import fill_seats
    from game.simulation import Simulation
    from game.storage import Storage
    from game.ui import launch
    from game.ui.screens.run import Setup
    from resources.rules import MAX_PLAYERS

    if len(bots) > MAX_PLAYERS:
        raise click.BadParameter(f"there are only {MAX_PLAYERS} seats", param_hint="--bot")
    registry, settings = registry_for(mods), Storage().settings.current
    seated = {seat: named(registry.bots, "bot", name, registry) for seat, name in enumerate(bots)}
    options = options_for(
        registry,
        finder,
        players=max(players, len(bots)),
        difficulty=difficulty or settings.difficulty,
        round=first_round,
        turn_memory=settings.turn_memory,
        settings=settings.mod_settings,
    )
    levels = load_levels(level, registry)
    options, seated = fill_seats(levels, registry, options, seated)
    require_writable(record, registry, levels, kind="replay")
    seed = seed_or_new(seed, shown=False)  # the window shows it
    for each in levels:  # before the window opens
        require_playable(round_map(resolve(each, registry), seed))
    if first_round > 1:
        Simulation(levels, seed=seed, options=options, registry=registry).close()  # the game may be shorter
    launch.play(Setup(levels, seed, options, practice, record, bots=seated), registry)


@click.command()
@click.argument("file", type=FILE, required=False)
@seed_option
@mod_option
def edit(file: Path | None, seed: int | None, mods: tuple[str, ...]) -> None:
    """Open the level editor."""
    from game.editor.files import require_openable
    from game.ui import launch

    registry = registry_for(mods)
    if file and file.is_file():
        require_openable(file, registry)  # a bad file is reported before the window opens
    launch.edit(file, registry, seed)


@click.command()
@click.argument("file", type=FILE)
@click.option("--verify", is_flag=True, help="Run its inputs again, and name the first tick that differs.")
@click.option("--gif", type=FILE, metavar="OUT", help="Export it as an animated GIF.")
@click.option(
    "--start", type=click.FloatRange(0, 1e9), default=0, metavar="SECONDS", help="Where the GIF begins."
)
@click.option("--end", type=click.FloatRange(0, 1e9), default=1e9, metavar="SECONDS", help="Where it ends.")
@mod_option
def replay(
    file: Path, verify: bool, gif: Path | None, start: float, end: float, mods: tuple[str, ...]
) -> None:
    """Watch, verify or export a replay."""
    from components import TICKS_PER_SECOND
    from game.replay import Replay
    from game.replay.verify import first_difference
    from game.ui import launch

    registry = registry_for(mods)
    require_writable(gif, registry, (), file, kind="GIF")
    recorded = Replay.load(file)
    if verify:
        if difference := first_difference(recorded, registry):
            raise ReplayError(f"{file}: tick {difference.tick} is the first that differs: {difference.what}")
        click.echo(f"{printable(file)}: all {len(recorded) - 1} ticks match")
    if gif:
        length = len(recorded) / TICKS_PER_SECOND
        if not start < min(end, length):
            raise click.UsageError(f"--start must be before --end, and the replay lasts {length:.1f} seconds")
        steps = (int(start * TICKS_PER_SECOND), min(len(recorded), int(end * TICKS_PER_SECOND) + 1))
        launch.export_gif(recorded, gif, registry, *steps)
    elif not verify:
        launch.watch(recorded, registry)

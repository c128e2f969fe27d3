"""Options that several commands share."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from game.errors import GameError

if TYPE_CHECKING:
    from game.files import OutputKind
    from game.levels import Level
    from game.mods import Registry
    from resources import Options
    from resources.catalog import Names

F = TypeVar("F", bound=Callable[..., Any])

FILE = click.Path(path_type=Path, readable=False)
COUNT = click.IntRange(1, 10**12)
mod_option = click.option(
    "--mod", "mods", multiple=True, metavar="PATH", help="Load a mod: a file, a package or an installed name."
)
seed_option = click.option(
    "--seed", type=click.IntRange(0, 2**63 - 1), metavar="N", help="Repeat a game or maze.  [default: random]"
)
round_option = click.option(
    "--round",
    "first_round",
    type=click.IntRange(1, 10**6),
    default=1,
    metavar="N",
    help="Start at that round.",
)
level_argument = click.argument("level", default="remix")
difficulty_option = click.option(
    "--difficulty", type=click.Choice(["easy", "normal", "hard"], case_sensitive=False)
)
finder_option = click.option(
    "--finder", metavar="NAME", help="For all ghosts: astar, wavefront, greedy, dead-end, classic, pack."
)


def _together(*options: Callable[[Any], Any]) -> Callable[[F], F]:
    def decorate(command: F) -> F:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


game_options = _together(
    level_argument,
    seed_option,
    mod_option,
    difficulty_option,
    finder_option,
    click.option("--players", type=click.IntRange(1, 4), default=1, metavar="N", help="In co-operation."),
    click.option("--record", type=FILE, metavar="FILE", help="Save a replay there."),
)
"""Those of `play` and `simulate`."""
batch_options = _together(
    round_option,
    click.option(
        "--rounds", type=COUNT, default=1, metavar="N", help="A game is won after this many.  [default: 1]"
    ),
    click.option(
        "--max-ticks", type=COUNT, default=60**3, metavar="N", help="Stop a game then.  [default: an hour]"
    ),
    click.option(
        "--jobs", type=click.IntRange(1, 256), metavar="N", help="Processes.  [default: one for each core]"
    ),
)
"""Those of `simulate` and `tournament`."""


def registry_for(mods: tuple[str, ...]) -> "Registry":
    """With the mods given both before and after the command's name."""
    from game.mods import load_mods

    return load_mods([*click.get_current_context().find_root().obj, *mods])


def options_for(registry: "Registry", finder: str | None, **others: Any) -> "Options":
    from game.levels.legend import playable_finder
    from resources import Options

    try:
        return Options(finder=playable_finder(finder, registry) if finder else "", **others)
    except GameError as error:
        raise click.BadParameter(str(error), param_hint="--finder") from error


def named(names: "Names[Any]", kind: str, name: str, registry: "Registry") -> str:
    """The full form of the value of the option `--kind`."""
    from game.levels.legend import look_up

    try:
        return look_up(names, kind, name, registry)
    except GameError as error:
        raise click.BadParameter(str(error), param_hint=f"--{kind}") from error


def seed_or_new(seed: int | None, shown: bool = True) -> int:
    """A seed that has been drawn is shown on standard error, out of the way of the result."""
    from game.simulation.seeds import new_seed

    if seed is None:
        seed = new_seed()
        if shown:
            click.echo(f"seed {seed}", err=True)
    return seed


def require_writable(
    path: Path | None,
    registry: "Registry",
    levels: Iterable["Level"] = (),
    *others: Path | None,
    kind: "OutputKind",
    replace: bool = False,
) -> None:
    """Fail before the work rather than after it, and never write over a mod, a level or the `others`."""
    from game.files import check_output

    if path is None:
        return
    inputs = [*registry.mods.values(), *(Path(level.source) for level in levels), *filter(None, others)]
    place = Path(os.path.realpath(path))
    if not path.is_char_device() and any(place.is_relative_to(os.path.realpath(each)) for each in inputs):
        raise GameError(f"{path}: this is also one of the command's other files; choose another name")
    check_output(path, kind, replace=replace)

"""The command that imports another game's grid, changes a level's format, and makes a pack."""

import sys
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Final

import click

from game.cli.options import FILE, mod_option, registry_for, require_writable, seed_option
from game.errors import GameError, LevelError

if TYPE_CHECKING:
    from game.levels import Entry, Level
    from game.levels.importing.grid import CellGrid
    from resources import Catalog

_MOST_SHOWN: Final = 5


@click.command()
@click.argument("file")
@click.argument("out", type=FILE)
@click.option(
    "--as",
    "corrections",
    multiple=True,
    metavar="CELL=NAME",
    help="Say what another game's cell is, as in 'X=wall' or ' =dot'. The rest are guessed.",
)
@click.option("--add-missing", is_flag=True, help="Add a player, ghosts and dots, if it has none.")
@click.option("--force", is_flag=True, help="Replace OUT if it exists.")
@seed_option
@mod_option
def convert(
    file: str,
    out: Path,
    corrections: tuple[str, ...],
    add_missing: bool,
    force: bool,
    seed: int | None,
    mods: tuple[str, ...],
) -> None:
    """Write any grid or level as .toml or .txt, or a folder as a .zip pack."""
    from game.levels.loading import find_levels
    from game.levels.packing import copy_own_files, pack_contents, write_pack
    from game.levels.packs import OUR_SUFFIXES
    from game.levels.write import lost_in_grid, save_level

    is_pack = out.suffix.lower() == ".zip"
    if not is_pack and out.suffix.lower() not in OUR_SUFFIXES:
        raise click.BadParameter("it must end in .toml or .txt, or in .zip for a pack", param_hint="OUT")
    if is_pack and (corrections or add_missing):
        raise click.UsageError("--as and --add-missing are for one level; convert it to .toml first")
    registry = registry_for(mods)
    paths = find_levels(file, registry)
    require_writable(out, registry, (), *paths, kind="pack" if is_pack else "level", replace=True)
    if out.is_file() and not force:
        raise LevelError(f"{out}: it exists; pass --force to replace it")
    if is_pack:
        write_pack(pack_contents(paths, registry), out, replace=True)
        click.echo(f"{out}: {len(paths)} level{'s' * (len(paths) > 1)}")
        return
    if len(paths) > 1:
        raise LevelError(f"{file}: this is a pack of levels; convert them one at a time, or write a .zip")
    level, is_guessed = _imported(paths[0], corrections, registry)
    level = _with_missing(level, add_missing, registry)
    save_level(level, out, registry)
    if out.suffix.lower() == ".toml":
        copy_own_files(level, out.parent, registry)
    elif lost := lost_in_grid(level, out, registry):
        click.echo(
            f"{out}: a bare grid cannot hold {'; '.join(lost)}. Convert to .toml to keep all.", err=True
        )
    if is_guessed:
        _report_faults(level, registry, seed or 0)


def _imported(path: Path, corrections: tuple[str, ...], registry: "Catalog") -> tuple["Level", bool]:
    """The level, and whether its cells were guessed."""
    from game.files import printable
    from game.levels import load_level
    from game.levels.importing.converting import converted, guessed
    from game.levels.legend import definition_of, entry_for
    from game.levels.loading import load_grid
    from game.levels.model import ForeignGrid

    if not corrections:
        try:
            level = load_level(path, registry)
        except ForeignGrid:
            pass
        else:
            for glyph in dict.fromkeys("".join(level.rows)):
                if entry_for(glyph, level, registry) is None:  # the legend's are kept, mod loaded or not
                    definition_of(glyph, level, registry)
            return level, False
    if path.suffix.lower() == ".toml":
        raise click.UsageError("--as is for a bare grid; a .toml level says what a glyph is in its [legend]")
    grid = load_grid(path, registry)
    given = dict(_correction(text, grid, registry) for text in corrections)
    meanings = guessed(grid, registry) | given
    _print_meanings(path, grid, meanings, given)
    return replace(converted(grid, meanings, registry), name=printable(path.stem), source=str(path)), True


def _correction(text: str, grid: "CellGrid", registry: "Catalog") -> tuple[str, "Entry"]:
    from game.levels.importing.converting import meaning_of

    cell, equals, name = text.rpartition("=")
    cell = cell if cell in grid.counts else cell.strip() or " "
    try:
        if not equals:
            raise GameError(f"write CELL=NAME, as in X=wall, not '{text}'")
        if cell not in grid.counts:
            raise GameError(f"the grid has no {cell!r}; its cells are {' '.join(map(repr, grid.counts))}")
        return cell, meaning_of(name, registry)
    except GameError as error:
        raise click.BadParameter(str(error), param_hint="--as") from error


def _print_meanings(
    path: Path, grid: "CellGrid", meanings: Mapping[str, "Entry"], given: Mapping[str, object]
) -> None:
    from game.levels.importing.converting import ghost_count_warning
    from game.levels.importing.declared import declared
    from game.levels.importing.guessing import least_certain
    from game.levels.model import quoted

    lines = f", in lines {grid.places[0][0]} to {grid.places[-1][0]}" if grid.places else ""
    click.echo("{}: a grid of {} x {}{}".format(path, *grid.size, lines))
    width = max(len(repr(cell)) for cell in grid.counts)
    origins = dict.fromkeys(declared(grid), " (as the file says)") | dict.fromkeys(given, "")
    for cell, count in grid.counts.items():
        name = meanings[cell].fields.get("Ghost", {}).get("personality", meanings[cell].prefab)
        click.echo(f"  {cell!r:{width}} {count:7,}  {name}{origins.get(cell, ' (guessed)')}")
    if guesses := {cell: meanings[cell].prefab for cell in grid.counts if cell not in origins}:
        cell = least_certain(grid, guesses)
        option = quoted(f"{cell}=NAME", always=True)
        click.echo(
            f"The least certain guess is {cell!r} as {guesses[cell]}. "
            f"To correct it, add: --force --as {option}\n"
            "NAME is wall, floor, door, dot, pellet, player, ghost or another prefab."
        )
        if warning := ghost_count_warning(grid, meanings):
            click.echo(f"{path}: {warning}", err=True)
    if grid.stray_line:
        click.echo(f"{path}: line {grid.stray_line} looks like a row too, and was left out", err=True)


def _with_missing(level: "Level", is_wanted: bool, registry: "Catalog") -> "Level":
    """Asks, if someone is there to answer. A level of our own is taken to be as it was meant."""
    from game.levels.importing.completing import completed, in_words, missing

    lacking = missing(level, registry)
    if not lacking or (level.text and not is_wanted):
        return level
    if not is_wanted and sys.stdin.isatty() and sys.stderr.isatty():
        is_wanted = click.confirm(f"Add {in_words(lacking)}?", default=True, err=True)
    elif not is_wanted:
        click.echo(
            f"{level.source}: it lacks {in_words(lacking)}; --add-missing adds what it lacks", err=True
        )
    return completed(level, registry) if is_wanted else level


def _report_faults(level: "Level", registry: "Catalog", seed: int) -> None:
    """Dots out of reach are the usual sign of a wrong guess."""
    from game.levels.check import check

    faults = [problem for problem in check(level, registry, seed) if problem.is_error and problem.tiles]
    for problem in faults[:_MOST_SHOWN]:
        x, y = problem.tiles[0]
        click.echo(f"{level.source}: row {y + 1}, cell {x + 1}: {problem.message}", err=True)

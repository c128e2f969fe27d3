"""The commands that make and check level files."""

import re
from pathlib import Path
from typing import Final

import click

from game.cli.options import mod_option, registry_for, seed_option, seed_or_new
from game.errors import LevelError

_MOST_SHOWN: Final = 50


@click.command()
@click.argument("level", required=False)
@click.option(
    "--size", metavar="WxH", help="In place of a level, make a wholly random maze, 19x19 to 512x512."
)
@seed_option
@mod_option
def generate(level: str | None, size: str | None, seed: int | None, mods: tuple[str, ...]) -> None:
    """Print the bare grid of a level's first round."""
    from game.levels import Level, load_levels
    from game.levels.generate import wild_plan
    from game.levels.legend import resolve
    from game.levels.round_map import round_map
    from game.levels.write import bare_glyph, grid_text

    if level and size:
        raise click.UsageError("give a LEVEL or --size, not both")
    registry = registry_for(mods)
    chosen = Level(wild_plan(*_size(size))) if size else load_levels(level or "remix", registry)[0]
    made = round_map(resolve(chosen, registry), seed_or_new(seed))
    table = {ord(glyph): bare_glyph(definition) for glyph, definition in made.definitions.items()}
    click.echo(grid_text(row.translate(table) for row in made.rows), nl=False)


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@seed_option
@mod_option
def check(files: tuple[str, ...], seed: int | None, mods: tuple[str, ...]) -> None:
    """Say what keeps each level from being played or won."""
    from game.levels.check import check as problems_of
    from game.levels.check import likely_typos
    from game.levels.legend import resolve
    from game.levels.loading import find_levels, load_level
    from game.levels.packs import passed_over

    registry = registry_for(mods)
    failed = False

    def report(message: str, is_error: bool) -> None:
        nonlocal failed
        failed |= is_error
        click.echo(message, err=is_error)

    for name in files:
        try:
            paths = find_levels(name, registry)
        except LevelError as error:
            report(str(error), is_error=True)
            continue
        for path in passed_over(paths) if Path(name) not in paths and len(paths) > 1 else ():
            report(
                f"{path}: remark: passed over, as it lies beside other levels; convert it to add it", False
            )
        for path in paths:
            try:
                level = load_level(path, registry, in_pack=len(paths) > 1)
                seed = seed_or_new(seed) if resolve(level, registry).is_random else seed
                problems = [*problems_of(level, registry, seed or 0), *likely_typos(level)]
            except LevelError as error:
                report(str(error), is_error=True)
                continue
            for problem in problems[:_MOST_SHOWN]:
                report(problem.describe(level), problem.is_error)
            if len(problems) > _MOST_SHOWN:
                report(f"{path}: and {len(problems) - _MOST_SHOWN} more", problems[_MOST_SHOWN].is_error)
            if not any(problem.is_error for problem in problems):
                shown = name if len(paths) == 1 else f"{name}/{path.name}"
                report(f"{shown if name in registry.levels else path}: ok", is_error=False)
    if failed:
        raise SystemExit(1)


def _size(text: str) -> tuple[int, int]:
    from game.levels.generate import MIN_SIZE
    from game.levels.model import MAX_SIZE

    found = re.fullmatch(r"(?i)\s*(\d{1,9})\s*x\s*(\d{1,9})\s*", text)
    if not found or not all(MIN_SIZE <= int(side) <= MAX_SIZE for side in found.groups()):
        limits = f"from {MIN_SIZE}x{MIN_SIZE} to the limit of {MAX_SIZE}x{MAX_SIZE}"
        raise click.BadParameter(f"write WxH, {limits}", param_hint="--size")
    return int(found[1]), int(found[2])

"""The `mod` commands."""

from pathlib import Path

import click


@click.group()
def mod() -> None:
    """Start a mod, or list those installed."""


@mod.command()
@click.argument("name")
@click.option(
    "--in",
    "folder",
    type=click.Path(path_type=Path),
    metavar="FOLDER",
    help="Write it there, not in your mods folder.",
)
def new(name: str, folder: Path | None) -> None:
    """Write a working mod, a level for it and a passing test."""
    from game.files import home
    from game.mods.starter import check_name, write_starter

    try:
        check_name(name)
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="NAME") from error
    source, level, test = write_starter(name, folder or home() / "mods")
    click.echo(f"Wrote {source}\n      {level}\n      {test}\n")
    click.echo(f'Play it:  mazechase play {name}:demo --mod "{source}"')
    click.echo(f'Test it:  pytest "{test}"')


@mod.command("list")
def list_() -> None:
    """List the mods in your mods folder. None of them is run."""
    from game.files import home
    from game.mods import describe_mod, find_mods

    found = find_mods()
    click.echo(f"{'Mods' if found else 'There are no mods'} in {home() / 'mods'}")
    for path in found:
        click.echo(f"  {path.stem:<16} {describe_mod(path)}")

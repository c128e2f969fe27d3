"""python -m benchmarks [PART...] prints the table of docs/performance.md."""

import platform
import subprocess
import sys
from importlib import import_module

import click

PARTS = ("ticks", "routes", "window", "commands", "editor")


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
@click.option("--rows-only", is_flag=True, hidden=True)
def main(parts: tuple[str, ...], rows_only: bool) -> None:
    """Measure Mazechase and its peers side by side. Each part runs in a process of its own."""
    if rows_only:
        for row in import_module(f"benchmarks.{parts[0]}").measure():
            verdict = " **(short)**" if row.met is False else ""
            click.echo(f"| {row.work} | {row.measured}{verdict} | {row.target} |")
        return
    click.echo(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}\n")
    click.echo("| Work | Measured | Target |\n|---|---|---|")
    for part in parts or PARTS:
        subprocess.run([sys.executable, "-m", "benchmarks", "--rows-only", part], check=True)


if __name__ == "__main__":
    main()

"""python -m benchmarks [PART...] prints the table of docs/performance.md."""

import os
import platform
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module

import click

PARTS = ("ticks", "crowds", "routes", "window", "commands", "editor", "sound")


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
    with _display() as display:
        environment = os.environ | {"DISPLAY": display, "ALSOFT_DRIVERS": "null"}
        for part in parts or PARTS:
            subprocess.run(
                [sys.executable, "-m", "benchmarks", "--rows-only", part], env=environment, check=True
            )


@contextmanager
def _display() -> Iterator[str]:
    if name := os.environ.get("DISPLAY"):
        yield name
        return
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield ":" + server.stdout.readline().strip()
        finally:
            server.terminate()


if __name__ == "__main__":
    main()

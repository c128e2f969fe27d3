"""Runs each part in a process and a user folder of its own."""

import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.common import Row
from game.storage import Storage

SIZE = 1366, 768


def python(environment: dict[str, str], *arguments: str) -> tuple[list[str], float]:
    """The lines that it prints, and the seconds until the first of them."""
    with TemporaryDirectory() as home:
        Storage(Path(home)).settings.change(window_size=SIZE)
        where = {"env": environment | {"MAZECHASE_HOME": home}, "cwd": Path(__file__).parents[2]}
        began = perf_counter()
        with subprocess.Popen(
            [sys.executable, *arguments], stdout=subprocess.PIPE, text=True, **where
        ) as child:
            first, seconds = child.stdout.readline(), perf_counter() - began
            lines = [first, *child.stdout]
        if child.returncode:
            raise subprocess.CalledProcessError(child.returncode, child.args)
        return lines, seconds


def rows_of(environment: dict[str, str], part: str, *arguments: str) -> list[Row]:
    lines, _ = python(environment, "-m", f"benchmarks.window.{part}", *arguments)
    return [Row(*json.loads(line)) for line in lines]


def print_rows(rows: Iterator[Row]) -> None:
    for row in rows:
        print(json.dumps(row), flush=True)

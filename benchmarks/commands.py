"""The installed command, as a new process each time: how soon it answers, and its memory at the limit."""

import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

from benchmarks.common import Row, generated
from game.levels.write import to_toml

_COMMAND = str(Path(sys.executable).with_name("mazechase"))
_ENVIRONMENT = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
"""Bytecode is cached, as it is for a user, whatever this shell says."""
_SIZES = ((28, 31), (90, 100), (256, 256))


class _Cost(NamedTuple):
    seconds: float
    megabytes: float


def measure() -> Iterator[Row]:
    with TemporaryDirectory() as folder:
        yield from _against_importing_arcade()
        yield from _by_size(Path(folder))
        yield _memory_at_the_limit(Path(folder))
        yield _all_cores()


def _run(*command: object) -> _Cost:
    """Time on the clock, and peak memory."""
    began = perf_counter()
    process = subprocess.Popen(
        map(str, command), env=_ENVIRONMENT, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = status
    if status:
        raise AssertionError(f"{command} failed")
    return _Cost(perf_counter() - began, usage.ru_maxrss / 1024)


def _against_importing_arcade() -> Iterator[Row]:
    commands = {line: (_COMMAND, *line.split(), "--seed=1") for line in ("check remix", "generate")}
    commands = {"--help": (_COMMAND, "--help"), **commands, "arcade": (sys.executable, "-c", "import arcade")}
    turns = [{name: _run(*command).seconds for name, command in commands.items()} for _ in range(11)]
    for name in list(commands)[:-1]:
        ratio, seconds = median(turn[name] / turn["arcade"] for turn in turns), median(t[name] for t in turns)
        text = f"{ratio:.2f}x ({seconds * 1000:.0f} ms)"
        yield Row(f"`mazechase {name}`, against `import arcade`", text, "at most 0.5x", ratio <= 0.5)


def _by_size(folder: Path) -> Iterator[Row]:
    times: dict[str, list[float]] = {}
    for width, height in _SIZES:
        level, replay = folder / "level.toml", folder / "game.replay"
        level.write_text(to_toml(generated(width, height)))
        for name, arguments in {
            "generate": ["generate", f"--size={width}x{height}", "--seed=1"],
            "check": ["check", level],
            "convert": ["convert", level, folder / "out.txt", "--force"],
            "route": ["route", level, "1,1", f"{width - 2},{height - 2}"],
            "simulate --record, one minute": [
                "simulate",
                level,
                "--seed=1",
                "--max-ticks=3600",
                f"--record={replay}",
            ],
            "replay --verify, of that": ["replay", replay, "--verify"],
        }.items():
            times.setdefault(name, []).append(median(_run(_COMMAND, *arguments).seconds for _ in range(3)))
    for name, each in times.items():
        command, comma, remark = name.partition(",")
        text = " / ".join(f"{seconds * 1000:,.0f}" for seconds in each)
        yield Row(f"`{command}`{comma}{remark}, at 28x31 / 90x100 / 256x256", f"{text} ms")


def _memory_at_the_limit(folder: Path) -> Row:
    """The worse of a maze and an open field of dots, each with as many ghosts as a level may hold."""
    maze, field = folder / "maze.toml", folder / "field.txt"
    maze.write_text(to_toml(generated(512, 512, ghosts=1999)))
    field.write_text("\n".join(["G." * 249 + "." * 14] * 8 + ["." * 512] * 503 + ["P".center(512, ".")]))
    peak = max(
        _run(_COMMAND, "simulate", level, "--seed=1", "--max-ticks=600", "--finder", finder).megabytes
        for level in (maze, field)
        for finder in ("astar", "wavefront")
    )
    return Row(
        "Peak memory of `simulate` on 512x512 with 2,000 actors", f"{peak:.0f} MB", "600 MB", peak < 600
    )


def _all_cores() -> Row:
    games = _COMMAND, "simulate", "--seed=1", "--games=200", "--bot=reckless"
    ratio = median(_run(*games, "--jobs=1").seconds / _run(*games).seconds for _ in range(3))
    return Row(f"`simulate --games 200` on {os.cpu_count()} cores, against one", f"{ratio:.1f}x")

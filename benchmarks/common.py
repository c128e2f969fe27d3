"""What the benchmarks share: a row of the table, timing by turns, and large levels."""

import gc
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from random import Random
from statistics import median
from time import process_time
from typing import NamedTuple

from game.levels import Level
from game.levels.generate import fill, wild_plan
from resources import Rules


class Row(NamedTuple):
    work: str
    measured: str
    target: str = ""
    met: bool | None = None


def by_turns(contenders: Mapping[str, Callable[[], object]], repeats: int) -> dict[str, float]:
    """Median CPU seconds for each. They take turns, so that a noisy host slows all alike."""
    times: dict[str, list[float]] = {name: [] for name in contenders}
    for _ in range(repeats):
        for name, work in contenders.items():
            gc.collect()
            began = process_time()
            work()
            times[name].append(process_time() - began)
    return {name: median(each) for name, each in times.items()}


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]


def generated(
    width: int, height: int, seed: int = 0, ghosts: int | None = None, rules: Rules | None = None
) -> Level:
    """A wholly random maze. With `ghosts`, that many stand on random dots in place of the usual four."""
    rng = Random(seed)
    level = Level(
        tuple(fill(wild_plan(width, height), rng)), name=f"{width}x{height}", rules=rules or Rules()
    )
    if ghosts is None:
        return level
    grid = [list(row.replace("G", " ")) for row in level.rows]
    dots = [(x, y) for y, row in enumerate(grid) for x, glyph in enumerate(row) if glyph == "."]
    for x, y in rng.sample(dots, ghosts):
        grid[y][x] = "G"
    return replace(level, rows=tuple(map("".join, grid)))

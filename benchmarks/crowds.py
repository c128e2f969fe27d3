"""Ticks with the default finder against `wavefront`, on large levels; and the X-ray on a very long route.

Both finders play the same level by turns. The player eats dots and cannot be caught.
"""

import gc
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from random import Random
from statistics import mean
from time import process_time

from benchmarks.common import Row, generated, percentile
from components import FOREVER
from game.bots import BOTS
from game.levels import Level
from game.picture.xray import XRay
from game.simulation import Simulation
from resources import Options

_TICKS = 1800
_TURN = 100
_FRAME = 16
"""Milliseconds."""


def measure() -> Iterator[Row]:
    yield from _against_wavefront("200 ghosts in a 255x255 hall", _hall(255, 200), _FRAME)
    yield from _against_wavefront("200 ghosts among pillars on 255x255", _hall(255, 200, pillars=300), _FRAME)
    yield from _against_wavefront("1,000 ghosts in a 256x256 maze", generated(256, 256, ghosts=1000), _FRAME)
    yield from _against_wavefront("1,999 ghosts in a 511x511 maze", generated(511, 511, ghosts=1999))
    yield from _against_wavefront("four ghosts in a 511x511 hall", _hall(511, 4))
    yield _x_ray()


def _against_wavefront(name: str, level: Level, limit: int | None = None) -> Iterator[Row]:
    times: dict[str, list[float]] = {"astar": [], "wavefront": []}
    with ExitStack() as stack:
        games = {finder: stack.enter_context(_begin(level, finder)) for finder in times}
        bots = {finder: BOTS["reckless"](0) for finder in times}
        gc.collect()
        gc.freeze()  # as the window does
        for _ in range(_TICKS // _TURN):
            for finder, game in games.items():
                for _ in range(_TURN):
                    times[finder].append(_milliseconds(partial(game.step, [bots[finder].command(game)])))
        gc.unfreeze()
    ours, theirs = times["astar"], times["wavefront"]
    ratio = mean(ours) / mean(theirs)
    text = f"{ratio:.2f}x ({mean(ours):.2f} ms)"
    yield Row(f"Mean tick with {name}, `astar` against `wavefront`", text, "at most 2x", ratio <= 2)
    slow = percentile(ours, 0.99)
    text = f"{slow:.1f} ms (worst {max(ours):.0f}); `wavefront` {percentile(theirs, 0.99):.1f} ms"
    yield Row(
        "The same, 99th percentile", text, f"{limit} ms" if limit else "", slow <= limit if limit else None
    )


def _x_ray() -> Row:
    with _begin(_serpent(255), "astar") as game:
        bot, x_ray, times = BOTS["reckless"](0), XRay(), []
        for _ in range(_TICKS):
            game.step([bot.command(game)])
            times.append(_milliseconds(lambda: x_ray.ghost_debug(game.res)))
    slow = percentile(times, 0.99)
    work = "The X-ray's searches for a frame, in one corridor of 32,000 tiles, 99th percentile"
    return Row(work, f"{slow:.1f} ms (mean {mean(times):.1f})", "4 ms", slow <= 4)


def _begin(level: Level, finder: str) -> Simulation:
    game = Simulation(level, seed=0, options=Options(finder=finder))
    for _, player, _, _ in game.res.players:
        player.safe_until = FOREVER
    while game.res.freeze:
        game.step()
    return game


def _milliseconds(work: Callable[[], object]) -> float:
    began = process_time()
    work()
    return (process_time() - began) * 1000


def _hall(size: int, ghosts: int, pillars: int = 0) -> Level:
    """Split by a wall with a gap at its far end. The player and the ghosts start on opposite sides."""
    rng, grid = Random(0), _walled(size)
    for row in grid[:-3]:
        row[size // 2] = "#"
    for _ in range(pillars):
        grid[rng.randrange(2, size - 4, 3)][rng.randrange(2, size - 2, 3)] = "#"
    far_side = [(x, y) for y in range(size) for x in range(size // 2, size) if grid[y][x] == "."]
    return _level(grid, rng.sample(far_side, ghosts))


def _serpent(size: int) -> Level:
    """One corridor that winds from side to side, with the ghosts at its far end."""
    grid = _walled(size)
    for y in range(2, size - 2, 2):
        grid[y] = ["#"] * size
        grid[y][size - 2 if y % 4 else 1] = "."
    return _level(grid, [(x, size - 2) for x in (10, 20, 30, 40)])


def _walled(size: int) -> list[list[str]]:
    return [list(row) for row in ("#" * size, *["#" + "." * (size - 2) + "#"] * (size - 2), "#" * size)]


def _level(grid: list[list[str]], ghosts: list[tuple[int, int]]) -> Level:
    grid[1][1] = "P"
    for x, y in ghosts:
        grid[y][x] = "G"
    return Level(tuple(map("".join, grid)))

"""Play without a window: against the ALE emulator, and the slowest ticks in a huge maze."""

import gc
from collections.abc import Iterator
from itertools import count
from random import Random
from statistics import median
from time import process_time

from ale_py import ALEInterface, LoggerMode, roms

from benchmarks.common import Row, generated, percentile
from components import FOREVER
from game.bots import BOTS
from game.levels import load_levels
from game.mods import load_mods
from game.play.batch import Batch
from game.simulation import Simulation
from resources import Options, Rules

_TURNS = 15
_FRAME_BUDGET = 12


def measure() -> Iterator[Row]:
    yield _against_ale()
    yield _slowest_ticks("1,000 wavefront ghosts", 1000, "wavefront")
    yield _slowest_ticks("four astar ghosts", 4, "astar")


def _against_ale() -> Row:
    """Whole games as `simulate` plays them. Making mazes and frozen steps cost time but do not count."""
    ALEInterface.setLoggerMode(LoggerMode.Error)
    ale, rng = ALEInterface(), Random(0)
    ale.setInt("frame_skip", 1)
    ale.loadROM(roms.get_rom_path("ms_pacman"))
    actions = ale.getMinimalActionSet()
    registry, seeds = load_mods(), count(1000)
    batch = Batch(load_levels("remix", registry), Options(rounds=1), "random", 60**3)

    def ours() -> float:
        ticks, began = 0, process_time()
        while ticks < 20_000:
            with batch.start(next(seeds), registry) as simulation:
                batch.finish(simulation)
                ticks += simulation.res.tick
        return ticks / (process_time() - began)

    def theirs() -> float:
        began = process_time()
        for action in rng.choices(actions, k=3000):
            ale.act(action)
            if ale.game_over():
                ale.reset_game()
        return 3000 / (process_time() - began)

    rates = [(ours(), theirs()) for _ in range(_TURNS)]
    ratio = median(ticks / frames for ticks, frames in rates)
    ticks, frames = map(median, zip(*rates, strict=True))
    work = "`simulate remix`, `random` bot, against ale-py's Ms. Pac-Man"
    return Row(
        work, f"{ratio:.1f}x ({ticks:,.0f} ticks against {frames:,.0f} frames a second)", "5x", ratio >= 5
    )


def _slowest_ticks(who: str, ghosts: int, finder: str) -> Row:
    """A minute each in three mazes, from the first tick. The player eats dots and cannot be caught."""
    times = []
    for seed in range(3):
        level = generated(256, 256, seed, ghosts, Rules(finder=finder, catch_pause=0))
        gc.collect()
        with Simulation(level, seed=seed) as simulation:
            bot, res = BOTS["reckless"](seed), simulation.res
            res.players[0][1].safe_until = FOREVER
            while res.tick < 3600:
                commands, tick = [bot.command(simulation)], res.tick
                began = process_time()
                simulation.step(commands)
                if res.tick > tick:
                    times.append((process_time() - began) * 1000)
    slow = percentile(times, 0.99)
    text = f"{slow:.1f} ms (median {median(times):.2f}, worst {max(times):.0f})"
    return Row(
        f"A tick on 256x256 with {who}, 99th percentile", text, f"{_FRAME_BUDGET} ms", slow <= _FRAME_BUDGET
    )

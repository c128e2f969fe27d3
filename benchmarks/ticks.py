"""Play without a window: against the ALE emulator, and in a huge maze."""

import gc
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count, product
from pathlib import Path
from random import Random
from statistics import mean, median
from time import process_time, sleep, thread_time

import ale_py
import esper
import gymnasium
from ale_py import ALEInterface, LoggerMode, roms

from benchmarks.common import Row, by_turns, generated, percentile
from components import DIRECTIONS, Stage
from game.bots import BOTS
from game.levels import Level, load_levels
from game.levels.generate import wild_plan
from game.mods import Mod, load_mods
from game.play.batch import Batch
from game.simulation import Simulation
from resources import Options, Resources
from systems import Phase

_TURNS = 15
_FRAME = 1000 / 60


def measure() -> Iterator[Row]:
    yield _against_ale("remix")
    yield _against_ale("classic")
    yield _search_node()
    yield _gym_step()
    yield _adding_a_component()
    yield _round_change()


def _against_ale(level: str) -> Row:
    """Whole games as `simulate` plays them. Making mazes and frozen steps cost time but do not count."""
    ale, rng = _ms_pacman(), Random(0)
    actions = ale.getMinimalActionSet()
    registry, seeds = load_mods(), count(1000)
    batch = Batch(load_levels(level, registry), Options(rounds=1), "random", 60**3)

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
    work = f"`simulate {level}`, `random` bot, against ale-py's Ms. Pac-Man"
    return Row(
        work, f"{ratio:.1f}x ({ticks:,.0f} ticks against {frames:,.0f} frames a second)", "7x", ratio >= 7
    )


def _search_node() -> Row:
    """Restore, eight ticks with one command, and save, in trees three deep from states of whole games."""
    times = [pair for seed in range(1000, 1008) for pair in _trees(seed)]
    ours, theirs = map(mean, zip(*times, strict=True))
    measured = f"{theirs / ours:.1f}x ({ours:.0f} µs against {theirs:.0f})"
    return Row(
        "A search node (restore, eight ticks, snapshot), against ALE's", measured, "3x", theirs >= 3 * ours
    )


def _trees(seed: int) -> Iterator[tuple[float, float]]:
    """Microseconds for a node of ours and of ALE's, from each of some states along a game."""
    ale, rng = _ms_pacman(), Random(seed)
    moves = ale.getMinimalActionSet()[1:5]
    game, bot = Simulation(seed=seed), BOTS["casual"](0)
    roots, their_roots = [], []
    while len(roots) < _TURNS and not game.over:
        game.step([bot.command(game)])
        if game.steps % 150 == 0 and game.res.stage is Stage.PLAYING:
            roots.append(game.snapshot())
    for frame in range(1, 300 + 30 * len(roots)):
        ale.act(rng.choice(moves))
        if frame >= 300 and frame % 30 == 0:
            their_roots.append(ale.cloneState())
    commands = [[way] for way in DIRECTIONS]
    for ours, theirs in zip(roots, their_roots, strict=True):
        yield (
            _tree(ours, game.restore, game.step, game.snapshot, commands),
            _tree(theirs, ale.restoreState, ale.act, ale.cloneState, moves),
        )


def _tree(root: object, restore: Callable, step: Callable, save: Callable, choices: Sequence) -> float:
    began, level = process_time(), [root]
    for _ in range(3):
        parents, level = level, []
        for parent, choice in product(parents, choices):
            restore(parent)
            for _ in range(8):
                step(choice)
            level.append(save())
    return (process_time() - began) / (4 + 16 + 64) * 1e6


def _gym_step() -> Row:
    """Random actions through `gymnasium.make`, with each one's defaults. Resets are in the time."""
    gymnasium.register_envs(ale_py)

    def steps(name: str) -> Callable[[], None]:
        env = gymnasium.make(name)
        env.reset(seed=1000)
        actions = Random(0).choices(range(env.action_space.n), k=1000)

        def run() -> None:
            for action in actions:
                if any(env.step(action)[2:4]):
                    env.reset()

        return run

    seconds = by_turns({"ours": steps("game.gym:Mazechase-v0"), "theirs": steps("ALE/MsPacman-v5")}, _TURNS)
    ratio = seconds["theirs"] / seconds["ours"]
    measured = f"{ratio:.1f}x ({seconds['ours'] * 1000:.0f} µs against {seconds['theirs'] * 1000:.0f})"
    return Row("A Gymnasium step, against `ALE/MsPacman-v5`", measured, "3x", ratio >= 3)


@dataclass
class _Marker:
    pass


class _MarkingSystem(esper.Processor):
    def process(self, res: Resources) -> None:
        player = res.players[0][0]
        if esper.try_remove_component(player, _Marker) is None:
            esper.add_component(player, _Marker())


def _adding_a_component() -> Row:
    registry = load_mods()
    Mod(registry, "marking", Path()).system(Phase.REACT, _MarkingSystem)
    with Simulation(generated(200, 200), seed=0, registry=registry) as game:
        times = _step_times(game, lambda: game.res.tick >= 600)[-600:]
    measured = f"{mean(times):.2f} ms (99th percentile {percentile(times, 0.99):.2f})"
    return Row(
        "A tick on 200x200 in which a mod adds or removes a component", measured, "1 ms", mean(times) < 1
    )


def _round_change() -> Row:
    """From the last dot to the first tick of the next round, in a maze that is all `?`."""
    with Simulation(Level(wild_plan(256, 256)), seed=0) as game:
        for dot in list(game.res.items.needed):
            game.res.remove(dot)
        game.observe()
        _step_times(game, lambda: game.res.stage is Stage.CLEARED)
        slowest = max(_step_times(game, lambda: game.res.stage is Stage.PLAYING, pause=1 / 60))
    return Row(
        "The slowest step of a round change on 256x256", f"{slowest:.0f} ms", "16 ms", slowest <= _FRAME
    )


def _step_times(game: Simulation, done: Callable[[], bool], pause: float = 0) -> list[float]:
    """Milliseconds of the main thread, with the collector as the window leaves it."""
    gc.collect()
    gc.freeze()
    times = []
    while not done():
        began = thread_time()
        game.step()
        if pause:
            game.observe()
        times.append((thread_time() - began) * 1000)
        sleep(pause)
    gc.unfreeze()
    return times


def _ms_pacman() -> ALEInterface:
    ALEInterface.setLoggerMode(LoggerMode.Error)
    ale = ALEInterface()
    ale.setInt("frame_skip", 1)
    ale.loadROM(roms.get_rom_path("ms_pacman"))
    return ale

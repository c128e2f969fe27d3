"""Whole games played by bots, one or many, with no window."""

import json
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter
from typing import Any, Final, NamedTuple

from components import Command, Direction, Stage
from game.errors import GameError, ModError
from game.levels import Level
from game.mods import Registry, load_mods
from game.simulation import Simulation
from resources import Options

Watcher = Callable[[Sequence[Command]], None]
"""Called after each step, with its commands."""

_WORTH_A_POOL: Final = 0.25
"""Seconds of games still to play, below which starting other processes would cost more than it saves."""


class Result(NamedTuple):
    seed: int
    outcome: str
    round: int
    score: int
    lives: int
    dots_left: int
    ticks: int
    checksum: str


@dataclass(frozen=True)
class Batch:
    """What its games have in common. Plain data, so that another process can be sent it."""

    levels: list[Level]
    options: Options
    bot: str
    max_ticks: int
    mods: tuple[Path, ...] = ()

    def start(self, seed: int, registry: Registry) -> Simulation:
        return Simulation(self.levels, seed=seed, options=self.options, registry=registry)

    def finish(self, simulation: Simulation, watchers: Sequence[Watcher] = ()) -> Result:
        """Let the bots play a game to its end."""
        res, step, over = simulation.res, simulation.step, Stage.OVER
        try:
            bot = simulation.registry.bots[self.bot]
            first, *others = [bot(simulation.seed, player).command for player in range(self.options.players)]
            commands: list[Command] = []
            for _ in range(self.max_ticks):
                commands = [first(simulation)]
                for other in others:
                    commands.append(other(simulation))
                step(commands)
                for watch in watchers:
                    watch(commands)
                if res.stage is over:
                    break
        except (Exception, SystemExit) as error:
            if not all(each is None or type(each) is Direction for each in commands):
                raise ModError(
                    f"The bot '{self.bot}' failed at tick {simulation.steps + 1}: {error}"
                ) from error
            if isinstance(error, OSError) and watchers:
                raise
            simulation.registry.blame(error, f"at tick {simulation.steps + 1}")
        outcome = simulation.outcome or "timeout"
        return Result(
            simulation.seed, outcome, res.round, res.score, res.lives, res.dots_left, simulation.steps,
            simulation.checksum(),
        )  # fmt: skip

    def play(self, seed: int, registry: Registry) -> Result:
        with self.start(seed, registry) as simulation:
            return self.finish(simulation)

    def play_all(self, seeds: range, registry: Registry, jobs: int | None = None) -> Iterator[Result]:
        """In order, on all cores. The first is played here, and shows whether workers are worth it."""
        began = perf_counter()
        first = self.play(seeds[0], registry)
        each, rest = perf_counter() - began, seeds[1:]
        yield first
        workers = min(jobs or _cores(), len(rest))
        if workers < 2 or (jobs is None and each * len(rest) < _WORTH_A_POOL):
            yield from (self.play(seed, registry) for seed in rest)
            return
        from multiprocessing import Pool

        with Pool(workers, _enlist, (self,)) as pool:
            chunk = max(1, min(int(0.05 / each), len(rest) // (4 * workers)))
            for result in pool.imap(_play_in_worker, rest, chunk):
                if isinstance(result, GameError):
                    raise result
                yield result


def trace_line(simulation: Simulation) -> str:
    res = simulation.res
    actors: list[dict[str, Any]] = [
        {"id": entity, "kind": "player", "tile": position.tile} for entity, _, position, _ in res.players
    ]
    actors += [
        {"id": entity, "kind": "ghost", "tile": position.tile, "mode": ghost.mode}
        for entity, ghost, position, _ in res.ghosts
    ]
    state = {"stage": res.stage, "score": res.score, "lives": res.lives, "dots_left": res.dots_left}
    return json.dumps({"tick": simulation.steps, **state, "actors": actors}) + "\n"


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


_job: list[Any] = []
"""In a worker: the batch, and then its registry."""


def _enlist(batch: Batch) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent ends the pool
    _job[:] = [batch]


def _play_in_worker(seed: int) -> Result | GameError:
    """An error is returned, not raised, so that the games before it in its chunk still count."""
    batch: Batch = _job[0]
    try:
        if len(_job) == 1:
            _job.append(load_mods(batch.mods))
        return batch.play(seed, _job[1])
    except GameError as error:
        return error

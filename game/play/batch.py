"""Whole games played by bots, one or many, with no window."""

import json
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import Any, Final, NamedTuple

from components import Command, Direction, Stage
from game.bots import Bot
from game.bots.bot import presses_of
from game.errors import GameError, ModError
from game.levels import Level
from game.mods import Registry, load_mods
from game.simulation import Presses, Simulation
from resources import Options

Inputs = tuple[Sequence[Command], Presses]
"""The arguments of one step: the commands, and the buttons pressed."""
_MIN_SECONDS_FOR_WORKERS: Final = 0.25
"""Seconds of games still to play, below which starting other processes would cost more than it saves."""
_CHUNK_SECONDS: Final = 0.05
"""Seconds of games to send a worker at a time."""


class Result(NamedTuple):
    seed: int
    outcome: str
    round: int
    score: int
    lives: int
    dots_left: int
    ticks: int
    checksum: str
    error: str = ""
    """What was raised, if the outcome is `error`."""
    scores: tuple[int, ...] = ()
    """Each seat's, where there are several."""

    @classmethod
    def of(cls, simulation: Simulation, error: str = "") -> "Result":
        res = simulation.res
        outcome = "error" if error else simulation.outcome or "timeout"
        return cls(
            simulation.seed, outcome, res.round, res.score, res.lives, res.dots_left, simulation.steps,
            "" if error else simulation.checksum(), error, res.scores if len(res.scores) > 1 else (),
        )  # fmt: skip


@dataclass(frozen=True)
class Batch:
    """What its games have in common. Plain data, so that another process can be sent it."""

    levels: list[Level]
    options: Options
    bot: str | tuple[str, ...]
    """One for all seats, or one for each in order. The last also takes any seats left over."""
    max_ticks: int
    mods: tuple[Path, ...] = ()

    def start(self, seed: int, registry: Registry) -> Simulation:
        return Simulation(self.levels, seed=seed, options=self.options, registry=registry)

    def steps(self, simulation: Simulation) -> Iterator[Inputs]:
        """Let the bots play a game to its end, and give the inputs of each step once it is taken."""
        given = (self.bot,) if isinstance(self.bot, str) else self.bot
        names = [given[min(seat, len(given) - 1)] for seat in range(self.options.players)]
        res, step, over = simulation.res, simulation.step, Stage.OVER
        commands: list[Command] = []
        try:
            bots = [simulation.registry.bots[name](simulation.seed, seat) for seat, name in enumerate(names)]
            first, *others = [bot.command for bot in bots]
            pressing = [(seat, bot) for seat, bot in enumerate(bots) if type(bot).buttons is not Bot.buttons]
            for _ in range(self.max_ticks):
                commands = [first(simulation)]
                for other in others:
                    commands.append(other(simulation))
                pressed = _presses(pressing, simulation) if pressing else ()
                step(commands, pressed)
                yield commands, pressed
                if res.stage is over:
                    return
        except (Exception, SystemExit) as error:
            when = f"at tick {simulation.steps + 1}"
            for name, command in zip(names, commands, strict=False):
                if command is not None and type(command) is not Direction:
                    raise ModError(f"The bot '{name}' failed {when}: {error}") from error
            simulation.registry.blame(error, when)

    def finish(self, simulation: Simulation) -> Result:
        for _ in self.steps(simulation):
            pass
        return Result.of(simulation)

    def play(self, seed: int, registry: Registry) -> Result:
        with self.start(seed, registry) as simulation:
            return self.finish(simulation)

    def play_all(
        self, seeds: range, registry: Registry, jobs: int | None = None
    ) -> Generator[Result, None, None]:
        """In order, on all cores. An error in play ends only its own game."""
        from game.play.workers import Failure, cores, run_tasks

        began = perf_counter()
        first = self._attempt(seeds[0], registry)  # shows whether workers are worth it
        each, rest = perf_counter() - began, seeds[1:]
        yield first
        workers = min(jobs or cores(), len(rest))
        if workers < 2 or (jobs is None and not first.error and each * len(rest) < _MIN_SECONDS_FOR_WORKERS):
            yield from (self._attempt(seed, registry) for seed in rest)
            return
        size = max(1, min(int(_CHUNK_SECONDS / each), len(rest) // (4 * workers)))
        chunks = (rest[start : start + size] for start in range(0, len(rest), size))
        with closing(run_tasks(self._start_worker, chunks, workers)) as answers:
            for answer in answers:
                if isinstance(answer, Failure):
                    raise GameError(f"A game was cut short: {answer.why}.")
                yield from answer

    def _attempt(self, seed: int, registry: Registry) -> Result:
        with self.start(seed, registry) as simulation:
            try:
                return self.finish(simulation)
            except Exception as error:
                return Result.of(simulation, describe_error(error))

    def _start_worker(self, _: object) -> Callable[[range], list[Result]]:
        attempt = partial(self._attempt, registry=load_mods(self.mods))
        return lambda seeds: list(map(attempt, seeds))


def _presses(bots: list[tuple[int, Bot]], simulation: Simulation) -> Presses:
    return [press for seat, bot in bots for press in presses_of(bot, seat, simulation)]


def describe_error(error: Exception) -> str:
    """On one line."""
    return " ".join((str(error) if isinstance(error, GameError) else repr(error)).split())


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

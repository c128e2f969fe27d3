"""Several bots on the same seeds. Each game is scored by running the bot's inputs again in a fresh one."""

import copy
import os
import random
import sys
from collections.abc import Generator, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import chain, islice, repeat
from typing import NamedTuple

from game.mods import load_mods
from game.play.batch import Batch, Inputs, describe_error
from game.play.workers import Failure, Heartbeat, Limits, cores, run_tasks
from game.replay import Recorder


class TournamentGame(NamedTuple):
    bot: str
    seed: int
    won: bool = False
    score: int = 0
    error: str = ""
    replay: bytes | None = None


def play_tournament(
    batch: Batch, bots: Sequence[str], seeds: range, limits: Limits, *, jobs: int | None, record: bool
) -> Generator[TournamentGame, None, None]:
    """Every bot's games in turn. No process plays for two bots, or goes on after an error."""
    tasks = [(bot, seed) for bot in bots for seed in seeds]
    answers = run_tasks(
        partial(_Referee, batch, record),
        tasks,
        jobs or cores(),
        limits=limits,
        group=lambda task: task[0],
        restart_after=lambda game: bool(game.error),
    )
    with closing(answers):
        for (bot, seed), answer in zip(tasks, answers, strict=True):
            yield TournamentGame(bot, seed, error=answer.why) if isinstance(answer, Failure) else answer


class _Referee:
    """Plays and scores games, in a worker."""

    def __init__(self, batch: Batch, record: bool, heartbeat: Heartbeat) -> None:
        os.dup2(2, 1)  # what bots print stays out of the results
        sys.stdout = sys.stderr
        self._batch, self._record, self._heartbeat = batch, record, heartbeat
        self._registry = load_mods(batch.mods)
        self._clean_copies = copy.deepcopy((batch, self._registry))
        """No bot is ever handed these."""

    def __call__(self, task: tuple[str, int]) -> TournamentGame:
        bot, seed = task
        inputs: list[Inputs] = []
        checksum = error = ""
        random.seed(seed)  # for bots that use it in place of their own `rng`
        with self._batch.start(seed, self._registry) as simulation, self._heartbeat.timed():
            try:
                for each in replace(self._batch, bot=bot).steps(simulation):
                    inputs.append(each)
                    self._heartbeat.beat()
                checksum = simulation.checksum()
            except Exception as failure:
                error = describe_error(failure)
        if error and not self._record:
            return TournamentGame(bot, seed, error=error)
        try:
            game, true_checksum = self._run_again(TournamentGame(bot, seed), inputs, to_the_end=not error)
        except Exception as failure:
            return TournamentGame(bot, seed, error=error or describe_error(failure))
        if error:
            return TournamentGame(bot, seed, error=error, replay=game.replay)
        if checksum != true_checksum:
            return game._replace(error="it changed the game, so only its inputs were scored")
        return game

    def _run_again(
        self, game: TournamentGame, inputs: list[Inputs], to_the_end: bool
    ) -> tuple[TournamentGame, str]:
        """A bot that changed its game may have stopped giving inputs early, and then presses nothing."""
        batch, registry = self._clean_copies
        nothing: Inputs = ([None] * batch.options.players, ())
        steps = islice(chain(inputs, repeat(nothing)), batch.max_ticks if to_the_end else len(inputs))
        with batch.start(game.seed, registry) as simulation:
            recorder = Recorder(simulation) if self._record else None
            for commands, pressed in steps:
                simulation.step(commands, pressed)
                if recorder:
                    recorder.add(commands, simulation.observe(), pressed)
                if simulation.over:
                    break
            replay = recorder.replay().to_bytes() if recorder else None
            scored = game._replace(won=simulation.outcome == "won", score=simulation.res.score, replay=replay)
            return scored, simulation.checksum()

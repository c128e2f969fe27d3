"""Runs tasks in other processes. Unlike the standard pools, it can end one that is stuck and go on."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Generator, Hashable, Iterable, Iterator
from contextlib import contextmanager, suppress
from ctypes import c_longlong
from multiprocessing.connection import wait
from typing import Any, Final, Generic, NamedTuple, TypeVar

from game.errors import GameError

Task = TypeVar("Task")
Answer = TypeVar("Answer")

_POLL: Final = 0.1
"""Seconds between looks at the time limits."""
_LONGEST_GAP: Final = 1.0
"""Any more seconds between two looks means that the program or the computer was suspended."""
_MOST_ON_WINDOWS: Final = 60
"""It cannot wait on many more pipes at once."""


class Heartbeat:
    """A counter that a worker shares with its parent. Time limits apply only while it is above 0."""

    def __init__(self) -> None:
        self.beats: c_longlong = multiprocessing.RawValue(c_longlong)

    @contextmanager
    def timed(self) -> Iterator[None]:
        self.beats.value = 1
        try:
            yield
        finally:
            self.beats.value = 0

    def beat(self) -> None:
        self.beats.value += 1


class Limits(NamedTuple):
    """In seconds, within `Heartbeat.timed`."""

    between_beats: float = float("inf")
    in_all: float = float("inf")


class Failure(NamedTuple):
    """In place of the answer of a task whose process ended, or was ended."""

    why: str


class _Worker(Generic[Task, Answer]):
    def __init__(self, start: Callable[[Heartbeat], Callable[[Task], Answer]], group: Hashable) -> None:
        self.group = group
        self.number: int | None = None
        """Of the task in hand."""
        self.pipe, far_end = multiprocessing.Pipe()
        self._heartbeat = Heartbeat()
        self._beats, self._looked, self._silent_for, self._timed_for = 0, 0.0, 0.0, 0.0
        self._process = multiprocessing.Process(
            target=_serve, args=(start, self._heartbeat, far_end), daemon=True
        )
        self._process.start()
        far_end.close()

    def give(self, number: int, task: Task) -> None:
        self.number, self._beats = number, 0
        with suppress(OSError):  # it has died, which `collect` reports
            self.pipe.send(task)

    def collect(self, limits: Limits) -> list[Answer | GameError | Failure]:
        """The outcome of its task, if there is one yet."""
        try:
            if self.pipe.poll():
                return [self.pipe.recv()]
        except (EOFError, OSError):
            self._process.join(1)
            return [Failure(f"its process ended with status {self._process.exitcode}")]
        now, beats = time.monotonic(), self._heartbeat.beats.value
        passed = min(now - self._looked, _LONGEST_GAP)
        self._timed_for = self._timed_for + passed if beats and self._beats else 0
        self._silent_for = self._silent_for + passed if beats and beats == self._beats else 0
        self._beats, self._looked = beats, now
        if self._silent_for > limits.between_beats:
            return [Failure(f"no answer in {limits.between_beats:g} s at tick {beats}")]
        if self._timed_for > limits.in_all:
            return [Failure(f"out of time after {limits.in_all:g} s at tick {beats}")]
        return []

    def end(self) -> None:
        self._process.kill()
        self._process.join()
        self.pipe.close()


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run_tasks(
    start: Callable[[Heartbeat], Callable[[Task], Answer]],
    tasks: Iterable[Task],
    processes: int,
    *,
    limits: Limits | None = None,
    group: Callable[[Task], Hashable] = lambda _: None,
    restart_after: Callable[[Answer], bool] = lambda _: False,
) -> Generator[Answer | Failure, None, None]:
    """The answers, in the order of the tasks. A `GameError` from a task is raised in its turn.

    Each process calls `start`, which must be picklable, for the function that does a task. A process takes
    the tasks of one `group` only, and is replaced after an answer for which `restart_after` is true.
    """
    if sys.platform == "win32":
        processes = min(processes, _MOST_ON_WINDOWS)
    waiting = enumerate(tasks)
    workers: list[_Worker[Task, Answer]] = []
    done: dict[int, Answer | GameError | Failure] = {}
    due = 0
    try:
        while True:
            for worker in [each for each in workers if each.number is not None]:
                for answer in worker.collect(limits or Limits()):
                    assert worker.number is not None
                    done[worker.number], worker.number = answer, None
                    if isinstance(answer, Failure | GameError) or restart_after(answer):
                        workers.remove(worker)
                        worker.end()
            idle = [each for each in workers if each.number is None]
            for _, (number, task) in zip(range(processes - len(workers) + len(idle)), waiting, strict=False):
                if idle and idle[-1].group != group(task):
                    workers.remove(idle[-1])
                    idle.pop().end()
                if not idle or idle[-1].group != group(task):
                    workers.append(_Worker(start, group(task)))
                    idle.append(workers[-1])
                idle.pop().give(number, task)
            while due in done:
                if isinstance(answer := done.pop(due), GameError):
                    raise answer
                yield answer
                due += 1
            if len(idle) == len(workers):
                return
            wait([each.pipe for each in workers if each.number is not None], _POLL)
    finally:
        for worker in workers:
            worker.end()


def _serve(start: Callable[[Heartbeat], Callable[[Any], object]], heartbeat: Heartbeat, pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent ends its workers
    threading.Thread(target=_end_with_parent, daemon=True).start()
    work = None
    with suppress(EOFError, ConnectionError):  # the parent has gone
        while True:
            task = pipe.recv()
            try:
                work = work or start(heartbeat)
                answer = work(task)
            except GameError as error:
                answer = error
            pipe.send(answer)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)

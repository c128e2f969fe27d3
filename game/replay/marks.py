"""The moments of a replay that its timeline shows. They follow from fields that every format has."""

import gzip
from bisect import bisect_left, insort
from collections.abc import Iterator
from typing import Final, Literal, NamedTuple

import msgspec
from msgspec import Struct

from game.replay.format import Status
from game.replay.replay import Replay


class TimelineMark(NamedTuple):
    step: int
    kind: Literal["death", "chain", "round"]
    number: int = 0
    """How many ghosts the chain had, or which round begins."""


class _Change(Struct, gc=False):
    """The part of a `Change` that matters here. Skipping the rest makes it several times as quick."""

    step: int
    status: Status | None = None
    sounds: tuple[str, ...] = ()
    effects: tuple[tuple[str, tuple[int, int], int, int], ...] = ()


class _Chunk(Struct):
    changes: list[_Change]


_DECODER: Final = msgspec.json.Decoder(_Chunk)


class Marks:
    """It is empty at first, and each turn of `scanning` adds those of a few more seconds."""

    def __init__(self, replay: Replay) -> None:
        self.found: list[TimelineMark] = []
        """In order of their steps. A chain is marked at its first catch, and has at least two."""
        self.pings: list[range] = []
        """The steps for which each sonar ping shows the ghosts' routes."""
        self.scanning = self._scan(replay)
        self._round = self._flee_left = self._catches = 0
        self._chain = TimelineMark(0, "chain")

    def _scan(self, replay: Replay) -> Iterator[None]:
        for chunk in replay.chunks:
            for change in _DECODER.decode(gzip.decompress(chunk.member)).changes:
                if change.status:
                    self._note_status(change.step, change.status)
                if change.sounds or change.effects:
                    self._note_cues(change)
            yield

    def _note_status(self, step: int, status: Status) -> None:
        _, _, _, round_, _, _, _, _, flee_left = status
        if self._round and round_ != self._round:
            insort(self.found, TimelineMark(step, "round", round_))
        if flee_left > self._flee_left:
            self._catches = 0
        self._round, self._flee_left = round_, flee_left

    def _note_cues(self, change: _Change) -> None:
        step, effects = change.step, change.effects
        self.pings += [range(step, step + amount) for name, _, amount, _ in effects if name == "sonar"]
        places = [amount for name, _, amount, _ in effects if name == "catch"]
        # Format 1 has no effects, so its catches are counted from the last fright.
        first = self._catches + 1
        self._catches += change.sounds.count("eat-ghost")
        for place in places or range(first, self._catches + 1):
            self._note_catch(step, place)
        if "death" in change.sounds:
            insort(self.found, TimelineMark(step, "death"))

    def _note_catch(self, step: int, place: int) -> None:
        """`place` is the ghost's in its chain, from 1."""
        before = self._chain
        self._chain = TimelineMark(before.step if 0 < before.number < place else step, "chain", place)
        if place > 1:
            at = bisect_left(self.found, before)
            if self._chain.step == before.step and self.found[at : at + 1] == [before]:
                del self.found[at]
            insort(self.found, self._chain)

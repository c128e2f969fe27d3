"""Makes an effect's samples, places them from left to right, and keeps a heap of them from clipping."""

import math
from functools import cache, lru_cache
from typing import Final

import numpy as np
from numpy.typing import NDArray

from game.sound import instruments, notation, synth
from game.sound.clips import RATE, Clip
from game.sound.score import DRUMS, TUNED_DRUMS, Room
from game.sound.synth import Signal
from game.sound.tunes import Tune

CEILING: Final = 0.54
"""The peak of all effects together. The music has the rest of the range."""
LONGEST: Final = 30
"""Seconds."""
_QUIETEST = 0.3
_BLOCK = RATE // 50


def render(sound: Tune | Clip, transpose: int = 0, pan: float = 0) -> Signal:
    if isinstance(sound, Clip):
        stereo = synth.from_clip(sound, 0, math.ceil(min(sound.seconds, LONGEST) * RATE))
    else:
        stereo = _tune(sound, transpose if sound.in_key else 0).astype(np.float32)
    sides = np.array(synth.balance(pan), np.float32)
    placed: Signal = stereo * (sides / sides.max())[:, None]
    return placed


@cache
def _reverb() -> synth.Reverb:
    return synth.Reverb(Room(decay=1.0, echo=0.16, wet=1))


@lru_cache(maxsize=20)
def _tune(tune: Tune, transpose: int) -> NDArray[np.float16]:
    notes = []
    for line in tune.lines:
        shift = 0 if line.instrument in DRUMS - TUNED_DRUMS else transpose
        for tone in notation.melody(line.notes, 1):
            signal = instruments.note(
                line.instrument, tone.pitch + shift, tone.length * tune.step, tone.glide
            )
            notes.append((line, round(tone.start * tune.step * RATE), signal * synth.gain(line.level)))
    length = max((start + len(signal) for _, start, signal in notes), default=1)
    dry, send = np.zeros((2, length), np.float32), np.zeros(length, np.float32)
    for line, start, signal in notes:
        for side, share in zip(dry, synth.balance(line.pan), strict=True):
            side[start : start + len(signal)] += signal * share
        send[start : start + len(signal)] += signal * instruments.INSTRUMENTS[line.instrument].send
    mix = _reverb()(send * tune.wet) if tune.wet else np.zeros_like(dry)
    mix[:, :length] += dry
    mix *= tune.peak / max(np.abs(mix).max(), 1e-6)
    audible = np.flatnonzero(np.abs(mix).max(axis=0) > 2e-4)
    return mix[:, : audible[-1] + 1 if len(audible) else 1].astype(np.float16)


class Headroom:
    """Remembers how loud the effects that have begun will be, and turns a new one down to fit among them."""

    def __init__(self) -> None:
        self._peaks = np.zeros(0, np.float32)
        self._block = 0

    def fit(self, stereo: Signal, now: float) -> Signal:
        """`now` is in seconds. Even in a din, an effect is never turned down to nothing."""
        block = int(now * RATE / _BLOCK)
        peaks = np.maximum.reduceat(np.abs(stereo).max(axis=0), np.arange(0, stereo.shape[1], _BLOCK))
        ahead = self._peaks[block - self._block :]
        ahead = np.pad(ahead, (0, max(0, len(peaks) - len(ahead))))
        room = ((CEILING - ahead[: len(peaks)]) / np.maximum(peaks, 0.05)).min()
        share = np.float32(np.clip(room, _QUIETEST, 1))
        ahead[: len(peaks)] += peaks * share
        self._peaks, self._block = ahead, block
        return stereo * share

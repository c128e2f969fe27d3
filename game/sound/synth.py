"""The parts that instruments are made of. A signal is an array of floats, with channels first if it has two.

Every step is one numpy call over a whole note. numpy lets go of the interpreter during such a call, so
the thread that draws is not held up.
"""

import math
import random
from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from game.sound.clips import RATE, Clip
from game.sound.score import Room

Signal = NDArray[np.floating[Any]]
"""Kept in 32 bits, which numpy works on fastest."""
Spectrum = Callable[[NDArray[np.float64], float], NDArray[np.float64]]
"""The strength of each harmonic, given their numbers and the fundamental in hertz."""

HIGHEST: Final = 16_000
"""Hertz. No partial is made above this, so none folds back out of tune."""
_TABLE = 4096


def hertz(pitch: float) -> float:
    return 440 * math.exp2((pitch - 69) / 12)


def gain(decibels: float) -> float:
    return math.pow(10, decibels / 20)


def balance(pan: float) -> tuple[float, float]:
    """Left and right gains of constant power, both 1 in the middle."""
    angle = (pan + 1) * math.pi / 4
    return math.sqrt(2) * math.cos(angle), math.sqrt(2) * math.sin(angle)


def times(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float32) / np.float32(RATE)


def decay(t: Signal, seconds: float) -> Signal:
    """Falls to 1/e in that time. It stops short of the tiny floats that are slow to work with."""
    shape: Signal = np.exp(np.maximum(t / -seconds, -30))
    return shape


def gate(t: Signal, attack: float, release: float) -> Signal:
    """Rises at the start, and falls to nothing at the end."""
    rise, fall = np.minimum(t / np.float32(attack), 1), np.minimum(t[::-1] / np.float32(release), 1)
    shape: Signal = rise * fall * fall
    return shape


def cycles(t: Signal, hz: float, bend: Signal | None = None, start: float = 0) -> Signal:
    """An oscillator's place in its cycle, from 0 to 1. `bend` is added to it, in seconds."""
    turns = np.arange(len(t)) * (hz / RATE) + start
    if bend is not None:
        turns += bend * hz
    turns -= np.floor(turns)
    return turns.astype(np.float32)


def sine(t: Signal, hz: float, bend: Signal | None = None) -> Signal:
    return np.sin(cycles(t, hz, bend) * np.float32(math.tau)) if hz < HIGHEST else np.zeros_like(t)


def vibrato(t: Signal, cents: float, hz: float = 5.4) -> Signal:
    """A bend that sets in gradually, as a singer's does."""
    depth = (math.exp2(cents / 1200) - 1) / (math.tau * hz)
    bend: Signal = np.sin(t * (math.tau * hz)) * np.clip(t * 3 - 0.3, 0, 1) * depth
    return bend


def swoop(t: Signal, times_higher: float, seconds: float) -> Signal:
    """A bend that starts at a multiple of the pitch and settles on it."""
    return (1 - decay(t, seconds)) * np.float32((times_higher - 1) * seconds)


def wave(place: Signal, hz: float, spectrum: Spectrum) -> Signal:
    """A wave of the given harmonics, read at each `place` of `cycles`."""
    numbers = np.arange(1.0, min(HIGHEST // hz, _TABLE // 16) + 1)
    table = np.fft.irfft(np.concatenate(([0], spectrum(numbers, hz) * -0.5j * _TABLE)), _TABLE)
    return table.astype(np.float32).take((place * _TABLE).astype(np.intp), mode="wrap")


def saw(cutoff: float, resonance: float = 0.7, even: float = 1) -> Spectrum:
    """A sawtooth through a two-pole low-pass filter. With `even` at 0 it is a square wave."""

    def spectrum(numbers: NDArray[np.float64], hz: float) -> NDArray[np.float64]:
        ratio = numbers * hz / cutoff
        return np.where(numbers % 2, 1, even) / numbers / np.hypot(1 - ratio**2, ratio / resonance)

    return spectrum


def partials(t: Signal, hz: float, modes: Iterable[tuple[float, float, float]]) -> Signal:
    """Something struck: each mode is a multiple of the pitch, a strength and a decay time."""
    total = np.zeros_like(t)
    for ratio, strength, seconds in modes:
        audible = t[: round(seconds * 9 * RATE)]
        total[: len(audible)] += sine(audible, hz * ratio) * decay(audible, seconds) * strength
    return total


def noise(t: Signal, low: float, high: float) -> Signal:
    """Noise between two frequencies, about as strong as a sine."""
    return np.resize(_band(low, high, 0), len(t))


@lru_cache(maxsize=12)
def _band(low: float, high: float, seed: int, length: int = 32768) -> Signal:
    white = np.frombuffer(random.Random(seed).randbytes(2 * length), np.int16)
    hz = np.fft.rfftfreq(length, 1 / RATE) + 1
    band = np.fft.irfft(np.fft.rfft(white) / np.sqrt((1 + (low / hz) ** 6) * (1 + (hz / high) ** 6)))
    return np.asarray(band * (0.7 / band.std()), np.float32)


def glide(signal: Signal, semitones: float, seconds: float) -> Signal:
    """Slide a signal through an interval. It was made at the higher end, so it is only ever slowed."""
    t = times(len(signal) / RATE)
    below = np.minimum(t / seconds, 1) * semitones - max(semitones, 0)
    places = np.cumsum(np.exp2(below / 12), dtype=np.float64)
    return np.interp(places, np.arange(len(signal)), signal).astype(np.float32) * gate(t, 0.002, 0.03)


class Reverb:
    """A room and its echo, as one convolution. It takes mono and gives only the reflections, in stereo."""

    def __init__(self, room: Room) -> None:
        t = times(0.75 * room.decay)
        self._response = np.zeros((2, len(t)), np.float32)
        for side, response in enumerate(self._response):
            for low, high, share, strength in (250, 2000, 1, 1), (2000, 7000, 0.45, 0.9):
                hiss = np.resize(_band(low, high, side + 1), len(t))
                response += hiss * decay(t, room.decay * share / 6.9) * strength
            response *= np.clip(t * 40 - 0.5, 0, 1) * gate(t, 0.001, 0.1)
            response *= 0.26 / math.sqrt(np.square(response).sum())
        for echo, start in enumerate(range(round(room.echo * RATE), len(t) - 40, round(room.echo * RATE))):
            blur = np.hanning(9 + 4 * min(echo, 6))  # each echo is duller than the last
            self._response[echo % 2, start : start + len(blur)] += blur / blur.sum() * 0.6 * 0.55**echo
        self._response *= room.wet
        self._spectrum = lru_cache(2)(partial(np.fft.rfft, self._response))

    def __call__(self, signal: Signal) -> Signal:
        length = len(signal) + self._response.shape[1]
        size = -(-length // 32768) * 32768
        return np.asarray(
            np.fft.irfft(self._spectrum(size) * np.fft.rfft(signal, size))[:, :length], np.float32
        )


def limit(signal: Signal, ceiling: float) -> Signal:
    """Round off the peaks that come within a quarter of the ceiling, so that none passes it."""
    knee = np.float32(0.75 * ceiling)
    inside = np.clip(signal, -knee, knee)
    rounded: Signal = inside + np.tanh((signal - inside) / (knee / 3)) * (knee / 3)
    return rounded


def to_bytes(stereo: Signal) -> bytes:
    """As a device takes it: 16 bits, left and right in turn."""
    return np.rint(stereo.T * 32767).astype(np.int16).tobytes()


def from_clip(clip: Clip, first: int, count: int) -> Signal:
    """Frames `first` onwards of a recording that loops, at our own rate and in stereo."""
    values = np.frombuffer(clip.samples, "<i2" if clip.width == 2 else np.uint8).reshape(-1, clip.channels)
    whole, part = np.divmod(np.arange(first, first + count, dtype=np.int64) * clip.rate, RATE)
    before, after = (values[(whole + step) % len(values)].T.astype(np.float32) for step in (0, 1))
    mixed = before + (after - before) * (part / RATE)
    mixed = mixed / 32768 if clip.width == 2 else mixed / 128 - 1
    return np.broadcast_to(mixed, (2, count)).astype(np.float32)

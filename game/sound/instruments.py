"""The instruments. Each makes one note from its frequency and the seconds for which it is held."""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.sound.clips import RATE
from game.sound.synth import (
    Signal,
    Spectrum,
    cycles,
    decay,
    gate,
    glide,
    hertz,
    noise,
    partials,
    saw,
    sine,
    swoop,
    times,
    vibrato,
    wave,
)

Maker = Callable[[float, float], Signal]
Modes = tuple[tuple[float, float, float], ...]


class Instrument(NamedTuple):
    make: Maker
    send: float
    """How much of it goes to the reverb."""


def _ensemble(
    spectrum: Spectrum, cents: tuple[float, ...], attack: float, release: float, wobble: float = 0
) -> Maker:
    """Oscillators that are slightly out of tune with the first, which is the strongest."""

    def make(hz: float, held: float) -> Signal:
        t = times(held + release)
        bend = vibrato(t, wobble) if wobble else None
        total = wave(cycles(t, hz, bend), hz, spectrum)
        for index, off in enumerate(cents, 1):
            total += wave(cycles(t, hz * math.exp2(off / 1200), bend, index * 0.29), hz, spectrum) * 0.5
        return total * gate(t, attack, release)

    return make


def _plucked(bright: Spectrum, dark: Spectrum, closing: float, ring: float, release: float) -> Maker:
    """A wave whose filter closes as it dies away."""

    def make(hz: float, held: float) -> Signal:
        t = times(held + release)
        place, opening = cycles(t, hz), decay(t, closing)
        tone = wave(place, hz, bright) * opening + wave(place, hz, dark) * (1 - opening)
        return tone * decay(t, ring) * gate(t, 0.003, release)

    return make


def _struck(modes: Modes, seconds: float, click: float = 0.1) -> Maker:
    """It rings for as long as it will, however long the note is."""

    def make(hz: float, held: float) -> Signal:
        t = times(seconds)
        mallet = noise(t, 1500, 6000) * decay(t, 0.005) * click
        return (partials(t, hz, modes) + mallet) * gate(t, 0.0015, seconds / 2)

    return make


def _hiss(low: float, high: float, attack: float, ring: float) -> Maker:
    def make(hz: float, held: float) -> Signal:
        t = times(attack + 5 * ring)
        return noise(t, low, high) * decay(t, ring) * gate(t, attack, ring)

    return make


def _drum(ratio: float, drop: float, ring: float, skin: tuple[float, float, float, float]) -> Maker:
    """A falling tone, and noise of a band, a strength and a decay time. `ratio` tunes it against C3."""

    def make(hz: float, held: float) -> Signal:
        low, high, strength, seconds = skin
        t = times(4 * max(ring, seconds))
        body = np.tanh(sine(t, hz * ratio, swoop(t, drop, 0.018)) * decay(t, ring) * 1.6)
        return (body + noise(t, low, high) * decay(t, seconds) * strength) * gate(t, 0.0007, ring)

    return make


def _vowel(numbers: NDArray[np.float64], hz: float) -> NDArray[np.float64]:
    """The formants of a sung "ah"."""
    formants = (700, 170, 2.0), (1100, 160, 1.3), (2700, 300, 0.9)
    peaks = sum(size / (1 + ((numbers * hz - centre) / width) ** 2) for centre, width, size in formants)
    return (peaks + 0.8 / numbers**2) / numbers


def _flute(hz: float, held: float) -> Signal:
    t = times(held + 0.1)
    tone = wave(cycles(t, hz, vibrato(t, 16)), hz, lambda numbers, _: 0.3 ** (numbers - 1))
    breath = noise(t, 1500, 6000) * (decay(t, 0.05) * 0.16 + 0.025)
    return (tone + breath) * (decay(t, 0.6) * 0.3 + 0.7) * gate(t, 0.025, 0.12)


def _keys(hz: float, held: float) -> Signal:
    """An electric piano, by frequency modulation."""
    t = times(held + 0.15)
    bend = sine(t, hz) * (decay(t, 0.25) * 1.3 + 0.4) / np.float32(math.tau * hz)
    tine = partials(t, hz, [(7, 0.12, 0.04)])
    return (sine(t, hz, bend) + tine) * decay(t, 0.9) * gate(t, 0.003, 0.15)


def _horn(hz: float, held: float) -> Signal:
    """It brightens as it is blown."""
    t = times(held + 0.14)
    place = cycles(t, hz, vibrato(t, 9) + swoop(t, 0.97, 0.03))
    blown = (1 - decay(t, 0.05)) * (decay(t, 0.5) * 0.5 + 0.5)
    tone = wave(place, hz, saw(2800, 0.9)) * blown + wave(place, hz, saw(600)) * (1 - blown)
    return tone * gate(t, 0.025, 0.15)


def _bubble(hz: float, held: float) -> Signal:
    """A gulp: a round tone that rises to its pitch, with the click of a bite."""
    t = times(held + 0.06)
    tone = wave(cycles(t, hz, swoop(t, 0.6, 0.007)), hz, saw(2 * hz, 0.8, 0.6))
    return (tone * decay(t, 0.055) + noise(t, 1500, 6000) * decay(t, 0.004) * 0.3) * gate(t, 0.002, 0.05)


def _clap(hz: float, held: float) -> Signal:
    t = times(0.3)
    slaps = np.where(t < 0.03, decay(t % np.float32(0.01), 0.004), decay(t, 0.05) * 1.6)
    return noise(t, 900, 4500) * slaps * gate(t, 0.0005, 0.1)


def _rise(hz: float, held: float) -> Signal:
    """A rush of water that swells towards the next section."""
    t = times(1.6)
    swell = t / 1.6
    return (noise(t, 900, 4500) * (1 - swell) + noise(t, 3000, 10000) * swell) * swell**2 * gate(t, 0.1, 0.08)


_STEEL = (1, 1, 0.3), (2.003, 0.7, 0.22), (3.01, 0.3, 0.12), (4.02, 0.14, 0.07), (1.004, 0.25, 0.3)
_MARIMBA = (1, 1, 0.16), (4, 0.35, 0.04), (9.2, 0.1, 0.012), (2, 0.08, 0.1)
_KALIMBA = (1, 1, 0.28), (2, 0.16, 0.12), (3, 0.08, 0.08), (5.9, 0.25, 0.025)
_BELL = (1, 1, 0.6), (2, 0.4, 0.4), (3.01, 0.22, 0.25), (4.16, 0.16, 0.12), (5.43, 0.1, 0.07)
_ANVIL = (6.3, 1, 0.12), (10.9, 0.8, 0.09), (17.3, 0.7, 0.07), (25.1, 0.5, 0.05), (37.7, 0.4, 0.03)

INSTRUMENTS: Final = {
    "lead": Instrument(_ensemble(saw(3600, 0.9, 0.45), (7,), 0.008, 0.09, wobble=18), 0.8),
    "saw": Instrument(_plucked(saw(5500, 1.6), saw(1500, 1.2), 0.09, 0.9, 0.04), 0.55),
    "chip": Instrument(_plucked(saw(7000, even=0), saw(2500, even=0), 0.05, 0.12, 0.03), 0.7),
    "pluck": Instrument(_plucked(saw(5000), saw(900), 0.06, 0.16, 0.2), 0.9),
    "bass": Instrument(_plucked(saw(1500, 1.3), saw(330), 0.08, 0.7, 0.03), 0),
    "acid": Instrument(_plucked(saw(1700, 5), saw(420, 2.5), 0.05, 0.3, 0.02), 0.1),
    "sub": Instrument(_ensemble(saw(200, 0.9), (), 0.012, 0.05), 0),
    "pad": Instrument(_ensemble(saw(2000), (-11, 9), 0.12, 0.35), 0.9),
    "choir": Instrument(_ensemble(_vowel, (-9, 12), 0.16, 0.4, wobble=12), 1.1),
    "accordion": Instrument(_ensemble(saw(3200, 1.1, 0.6), (13,), 0.02, 0.05), 0.5),
    "flute": Instrument(_flute, 0.9),
    "horn": Instrument(_horn, 0.7),
    "keys": Instrument(_keys, 0.6),
    "steel": Instrument(_struck(_STEEL, 0.9), 0.7),
    "marimba": Instrument(_struck(_MARIMBA, 0.55, 0.2), 0.5),
    "kalimba": Instrument(_struck(_KALIMBA, 0.9), 0.9),
    "bell": Instrument(_struck(_BELL, 1.6), 1),
    "ping": Instrument(_struck(((1, 1, 0.25), (1.007, 0.3, 0.4), (2, 0.05, 0.1)), 1.1, 0), 2),
    "bubble": Instrument(_bubble, 0.4),
    "kick": Instrument(_drum(0.4, 4.2, 0.085, (1500, 6000, 0.25, 0.005)), 0),
    "snare": Instrument(_drum(1.45, 1.4, 0.035, (1200, 8000, 0.85, 0.055)), 0.35),
    "tom": Instrument(_drum(0.75, 1.9, 0.09, (900, 4500, 0.25, 0.015)), 0.3),
    "conga": Instrument(_drum(2, 1.15, 0.045, (900, 4500, 0.3, 0.008)), 0.35),
    "taiko": Instrument(_drum(0.5, 2.6, 0.22, (90, 700, 0.5, 0.09)), 0.4),
    "rim": Instrument(_struck(((3.6, 0.7, 0.014), (12.8, 1, 0.011)), 0.09, 0.8), 0.5),
    "anvil": Instrument(_struck(_ANVIL, 0.5, 1), 0.9),
    "clap": Instrument(_clap, 0.5),
    "hat": Instrument(_hiss(7000, 13000, 0.001, 0.018), 0.1),
    "open-hat": Instrument(_hiss(7000, 13000, 0.002, 0.07), 0.2),
    "shaker": Instrument(_hiss(4500, 10000, 0.012, 0.022), 0.2),
    "crash": Instrument(_hiss(3000, 10000, 0.002, 0.4), 0.6),
    "steam": Instrument(_hiss(1500, 6000, 0.06, 0.16), 0.8),
    "rumble": Instrument(_hiss(90, 700, 0.01, 0.22), 0.5),
    "rise": Instrument(_rise, 0.8),
}


def note(instrument: str, pitch: int, seconds: float, semitones: int = 0) -> Signal:
    """One note that glides by `semitones`. Its strongest tenth of a second has an RMS of 1."""
    return _note(instrument, pitch, round(seconds, 3), semitones).astype(np.float32)


@lru_cache(maxsize=96)
def _note(instrument: str, pitch: int, seconds: float, semitones: int) -> NDArray[np.float16]:
    signal = INSTRUMENTS[instrument].make(hertz(pitch + max(semitones, 0)), seconds)
    if semitones:
        signal = glide(signal, semitones, seconds)
    window = RATE // 10
    energy = np.add.reduceat(np.square(signal), np.arange(0, len(signal), window)).max()
    return (signal / math.sqrt(energy / window)).astype(np.float16)

"""From a sound's name to its samples. Names can come from a replay file, so all work here is bounded."""

import wave
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from typing import Final, NamedTuple

from game.sound.synth import NOTE, RATE, render
from game.sound.tunes import EFFECTS, LOOPS, SIREN_STEPS, blip

MAX_NAME: Final = 255
MAX_NOTES: Final = 16
MAX_WAV_BYTES: Final = 2_000_000

Assets = Callable[[str], Path | None]


class Clip(NamedTuple):
    samples: bytes
    rate: int = RATE
    channels: int = 1
    width: int = 2
    """Bytes in a sample."""

    @property
    def seconds(self) -> float:
        return len(self.samples) / (self.rate * self.channels * self.width)


def find(name: str, assets: Assets) -> Clip | None:
    """A built-in sound, a mod's `.wav` file or a few notes. None for anything else."""
    if name in EFFECTS:
        return _effect(name)
    if len(name) > MAX_NAME:
        return None
    if name.lower().endswith(".wav"):
        try:
            return _recording(path) if (path := assets(name)) else None
        except (OSError, ValueError):  # not a name that a file can have
            return None
    return _notes(name)


def prepare() -> None:
    """Make all the built-in sounds."""
    for name in EFFECTS:
        _effect(name)
    for name in LOOPS:
        for semitones in SIREN_STEPS if name == "siren" else [0]:
            loop(name, semitones)


@cache
def loop(name: str, semitones: int) -> Clip:
    return Clip(render(LOOPS[name], semitones))


@cache
def _effect(name: str) -> Clip:
    return Clip(render(EFFECTS[name]))


@lru_cache(maxsize=64)
def _notes(name: str) -> Clip | None:
    notes = name.title().split()[:MAX_NOTES]
    if notes and all(note == "-" or NOTE.fullmatch(note) for note in notes):
        return Clip(render(blip(notes)))
    return None


@lru_cache(maxsize=16)
def _recording(path: Path) -> Clip | None:
    if not path.is_file() or path.stat().st_size > MAX_WAV_BYTES:
        return None
    try:
        with wave.open(str(path)) as file:
            channels, width, rate = file.getnchannels(), file.getsampwidth(), file.getframerate()
            if channels > 2 or width > 2 or not 4000 <= rate <= 192000:
                return None
            frame = channels * width
            samples = file.readframes(MAX_WAV_BYTES // frame)
    except (wave.Error, EOFError, RuntimeError):
        return None
    whole = len(samples) - len(samples) % frame
    return Clip(samples[:whole], rate, channels, width) if whole else None

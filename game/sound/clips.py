"""From a sound's name to a tune or a recording. Names can come from a replay, so all work here is bounded."""

import wave
from collections.abc import Hashable
from functools import lru_cache
from io import BytesIO
from typing import Final, NamedTuple, cast

from game.assets import Asset, Assets
from game.sound.notation import NOTE
from game.sound.tunes import EFFECTS, Tune, blip

RATE: Final = 44100
"""Frames a second, of all that is played."""
MAX_NAME: Final = 255
MAX_NOTES: Final = 16
MAX_WAV_BYTES: Final = 2_000_000
MAX_MUSIC_BYTES: Final = 40_000_000


class Clip(NamedTuple):
    """A recording of at least one frame."""

    samples: memoryview
    rate: int
    channels: int
    width: int
    """Bytes in a sample."""

    @property
    def seconds(self) -> float:
        return len(self.samples) / (self.rate * self.channels * self.width)


def find(name: str, assets: Assets) -> Tune | Clip | None:
    """A built-in sound or a level's replacement for it, a `.wav` file, or a few notes. Otherwise None."""
    if len(name) > MAX_NAME:
        return None
    if name in EFFECTS or name.lower().endswith(".wav"):
        file = assets(name)
        return (_effect(cast(Hashable, file)) if file else None) or EFFECTS.get(name)
    notes = name.title().split()[:MAX_NOTES]
    return blip(notes) if notes and all(note == "-" or NOTE.fullmatch(note) for note in notes) else None


def read_wav(file: Asset, most: int = MAX_MUSIC_BYTES) -> Clip | None:
    """None unless it is uncompressed, of 8 or 16 bits and 1 or 2 channels, and at most `most` bytes."""
    try:
        stream = BytesIO(data := file.read_bytes())
        with wave.open(stream) as header:
            channels, width, rate, frames, *_ = header.getparams()
            start = stream.tell()
    except (OSError, ValueError, EOFError, RuntimeError, wave.Error):
        return None
    size = min(frames, (len(data) - start) // (channels * width)) * channels * width
    if not size or len(data) > most or channels > 2 or width > 2 or not 4000 <= rate <= 192000:
        return None
    return Clip(memoryview(data)[start : start + size], rate, channels, width)


@lru_cache(maxsize=16)
def _effect(file: Asset) -> Clip | None:
    return read_wav(file, MAX_WAV_BYTES)

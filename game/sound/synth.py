"""A small wavetable synthesiser, quick enough to make a mod's tune in the frame that first plays it.

No Python runs for each sample. A wave is stored as `RATE` values to the cycle, so taking every 440th,
which is one slice, gives 440 Hz. Pillow does the rest: a track is an image of floats, one pixel high.

A part is written `C5 F#5:2 - G4>G5`: a note, one of two beats, a rest, and a glide.
"""

import math
import re
from array import array
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import Final, NamedTuple

from PIL import Image, ImageMath

RATE: Final = 22050
NOTE: Final = re.compile(r"([A-G])([#b]?)([1-7])")
_BLOCK = 64
"""Samples between changes of pitch, and between the points of an envelope: 3 ms."""
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11, "#": 1, "b": -1, "": 0}

Timbre = tuple[float, ...]
"""The strength of each harmonic."""
FLUTE: Final = (1.0, 0.12)
CHIME: Final = (1.0, 0.3, 0.22, 0.06, 0.08)
REED: Final = (1.0, 0.55, 0.4, 0.2, 0.14, 0.07)


def pluck(progress: float) -> float:
    return math.pow(1 - progress, 1.3)


def hold(progress: float) -> float:
    return 1 - progress**3


def swell(progress: float) -> float:
    return math.sqrt(math.sin(math.pi * progress))


class Part(NamedTuple):
    notes: str
    beat: float
    """Seconds."""
    level: float
    """The peak, where 1 is all that the speaker can take."""
    timbre: Timbre = CHIME
    envelope: Callable[[float], float] = pluck


def hertz(note: str) -> float:
    letter, accidental, octave = note[0], note[1:-1], int(note[-1])
    return 440 * math.exp2((_SEMITONES[letter] + _SEMITONES[accidental] - 9) / 12 + octave - 4)


def render(parts: Sequence[Part], semitones: float = 0) -> bytes:
    """The parts played together and transposed, as 16-bit mono samples that begin and end at zero."""
    tracks = [_track(part, 2 ** (semitones / 12)) for part in parts]
    length = max(len(wave) for wave, _ in tracks)
    mix = Image.new("F", (length, 1))
    for wave, levels in tracks:
        envelope = _image(levels).resize((len(wave), 1), Image.Resampling.BILINEAR)
        sound = ImageMath.lambda_eval(lambda it: it["a"] * it["b"], a=_image(wave), b=envelope)
        mix = ImageMath.lambda_eval(lambda it: it["a"] + it["b"], a=mix, b=sound.crop((0, 0, length, 1)))
    return array("h", mix.convert("I").tobytes())[::2].tobytes()  # the low half of each 32-bit value


def _track(part: Part, transpose: float) -> tuple["array[float]", "array[float]"]:
    """The part's wave at full strength, and its level in each block."""
    wave, levels = array("f"), array("f")
    beats, phase = 0.0, 0
    for word in part.notes.split():
        pitches, _, length = word.partition(":")
        beats += float(length or 1)
        blocks = round(beats * part.beat * RATE / _BLOCK) - len(levels)
        if pitches == "-":
            wave += array("f", [0]) * (blocks * _BLOCK)
            levels += array("f", [0]) * blocks
            continue
        start, _, end = pitches.partition(">")
        first, last = hertz(start) * transpose, hertz(end or start) * transpose
        audible = int(RATE / 2 / max(first, last))  # higher harmonics would fold back out of tune
        table = _table(part.timbre if len(part.timbre) <= audible else FLUTE)
        pitch, glide = first, (last / first) ** (1 / blocks)
        for _ in range(blocks):
            step = round(pitch)
            wave += table[phase : phase + step * _BLOCK : step]
            phase, pitch = (phase + step * _BLOCK) % RATE, pitch * glide
        levels += _levels(part.envelope, blocks, part.level)
    return wave, levels


@cache
def _levels(envelope: Callable[[float], float], blocks: int, level: float) -> "array[float]":
    """Silent at both ends, so that no note clicks."""
    inside = (32767 * level * envelope(block / (blocks - 1)) for block in range(1, blocks - 1))
    return array("f", [0, *inside, 0])


@lru_cache(maxsize=1)  # each is over a megabyte
def _table(timbre: Timbre) -> "array[float]":
    """Enough cycles of the wave for a block of the highest note, drawn through a few points."""
    angles = [math.tau * point / 128 for point in range(-1, 129)]
    points = [sum(size * math.sin(n * angle) for n, size in enumerate(timbre, 1)) for angle in angles]
    peak = max(points)
    outline = _image(array("f", [point / peak for point in points]))
    cycle = outline.resize((RATE, 1), Image.Resampling.BILINEAR, box=(1, 0, 129, 1))
    return array("f", cycle.tobytes()) * 14


def _image(values: "array[float]") -> Image.Image:
    return Image.frombytes("F", (len(values), 1), values.tobytes())

"""How a piece is written, and how that becomes notes.

A piece is a list of sections. A section has chords, a melody, and parts that repeat a pattern over the
chords. A pattern has one sign for each step; spaces and `|` are for the eye.

    x o       a hit and a soft hit of a drum, or the whole chord
    1 3 5 8   the bass note, and the third, fifth and octave above it; a new chord begins on its bass note
    <         a semitone under the next bar's bass note, leading into it
    a ... i   the chord's notes from the lowest up, for arpeggios
    - .       hold the note before; rest
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Flag, auto
from functools import cached_property
from typing import Final, NamedTuple

from game.sound import notation
from game.sound.notation import Chord

TUNED_DRUMS: Final = {"taiko", "tom", "conga"}
"""These ring for long enough to clash with the bass, so they are tuned to the key."""
DRUMS: Final = TUNED_DRUMS | {
    "kick", "snare", "clap", "rim", "anvil", "hat", "open-hat", "shaker", "crash", "steam", "rise"
}  # fmt: skip
"""Instruments that do not follow the chords."""
_C3 = 48


class Layer(Flag):
    BASE = auto()
    """Bass, drums, chords and melody."""
    DRIVE = auto()
    DANGER = auto()
    POWER = auto()


class Part(NamedTuple):
    instrument: str
    pattern: str
    level: float
    """Decibels. All instruments are equally strong at 0."""
    pan: float = 0
    """From -1, left, to 1. A chord is spread this far to both sides, and an arpeggio swings between them."""
    octave: int = 0
    layer: Layer = Layer.BASE
    bar: int | None = None
    """The only bar of the section in which it plays; -1 is the last."""


class Lead(NamedTuple):
    """An instrument that plays the melody."""

    instrument: str
    level: float
    pan: float = 0
    octave: int = 0
    layer: Layer = Layer.BASE


class Section(NamedTuple):
    chords: str
    """Bars are divided by `|`. The chords in a bar share it equally."""
    melody: str
    """A note with no length lasts two steps."""
    players: tuple[Part | Lead, ...]


class Note(NamedTuple):
    instrument: str
    step: int
    length: int
    pitch: int
    level: float
    pan: float
    layer: Layer


class Room(NamedTuple):
    decay: float
    """Seconds in which the reverb falls by 60 dB."""
    echo: float
    """Seconds between echoes, which go from side to side."""
    wet: float


@dataclass(frozen=True)
class Piece:
    key: str
    """The tonic chord, such as `D` or `Gm`."""
    tempo: int
    """Beats a minute, four to a bar."""
    sections: tuple[Section, ...]
    reverb: float
    """Seconds."""
    level: float = 0
    """Decibels, to make the pieces equally loud."""
    steps: int = 4
    """To a beat."""
    swing: float = 0
    """The share of a step by which every second one is late."""

    @property
    def bar(self) -> int:
        return 4 * self.steps

    @property
    def room(self) -> Room:
        return Room(self.reverb, 60 / self.tempo * (self.steps - 1) / self.steps, 0.5)

    @property
    def transpose(self) -> int:
        """Semitones from C major and A minor, in which effects are written, to this key."""
        tonic = notation.chord(self.key)
        major = tonic.root + (3 if 3 in tonic.intervals else 0)
        return notation.at_or_above(-5, major)

    @cached_property
    def harmony(self) -> list[Chord]:
        """The chord on each beat."""
        bars = [bar.split() for section in self.sections for bar in section.chords.split("|")]
        return [notation.chord(name) for names in bars for name in names for _ in range(4 // len(names))]

    @cached_property
    def starts(self) -> list[int]:
        """The beat on which each section starts, and then the length of the piece."""
        starts = [0]
        for section in self.sections:
            starts.append(starts[-1] + 4 * len(section.chords.split("|")))
        return starts

    @cached_property
    def _melodies(self) -> list[list[notation.Tone]]:
        return [notation.melody(section.melody, 2, self.bar) for section in self.sections]

    def section_at(self, beat: int) -> int:
        return sum(start <= beat for start in self.starts) - 1

    def notes(self, beat: int, layers: Layer) -> Iterator[Note]:
        """Those that begin in this beat. Their steps count from it."""
        index = self.section_at(beat)
        first = (beat - self.starts[index]) * self.steps
        bars = (self.starts[index + 1] - self.starts[index]) // 4
        for player in self.sections[index].players:
            if player.layer not in layers:
                continue
            if isinstance(player, Lead):
                for start, length, pitch, _ in self._melodies[index]:
                    if 0 <= start - first < self.steps:
                        yield _note(player, start - first, length, pitch, 0, player.pan)
            elif player.bar is None or player.bar % bars == first // self.bar:
                yield from self._accompany(player, beat, first)

    def _accompany(self, part: Part, beat: int, first: int) -> Iterator[Note]:
        signs = re.sub(r"[\s|]", "", part.pattern)
        chord = self.harmony[beat]
        for step in range(self.steps):
            place = (first + step) % len(signs)
            sign, rest = signs[place], signs[place + 1 :]
            length = 1 + len(rest) - len(rest.lstrip("-"))
            if sign in "xo":
                level = -7 if sign == "o" else 0
                if part.instrument in DRUMS:
                    tonic = notation.at_or_above(_C3 - 5, notation.chord(self.key).root)
                    yield _note(
                        part, step, 1, tonic if part.instrument in TUNED_DRUMS else _C3, level, part.pan
                    )
                else:
                    for voice, pitch in enumerate(chord.voicing, -1):
                        yield _note(part, step, length, pitch, level, voice * part.pan)
            elif sign in "1358<":
                coming = self.harmony[(beat // 4 + 1) * 4 % len(self.harmony)]
                pitches = chord.bass, chord.degree(1), chord.degree(2), chord.bass + 12, coming.bass - 1
                is_change = step == 0 and chord != self.harmony[beat - 1]
                index = 0 if is_change and sign in "35" else "1358<".index(sign)
                yield _note(part, step, length, pitches[index], 0, part.pan)
            elif sign not in "-.":
                rung = "abcdefghi".index(sign)
                pan = -part.pan if rung % 2 else part.pan
                yield _note(part, step, length, chord.rung(rung), -2 if step else 0, pan)


def _note(player: Part | Lead, step: int, length: int, pitch: int, accent: float, pan: float) -> Note:
    pitch += 12 * player.octave
    return Note(player.instrument, step, length, pitch, player.level + accent, pan, player.layer)


def layer(which: Layer, *players: Part | Lead) -> tuple[Part | Lead, ...]:
    return tuple(player._replace(layer=which) for player in players)

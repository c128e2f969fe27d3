"""Notes and chords as text. A pitch is a MIDI number: 60 is middle C, written `C4`.

A melody is `C5 F#5:4 -:2 ~:4 G4>G5`: a note, one of four steps, a rest, a tie to the note before, and a
glide. A chord is `C`, `F#m7` or `Eb/G`.
"""

import re
from typing import Final, NamedTuple

NOTE: Final = re.compile(r"([A-G][#b]?)([1-7])")
_CHORD = re.compile(r"([A-G][#b]?)([^/]*)(?:/([A-G][#b]?))?")
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11, "#": 1, "b": -1}
_QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "sus4": (0, 5, 7),
    "7": (0, 4, 7, 10),
    "maj7": (0, 4, 7, 11),
    "m6": (0, 3, 7, 9),
    "m7": (0, 3, 7, 10),
    "m7b5": (0, 3, 6, 10),
}
_LOWEST_VOICE = 57
_LOWEST_BASS = 33


class Tone(NamedTuple):
    """A note of a melody. Times are in steps."""

    start: int
    length: int
    pitch: int
    glide: int = 0
    """Semitones by which it has moved at its end."""


class Chord(NamedTuple):
    root: int
    """A pitch class: 0 is C."""
    intervals: tuple[int, ...]
    lowest: int
    """The pitch class in the bass."""

    @property
    def bass(self) -> int:
        return at_or_above(_LOWEST_BASS, self.lowest)

    @property
    def voicing(self) -> list[int]:
        """Three voices. All chords are fitted into one octave, so common tones hold and others move little.

        A chord of four notes leaves its root to the bass.
        """
        return sorted(at_or_above(_LOWEST_VOICE, self.root + step) for step in self.intervals[-3:])

    def rung(self, index: int) -> int:
        """A pitch of the voicing, carried on up through the octaves."""
        octave, voice = divmod(index, 3)
        return self.voicing[voice] + 12 * octave

    def degree(self, index: int) -> int:
        """The root (0), third (1) or fifth (2) that is next above the bass."""
        return at_or_above(self.bass, self.root + self.intervals[index])


def at_or_above(floor: int, pitch_class: int) -> int:
    return floor + (pitch_class - floor) % 12


def pitch_class(name: str) -> int:
    return sum(_SEMITONES[sign] for sign in name)


def pitch(name: str) -> int:
    return pitch_class(name[:-1]) + 12 * (int(name[-1]) + 1)


def chord(name: str) -> Chord:
    if not (match := _CHORD.fullmatch(name)):
        raise ValueError(f"{name!r} is not a chord")
    root, quality, lowest = match.groups()
    return Chord(pitch_class(root) % 12, _QUALITIES[quality], pitch_class(lowest or root) % 12)


def melody(text: str, usual: int, bar: int = 1) -> list[Tone]:
    """A note with no length lasts `usual` steps. Each `|` must come after a whole number of `bar` steps."""
    tones: list[Tone] = []
    now = 0
    for word in text.split():
        if word == "|":
            if now % bar:
                raise ValueError(f"bar {now // bar + 1} or the one before is not {bar} steps long: {text}")
            continue
        name, _, steps = word.partition(":")
        length = int(steps or usual)
        if name == "~":
            tones[-1] = tones[-1]._replace(length=tones[-1].length + length)
        elif name != "-":
            first, _, last = name.partition(">")
            tones.append(Tone(now, length, pitch(first), pitch(last or first) - pitch(first)))
        now += length
    return tones

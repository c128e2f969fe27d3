"""The game's own sounds. They share the key of D major, so they agree when they overlap."""

from typing import Final

from game.sound.synth import CHIME, FLUTE, REED, Part, hold, swell

MUNCHES: Final = ("munch", "munch-back")
"""Eating alternates between these."""

EFFECTS: Final = {
    "munch": [Part("A4>D4", 0.085, 0.17, REED)],
    "munch-back": [Part("F#4>B4", 0.085, 0.17, REED)],
    "pellet": [Part("D4>A4 A4>D5 D5>A5:3", 0.06, 0.2, REED), Part("D3:5", 0.06, 0.09, FLUTE)],
    "cherry": [Part("B5 F#5 B5 D6:3", 0.055, 0.19), Part("B3:6", 0.055, 0.08, FLUTE)],
    "fruit": [Part("A5 D6 F#6:3", 0.06, 0.2)],
    "eat-ghost": [Part("D4>D6:3 A5 D6:3", 0.05, 0.17, CHIME, hold)],
    "death": [
        Part("B5>A5 F#5>E5 G5>F#5 D5>C#5 E5>D5 B4>A#4 B4>B3:4", 0.125, 0.16, CHIME, hold),
        Part("B3:2 G3:2 F#3:2 B2:4", 0.125, 0.1, REED),
    ],
    "jingle": [
        Part("A4 D5 E5 F#5:2 E5 B5:2 A5 F#5 G5 E5 D6:4", 0.115, 0.2),
        Part("D3:3 B2:3 G3:3 A3:3 D3:4", 0.115, 0.11, REED),
    ],
    "clear": [
        Part("F#5 A5 D6:2 G5 B5 E6:2 C#6 E6 F#6:5", 0.09, 0.18),
        Part("D3:4 G3:4 A3:2 D4:5", 0.09, 0.1, REED),
    ],
    "extra-life": [Part("D6 A5 D6 E6 F#6:2 A6:4", 0.07, 0.19)],
    "game-over": [
        Part("F#5:2 D5 E5:2 C#5 D5 C#5 A#4 B4:5", 0.15, 0.19),
        Part("B3:3 G3:3 F#3:3 B2:5", 0.15, 0.11, REED),
    ],
    "victory": [
        Part("D5 F#5 A5:2 B5 A5 F#5:2 G5 B5 D6:2 E6 D6 C#6:2 D6:8", 0.11, 0.18),
        Part("D3:4 B2:4 G3:4 A3:4 D3:8", 0.11, 0.1, REED),
        Part("-:16 F#5:8", 0.11, 0.05, FLUTE),
    ],
    "move": [Part("A5", 0.045, 0.1, FLUTE)],
    "select": [Part("D5 A5:2", 0.05, 0.15)],
    "back": [Part("A5 D5:2", 0.05, 0.13)],
    "error": [Part("D#3 D3:2", 0.08, 0.17, REED, hold)],
}

LOOPS: Final = {
    "siren": [Part("D4>E4 A3>B3", 0.36, 0.045, FLUTE, swell)],
    "flee": [Part("B3>D4 F#4>D4 B3>D4 G4>E4", 0.11, 0.065, CHIME, swell)],
    "eyes": [Part("A5>B5 F#5>A5 D6>B5", 0.075, 0.04, FLUTE, swell)],
}
SIREN_STEPS: Final = (0, 2, 4, 5, 7, 9, 12)
"""Semitones: the siren climbs the scale as the dots run out."""


def blip(notes: list[str]) -> list[Part]:
    """How a mod's notes are played. The last rings on."""
    return [Part(" ".join(notes) + ":2", 0.07, 0.19)]

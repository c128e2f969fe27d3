"""The effects. They are written in C major or A minor, and played in the key of the music."""

from typing import Final, NamedTuple

from game.sound.notation import Chord


class Line(NamedTuple):
    instrument: str
    notes: str
    """A melody of `notation`, in which a note with no length lasts one step. Most drums are played at C3."""
    level: float = 0
    """Decibels."""
    pan: float = 0


class Tune(NamedTuple):
    step: float
    """Seconds."""
    lines: tuple[Line, ...]
    peak: float = 0.3
    """Where 1 is all that the speaker can take."""
    wet: float = 0.6
    """How much echo it has."""
    in_key: bool = True
    """False if it is never transposed."""


def _tune(step: float, *lines: Line, peak: float = 0.3, wet: float = 0.6, in_key: bool = True) -> Tune:
    return Tune(step, lines, peak, wet, in_key)


def _triad(instrument: str, level: float, *voices: str) -> list[Line]:
    return [Line(instrument, notes, level, pan) for notes, pan in zip(voices, (-0.6, 0, 0.6), strict=True)]


def _name(pitch: int) -> str:
    return ("C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B")[pitch % 12] + str(
        pitch // 12 - 1
    )


def munch(chord: Chord, count: int, streak: int) -> Tune:
    """Bites rock between notes of the chord that is playing, and climb it during a streak."""
    rung = 1 + min(streak // 8, 4) + (0, 2, 1, 2)[count % 4]
    return _tune(0.06, Line("bubble", _name(chord.rung(rung))), peak=0.2, wet=0, in_key=False)


def eat_ghost(chain: int) -> Tune:
    """Each catch is a step higher on the pentatonic scale.

    From the sixth on, the octave below fades in as the note itself fades out, so the climb has no top.
    """
    step = max(chain, 1) - 1
    lower, step = (step - 4) % 5 / 5 if step > 4 else 0, step if step <= 4 else 4 + (step - 4) % 5
    lines = [Line("snare", "C3", -7), Line("kick", "C3", -3)]
    for octave, share in (0, 1 - lower), (-1, lower):
        if share:
            pitches = (72 + (0, 2, 4, 7, 9)[n % 5] + 12 * (n // 5 + octave) for n in (step - 5, step))
            start, top = map(_name, pitches)
            level = -18 * (1 - share) ** 2
            lines += Line("chip", f"{start}>{top}:2 {top}:3", level), Line("bell", f"-:2 {top}", level - 2)
    return _tune(0.04, *lines, peak=0.38)


def blip(notes: list[str]) -> Tune:
    """How a mod's notes are played: at the pitch written, with the last ringing on."""
    text = " ".join(notes)
    return _tune(0.07, Line("chip", text + ":2"), Line("kalimba", text, -3), peak=0.26, in_key=False)


_MUNCH = munch(Chord(0, (0, 4, 7), 0), 0, 0)

# fmt: off
EFFECTS: Final = {
    # Eating.
    "munch": _MUNCH,
    "pellet": _tune(
        0.05, Line("taiko", "A2", 2), Line("saw", "A2>A4:5", -2), Line("steam", "C3", -9),
        Line("chip", "-:2 A4 C5 E5 A5 E6:3", -2, 0.3), Line("crash", "-:5 C3", -12, -0.3), peak=0.4,
    ),
    "pellet-warning": _tune(0.08, Line("lead", "E6 A5:2"), Line("rim", "C3", -16), wet=0.3),
    "pellet-end": _tune(0.05, Line("saw", "A4>A2:6"), Line("tom", "C3", -4)),
    "cherry": _tune(0.055, Line("bubble", "G4 C5"), Line("kalimba", "- E5 G5 C6", 0, 0.2)),
    "fruit": _tune(0.055, Line("bubble", "C5"), Line("steel", "G5 C6 D6 G6"), Line("shaker", "C3 - C3", -9)),
    "eat-ghost": eat_ghost(1),
    "near-miss": _tune(0.05, Line("steam", "C4>C2:5"), Line("flute", "E6>A5:3", -9), peak=0.16),
    # The course of a game.
    "jingle": _tune(  # one bar, which ends as play and the music begin
        0.125, Line("lead", "G4:3 C5:3 D5:2 G5:6"), Line("bell", "G5:3 C6:3 D6:2 G6", -11, 0.3),
        Line("bass", "C2:3 A1:3 F2:2 G2:6"), Line("kick", "C3:3 C3:3 C3:2 C3", -1),
        Line("snare", "-:12 C3 C3 C3 C3", -10),
        *_triad("pad", -10, "E4:6 F4:2 D4:6", "G3:3 A3:5 B3:6", "C4:8 G4:6"), peak=0.42,
    ),
    "death": _tune(
        0.11, Line("taiko", "A2", 3), Line("snare", "C3", -3), Line("rumble", "C3", -4),
        Line("lead", "- E5>D#5:2 C5>B4:2 A4>G#4:2 A4>A2:5", -1),
        Line("bubble", "-:10 E5 A4 C5 A5", -8, 0.5), Line("sub", "-:7 A2>A1:5", -3), peak=0.42,
    ),
    "clear": _tune(
        0.085, Line("lead", "G4 C5 D5 G5:2 E5 G5 A5 C6:8"), Line("bell", "-:8 C6 E6 G6", -8, 0.4),
        Line("bass", "F2:4 G2:4 C2:8"), Line("kick", "C3:4 C3:4 C3", -1), Line("crash", "-:8 C3", -12, -0.4),
        *_triad("horn", -9, "A3:4 B3:4 C4:8", "C4:4 D4:4 E4:8", "F4:4 G4:4 G4:8"), peak=0.42,
    ),
    "extra-life": _tune(
        0.07, Line("chip", "G5 C6 D6 G6 D6 G6:4"), Line("bell", "C5:3 G5:2 C6", -3, 0.3), peak=0.34
    ),
    "game-over": _tune(
        0.16, Line("flute", "E5:3 B4:3 A4:2 G#4:2 A4:6"), Line("sub", "F2:3 D2:3 E2:4 A1:6", -2),
        Line("taiko", "A2:10 A2", -3),
        *_triad("choir", -9, "A3:8 G#3:2 A3:6", "C4:3 D4:3 B3:4 C4:6", "F4:6 E4:10"), peak=0.36,
    ),
    "victory": _tune(
        0.1, Line("lead", "G4:3 C5:3 D5:2 G5:4 E5:2 G5:2 Ab5:3 Ab5 Bb5:3 Bb5 C6:10"),
        Line("bass", "C2:8 E2:8 Ab1:4 Bb1:4 C2:10"), Line("bell", "-:24 C6 E6 G6 C7", -9, 0.4),
        Line("kick", "C3:4 C3:4 C3:4 C3:4 C3:4 C3:4 C3", -1), Line("crash", "C3:24 C3", -11, -0.4),
        Line("snare", "-:4 C3:8 C3:8 C3 C3 C3 C3", -8),
        *_triad("horn", -9, "G3:16 Ab3:4 Bb3:4 C4:10", "C4:16 C4:4 D4:4 E4:10", "E4:16 Eb4:4 F4:4 G4:10"),
        peak=0.45,
    ),
    # Moves, creatures and things in the maze.
    "flash": _tune(
        0.04, Line("taiko", "A2", 2), Line("crash", "C3", -4), Line("saw", "A6>A3:7", -3), peak=0.42, wet=0.9
    ),
    "sonar": _tune(0.1, Line("ping", "E6"), Line("sub", "A2:2", -9), peak=0.26, wet=1.2),
    "wake": _tune(0.045, Line("bubble", "E4 A4>C5:2"), Line("shaker", "C3", -8), peak=0.24, wet=0.3),
    "freeze": _tune(
        0.045, Line("bell", "A6 E6 D6 A5", 0, 0.3), Line("crash", "C3", -9, -0.3),
        Line("rim", "C4 E4 - G4", -5),
    ),
    "shield": _tune(
        0.06, Line("horn", "C4>G4:2 G4:4"), Line("bell", "-:2 G5 C6", -2), Line("anvil", "C3", -12)
    ),
    "shield-break": _tune(
        0.04, Line("anvil", "G3 D3 - A3", 0, 0.3), Line("snare", "C3"), Line("crash", "C3", -8, -0.3),
        Line("chip", "G5>G3:6", -1), peak=0.48,
    ),
    "key": _tune(0.06, Line("anvil", "C4 G4", -8, -0.3), Line("bell", "- D6 G6")),
    "gate": _tune(
        0.07, Line("rim", "C2 D2 E2 G2 A2", -2), Line("rumble", "C3", -2), Line("tom", "-:5 A2"),
        Line("keys", "-:5 G4 C5:3", -1), peak=0.4,
    ),
    "teleport": _tune(
        0.04, Line("lead", "C4>C7:4", 0, -0.5), Line("lead", "-:4 G6>G4:3", -2, 0.5),
        Line("steam", "C3", -10), peak=0.24, wet=1,
    ),
    "phase": _tune(0.07, Line("choir", "A4>E5:4"), Line("flute", "E5>A4:4", -4), peak=0.18, wet=1),
    "rebuild": _tune(
        0.05, Line("marimba", "C4 E4 G4 A4 C5 E5 G5 A5 C6"), Line("rumble", "C3", -5),
        Line("kick", "-:8 C3"), Line("crash", "-:8 C3", -13),
    ),
    "upgrade": _tune(
        0.065, Line("pluck", "C4 G4 C5 D5 E5 G5"), Line("bell", "-:6 C6", -1), Line("kick", "-:6 C3", -2),
        *_triad("pad", -10, "-:4 C4:6", "-:4 G4:6", "-:4 E5:6"), peak=0.34,
    ),
    "zone": _tune(
        0.16, Line("taiko", "A2", 2), Line("rumble", "C3", -3), Line("bell", "E4 A4 B4 E5", -1),
        Line("sub", "A2>A1:6", -4), peak=0.38, wet=1,
    ),
    "rescue": _tune(
        0.08, Line("flute", "E5 G5 C6:4", 0, -0.3), Line("flute", "C5 E5 G5:4", -3, 0.3),
        Line("bubble", "G4 C5 E5 G5", -5),
    ),
    "swap": _tune(
        0.05, Line("saw", "C4>C5:4", 0, -0.7), Line("saw", "C5>C4:4", 0, 0.7), Line("clap", "-:4 C3"),
        Line("steel", "-:4 G5"),
    ),
    "hit": _tune(
        0.04, Line("kick", "C3", 2), Line("snare", "C3"), Line("anvil", "G2", -5),
        Line("acid", "A3>A1:6", 1), peak=0.5,
    ),
    "boss": _tune(
        0.15, Line("taiko", "A2:2 A2:2 A2", 2), Line("rumble", "-:4 C3", -3),
        *_triad("horn", -3, "A2:2 Bb2:2 A2:6", "E3:2 F3:2 E3:6", "A3:2 Bb3:2 Eb4:6"), peak=0.45, wet=0.9,
    ),
    # Clocks and rewards.
    "tick": _tune(0.05, Line("rim", "C3", -10), Line("marimba", "A5"), peak=0.34, wet=0.2),
    "star": _tune(0.05, Line("bell", "G5 C6 G6"), Line("open-hat", "C3", -13), Line("tom", "C3", -6)),
    "achievement": _tune(
        0.09, Line("steel", "G4 C5 D5 G5:2 C6"), Line("bell", "-:5 E6", -6, 0.4),
        *_triad("horn", -9, "-:3 B3:2 C4:5", "-:3 D4:2 E4:5", "-:3 G4:7"), peak=0.34,
    ),
    "tally": _tune(0.025, Line("chip", "G6"), Line("hat", "C3", -15), peak=0.11, wet=0),
    # Menus.
    "menu-move": _tune(0.05, Line("bubble", "G5"), peak=0.13, wet=0.2),
    "menu-select": _tune(0.055, Line("bubble", "C5"), Line("kalimba", "G5 C6"), peak=0.2, wet=0.4),
    "menu-back": _tune(0.055, Line("marimba", "G5 C5"), peak=0.18, wet=0.3),
    "error": _tune(0.08, Line("saw", "Eb3 - D3:2"), Line("tom", "C3 - A2", -4), peak=0.2, wet=0.2),
}
# fmt: on

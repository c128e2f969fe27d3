import pytest

from game.sound.notation import Tone, chord, melody, pitch


def test_pitches_are_midi_numbers():
    assert [pitch(name) for name in ("C4", "A4", "F#5", "Bb2", "Cb4")] == [60, 69, 78, 46, 59]


def test_a_melody_has_lengths_rests_ties_and_glides():
    assert melody("C4 - D4:4 | ~:3 G4>G3:5", 2, bar=8) == [
        Tone(0, 2, 60),
        Tone(4, 7, 62),
        Tone(11, 5, 67, -12),
    ]


def test_a_bar_of_the_wrong_length_is_refused():
    with pytest.raises(ValueError, match="not 8 steps long"):
        melody("C4:7 | D4:8", 2, bar=8)


def test_chords_hold_their_common_tones():
    assert (chord("C").voicing, chord("Am").voicing, chord("Dm7").voicing) == (
        [60, 64, 67],
        [57, 60, 64],
        [57, 60, 65],
    )


def test_a_slash_chord_has_its_own_bass():
    assert (chord("Eb/G").bass, chord("Eb").bass) == (pitch("G2"), pitch("Eb2"))

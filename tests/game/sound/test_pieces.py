"""The scores, checked as a copyist would, without making a sound."""

import pytest

from game.sound import notation
from game.sound.instruments import INSTRUMENTS
from game.sound.pieces import PIECES
from game.sound.score import Layer, Part
from game.themes import ZONES

every_piece = pytest.mark.parametrize("piece", PIECES.values(), ids=PIECES)


def test_the_title_and_each_zone_have_their_own_key_and_tempo():
    assert set(PIECES) == {"title", *ZONES}
    assert (
        len({piece.key for piece in PIECES.values()}) == len({piece.tempo for piece in PIECES.values()}) == 6
    )


@every_piece
def test_a_piece_lasts_over_a_minute_and_no_two_sections_are_alike(piece):
    assert len(piece.harmony) == piece.starts[-1] > piece.tempo
    assert len(set(piece.sections)) == len(piece.sections) >= 3


@every_piece
def test_melodies_and_patterns_fill_their_bars(piece):
    for section in piece.sections:
        [*_, end] = notation.melody(section.melody + " | C4", 2, piece.bar)
        assert end.start == len(section.chords.split("|")) * piece.bar
        for player in section.players:
            assert player.instrument in INSTRUMENTS
            if isinstance(player, Part):
                lengths = {len(bar.replace(" ", "")) for bar in player.pattern.split("|")}
                assert all(piece.bar % length == 0 for length in lengths), player


@every_piece
def test_no_long_melody_note_grinds_a_semitone_above_its_chord(piece):
    for start, section in zip(piece.starts, piece.sections, strict=False):
        for tone in notation.melody(section.melody, 2):
            if tone.length >= piece.steps:
                chord = piece.harmony[start + tone.start // piece.steps]
                interval = (tone.pitch - chord.root) % 12
                assert interval in chord.intervals or (interval - 1) % 12 not in chord.intervals, (
                    start,
                    tone,
                )


@every_piece
def test_every_piece_has_the_lamp_motif(piece):
    tonic = notation.chord(piece.key).root
    opening = [(tone.pitch - tonic) % 12 for tone in notation.melody(piece.sections[0].melody, 2)[:5]]
    assert list(dict.fromkeys(opening))[:3] in ([7, 0, 2], [7, 0, 1])


@pytest.mark.parametrize("zone", ZONES)
@pytest.mark.parametrize("layer", [Layer.BASE, Layer.DRIVE, Layer.DANGER, Layer.POWER])
def test_each_layer_has_a_note_in_every_beat_or_the_next(zone, layer):
    piece = PIECES[zone]
    for beat in range(0, len(piece.harmony), 2):
        assert {note.layer for at in (beat, beat + 1) for note in piece.notes(at, layer)} == {layer}

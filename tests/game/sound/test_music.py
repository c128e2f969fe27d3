import numpy as np
import pytest

from game.sound import instruments, music, notation
from game.sound.clips import RATE, Clip
from game.sound.music import Deck, Recording, Sequencer
from game.sound.pieces import PIECES
from game.sound.score import Layer

REEF = PIECES["reef"]


def playing(track):
    deck = Deck()
    deck.wanted = track
    return deck


@pytest.mark.parametrize("name", ["lead", "saw", "bass", "flute", "horn", "keys", "steel", "marimba", "bell"])
def test_an_instrument_is_in_tune(name):
    spectrum = np.abs(np.fft.rfft(instruments.note(name, 69, 0.6), RATE))
    assert spectrum[:600].argmax() == pytest.approx(440, abs=2)


@pytest.mark.parametrize("name", instruments.INSTRUMENTS)
def test_a_note_begins_and_ends_without_a_click(name):
    note = instruments.note(name, 48, 0.1)
    assert max(abs(note[0]), abs(note[-1])) < 0.001 < 1 < np.abs(note).max()


@pytest.mark.parametrize("piece", PIECES.values(), ids=PIECES)
def test_a_piece_with_every_layer_is_loud_wide_and_under_its_ceiling(piece):
    track = Sequencer(piece, beat=piece.starts[-2])
    track.layers = ~Layer(0)
    left, right = heard = playing(track).read(2 * RATE)
    assert 0.06 < heard.std() < 0.16
    assert np.abs(heard).max() <= music.CEILING
    assert 0.5 < np.corrcoef(left, right)[0, 1] < 0.98


def test_a_layer_that_is_asked_for_in_mid_beat_enters_on_the_next():
    plain, layered = Sequencer(REEF), Sequencer(REEF)
    beat = plain.beat_frames
    for track in plain, layered:
        track.read(beat // 3)
    layered.layers |= Layer.POWER
    added = np.abs(layered.read(beat) - plain.read(beat)).max(axis=0)
    assert beat // 3 + np.flatnonzero(added > 1e-4)[0] == pytest.approx(beat, abs=RATE / 1000)


def test_the_last_beat_rings_on_into_the_first():
    looped = Sequencer(REEF, beat=len(REEF.harmony) - 1)
    looped.read(looped.beat_frames)
    again, fresh = looped.read(3 * RATE), Sequencer(REEF).read(3 * RATE)
    assert np.abs(again - fresh)[:, :2000].max() > 0.005
    assert np.abs(again - fresh)[:, -RATE:].max() < 1e-4


def test_after_a_rest_the_music_comes_in_at_the_nearest_section():
    deck = playing(track := Sequencer(REEF, beat=REEF.starts[2] - 5))
    before = deck.read(RATE // 4)
    deck.wanted = None
    fade = deck.read(RATE)
    assert fade[:, :2000].std() > before.std() / 4 and not fade[:, RATE // 2 :].any()
    deck.wanted = track
    assert np.allclose(deck.read(4000), playing(Sequencer(REEF, beat=REEF.starts[2])).read(4000))


def test_the_chord_is_the_one_being_heard():
    track = Sequencer(REEF)
    track.read(4 * track.beat_frames + RATE // 10)
    assert (track.chord(0), track.chord(0.2)) == (notation.chord("G"), notation.chord("D"))


def test_a_recording_keeps_its_pitch_and_loops_with_no_seam():
    samples = (np.sin(np.arange(800) * 2 * np.pi * 100 / 8000) * 32000).astype("<i2").tobytes()
    left, right = Recording(Clip(memoryview(samples), 8000, 1, 2)).read(RATE)
    assert np.array_equal(left, right)
    assert np.abs(left / left.max() - np.sin(np.arange(RATE) * 2 * np.pi * 100 / RATE)).max() < 0.005

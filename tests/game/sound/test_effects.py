import numpy as np
import pytest

from game.sound import effects, notation, tunes
from game.sound.clips import RATE, Clip, find
from game.sound.tunes import EFFECTS


def pitch_of(stereo):
    hz = np.abs(np.fft.rfft(stereo[0], RATE))[200:].argmax() + 200
    return round(69 + 12 * np.log2(hz / 440))


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_is_audible_short_and_has_no_click_at_either_end(name):
    sound = np.abs(effects.render(EFFECTS[name], transpose=6))
    assert 0.05 < sound.max() <= effects.CEILING
    assert sound[:, [0, -1]].max() < 0.002
    assert sound.shape[1] < 5 * RATE


def test_an_effect_is_placed_to_one_side():
    left, right = effects.render(EFFECTS["munch"], pan=-0.7).std(axis=1)
    assert left > 3 * right > 0


def test_effects_follow_the_key_but_a_mods_notes_do_not():
    assert pitch_of(effects.render(EFFECTS["sonar"], 2)) == notation.pitch("F#6")
    assert pitch_of(effects.render(find("C5", lambda name: None), 2)) == notation.pitch("C5")


def test_bites_are_notes_of_the_chord_and_climb_with_the_streak():
    chord = notation.chord("Gm")
    bites = [pitch_of(effects.render(tunes.munch(chord, 0, streak), 5)) for streak in (0, 8, 16, 24, 32)]
    assert bites == sorted(set(bites))
    assert {bite % 12 for bite in bites} == {7, 10, 2}


def test_every_catch_of_a_long_chain_has_a_note_a_step_above_the_last():
    def tops(chain):
        lines = tunes.eat_ghost(chain).lines
        return [notation.melody(line.notes, 1)[0].pitch for line in lines if line.instrument == "bell"]

    for chain in (*range(1, 20), 10**6):
        assert any(now - then in (2, 3) for then in tops(chain) for now in tops(chain + 1))
        assert max(tops(chain)) < notation.pitch("A6")


def test_loud_effects_at_once_are_turned_down_and_later_ones_are_not():
    headroom, sound = effects.Headroom(), effects.render(EFFECTS["fruit"])
    first, second = headroom.fit(sound, 10.0), headroom.fit(sound, 10.0)
    assert np.array_equal(first, sound)
    assert np.abs(first + second).max() == pytest.approx(effects.CEILING, abs=0.001)
    assert np.array_equal(headroom.fit(sound, 15.0), sound)


def test_an_eight_bit_recording_keeps_its_length_and_level():
    sound = effects.render(Clip(memoryview(bytes([192, 64]) * 4000), 8000, 2, 1))
    assert sound.shape == (2, RATE // 2)
    assert sound.mean(axis=1).tolist() == [0.5, -0.5]


def test_a_tune_of_rests_is_silent():
    assert not effects.render(find("- -", lambda name: None)).any()

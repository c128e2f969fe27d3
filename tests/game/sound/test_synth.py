import math
from array import array
from itertools import pairwise

import pytest

from components import STAGE_STEPS, TICKS_PER_SECOND, Stage
from game.sound.synth import FLUTE, RATE, Part, hold, render
from game.sound.tunes import EFFECTS, LOOPS, SIREN_STEPS

SOUNDS = EFFECTS | LOOPS


def samples(parts, semitones=0):
    return array("h", render(parts, semitones))


def pitch(wave):
    return sum(a <= 0 < b for a, b in pairwise(wave)) * RATE / len(wave)


def loudness(wave):
    """Decibels below full scale of the loudest 40 ms."""
    window = RATE // 25
    loudest = max(math.hypot(*wave[start : start + window]) for start in range(0, len(wave), window))
    return 20 * math.log10(loudest / math.sqrt(window) / 32768)


@pytest.mark.parametrize(("note", "hertz"), [("A2", 110), ("Bb3", 233.1), ("C#5", 554.4), ("B#7", 4186)])
def test_notes_are_in_tune(note, hertz):
    assert pitch(samples([Part(note, 2, 0.5, FLUTE, hold)])) == pytest.approx(hertz, rel=0.006)


def test_a_glide_rises_from_one_note_to_the_other():
    wave = samples([Part("A4>A5", 4, 0.5, FLUTE, hold)])
    assert (pitch(wave[:4000]), pitch(wave[-4000:])) == pytest.approx((440, 880), rel=0.03)


def test_notes_and_rests_meet_without_a_click():
    wave = samples([Part("A2 - C3 D3>A2 B2", 0.0517, 0.5, (1.0,), hold)])
    steepest_wave, steepest_fade = math.tau * 147 / RATE, 1 / 64
    assert max(abs(a - b) for a, b in pairwise(wave)) < 0.5 * 32768 * (steepest_wave + steepest_fade)


@pytest.mark.parametrize("name", SOUNDS)
def test_each_sound_begins_and_ends_in_silence_and_leaves_room_for_two_more(name):
    wave = samples(SOUNDS[name])
    assert wave[0] == wave[-1] == 0
    assert 1000 < max(map(abs, wave)) < 32768 / 3


def test_effects_are_about_as_loud_as_each_other_and_louder_than_any_loop():
    effects = [loudness(samples(parts)) for name, parts in EFFECTS.items() if name != "move"]
    assert max(effects) - min(effects) < 8
    assert max(loudness(samples(parts)) for parts in LOOPS.values()) < min(effects) - 2


def test_each_step_of_the_siren_is_higher():
    pitches = [pitch(samples(LOOPS["siren"], step)) for step in SIREN_STEPS]
    assert all(low < high for low, high in pairwise(pitches))


def test_the_jingle_ends_before_play_begins():
    assert len(samples(EFFECTS["jingle"])) / RATE < STAGE_STEPS[Stage.READY] / TICKS_PER_SECOND

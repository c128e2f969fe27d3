import wave
from queue import SimpleQueue

import numpy as np
import pytest

from game.sound.clips import RATE
from game.sound.cues import Cue, Mix
from game.sound.mixer import Mixer
from game.sound.score import Layer


class Ear:
    """Stands in for the speaker."""

    lag = 0.25

    def __init__(self):
        self.played, self.read, self.gains, self.cuts = [], None, [], 0

    def play(self, samples):
        self.played.append(np.frombuffer(samples, np.int16)[::2])

    def stream(self, read, gain):
        self.read = read
        self.gains.append(gain)

    def cut_effects(self):
        self.cuts += 1

    def close(self):
        self.read = None

    def music(self, seconds):
        return np.frombuffer(self.read(int(seconds * RATE)), np.int16)


@pytest.fixture
def ear():
    return Ear()


@pytest.fixture
def mixer(ear, tmp_path):
    return Mixer(tmp_path.joinpath, ear)


def settle(mixer, mix):
    mixer.change(mix)
    for _ in range(20):
        mixer.step()


def record(path):
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(np.full(100, 8000, "<i2").tobytes())
    return path


def test_a_bite_is_a_note_of_the_chord_that_is_playing(mixer, ear):
    settle(mixer, Mix("trench", Layer.BASE))
    for seconds, chord in (0.5, {0, 3, 7}), (9, {7, 11, 2}):  # C minor, and then G
        ear.music(seconds)
        for _ in range(4):
            mixer.play(Cue("munch"))
        tones = [np.abs(np.fft.rfft(bite, RATE)).argmax() for bite in ear.played[-4:]]
        assert {round(69 + 12 * np.log2(hz / 440)) % 12 for hz in tones} == chord


def test_a_pause_fades_the_music_down_and_cuts_effects_once(mixer, ear):
    settle(mixer, Mix("reef", Layer.BASE))
    settle(mixer, Mix("reef", Layer.BASE, music_gain=0.3, hushed=True))
    settle(mixer, Mix("reef", Layer.BASE, music_gain=0.2, hushed=True))
    assert (max(ear.gains), ear.gains[-1], ear.cuts) == (1, 0.2, 1)
    assert np.abs(np.diff(ear.gains)).max() < 0.1


def test_music_that_is_turned_off_is_not_made(mixer, ear):
    settle(mixer, Mix("reef", Layer.BASE))
    settle(mixer, Mix("reef", Layer.BASE, music_gain=0))
    assert ear.read is None


def test_a_themes_file_is_played_and_a_damaged_one_gives_way_to_a_piece(mixer, ear, tmp_path):
    settle(mixer, Mix(record(tmp_path / "song.wav"), Layer.BASE))
    assert len(set(ear.music(0.1))) == 1 and ear.music(0.1).all()
    (tmp_path / "bad.wav").write_bytes(b"RIFF")
    settle(mixer, Mix(tmp_path / "bad.wav", Layer.BASE))
    assert ear.music(0.5)[-RATE // 4 :].std() > 300


def test_a_level_replaces_even_the_bite(mixer, ear, tmp_path):
    record(tmp_path / "munch")
    mixer.play(Cue("munch"))
    assert ear.played[0].tolist() == [8000] * 100


def test_a_backlog_of_effects_is_dropped_but_the_newest_are_played(mixer, ear):
    orders = SimpleQueue()
    for order in (*[Cue("tally")] * 100, Cue("unknown"), None):
        orders.put(order)
    mixer.run(orders)
    assert 0 < len(ear.played) < 8


def test_the_title_theme_waits_for_the_closing_fanfare(mixer, ear, monkeypatch):
    monkeypatch.setattr("time.monotonic", lambda: now)
    now = 100
    mixer.play(Cue("victory"))
    now += 2
    settle(mixer, Mix("title", Layer.BASE))
    assert not ear.music(0.1).any()
    now += 2
    settle(mixer, Mix("title", Layer.BASE))
    assert ear.music(0.1).any()

import random
import subprocess
import sys
import wave

import pytest

from game.sound.clips import MAX_NOTES, MAX_WAV_BYTES, Clip, find
from game.sound.tunes import EFFECTS


def no_assets(name):
    return None


def record(path, data, width=2):
    with wave.open(str(path), "wb") as file:
        file.setparams((2, width, 8000, 0, "NONE", ""))
        file.writeframes(data)
    return path


def test_notes_make_a_tune_in_either_case():
    assert find("c5 eb5 - g5", no_assets) == find("C5 Eb5 - G5", no_assets) != find("C5 E5 - G5", no_assets)


def test_a_long_tune_is_cut_short():
    assert find("C5 " * 80, no_assets) == find("C5 " * MAX_NOTES, no_assets) is not None


@pytest.mark.parametrize("name", ["", " ", "nope", "H5", "C9", "C5:99999", "C5 x", "gone.wav", "C5 " * 999])
def test_an_unknown_name_is_silent(name):
    assert find(name, no_assets) is None


@pytest.mark.parametrize("name", ["gone.wav", "\0.wav", "é" * 200 + ".wav"])
def test_a_file_that_cannot_be_opened_is_silent(tmp_path, name):
    assert find(name, tmp_path.joinpath) is None


def test_a_mods_recording_is_found_through_its_assets(tmp_path):
    record(tmp_path / "zap.wav", b"abcd" * 10)
    assert find("zap.wav", tmp_path.joinpath) == Clip(b"abcd" * 10, 8000, 2, 2)


@pytest.mark.parametrize(("size", "width"), [(0, 2), (60, 3), (MAX_WAV_BYTES, 2)])
def test_an_empty_deep_or_huge_recording_is_silent(tmp_path, size, width):
    record(tmp_path / "zap.wav", bytes(size), width)
    assert find("zap.wav", tmp_path.joinpath) is None


def test_a_damaged_recording_is_silent_or_whole_frames(tmp_path):
    rng, good = random.Random(1), record(tmp_path / "good.wav", bytes(40)).read_bytes()
    for attempt in range(300):
        data = bytearray(good)
        data[rng.randrange(44)] = rng.choice([0, 1, 255])
        (tmp_path / f"{attempt}.wav").write_bytes(data[: rng.randrange(30, 120)])
        clip = find(f"{attempt}.wav", tmp_path.joinpath)
        assert clip is None or (clip.seconds > 0 and len(clip.samples) % (clip.channels * clip.width) == 0)


def test_a_level_replaces_a_built_in_sound_unless_its_file_is_unreadable(tmp_path):
    record(tmp_path / "pellet", b"abcd")
    assert find("pellet", tmp_path.joinpath) == Clip(b"abcd", 8000, 2, 2)
    assert find("fruit", tmp_path.joinpath) is EFFECTS["fruit"]


def test_checking_a_sounds_name_does_not_import_numpy():
    script = (
        "import sys, game.sound.clips, game.sound.cues, game.sound.pieces; sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0

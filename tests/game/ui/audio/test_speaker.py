"""pyglet picks its driver on import, so each test of a driver runs in a process of its own."""

import ctypes.util
import os
import re
import subprocess
import sys

import pytest

PRELUDE = """
import gc, pyglet
pyglet.options.shadow_window = False
pyglet.options.audio = ("openal", "silent")
from game.picture import Board, Picture
from game.ui.audio import Audio
driver = pyglet.media.get_audio_driver()
audio = Audio(lambda name: None)

def play(rounds):
    for _ in range(rounds):
        for left, sound in enumerate(["clear", "death", "C5 E5", "fruit", "pellet", "munch", "jingle"]):
            audio.hear(Picture(Board((" ",), ((),), False), dots_left=left, dots_total=7, sounds=(sound,)))
        audio.hush()

def alive(*names):
    gc.collect()
    return sum(type(each).__name__ in names for each in gc.get_objects())
"""
needs_openal = pytest.mark.skipif(not ctypes.util.find_library("openal"), reason="OpenAL is not installed")


def run(script, device):
    env = os.environ | {"ALSOFT_DRIVERS": device, "ALSOFT_LOGLEVEL": "0"}
    command = [sys.executable, "-c", PRELUDE + script]
    done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.split()


def test_a_loop_has_no_gap_and_changes_only_at_its_seam():
    script = """
from game.sound.clips import Clip
speaker = audio._speaker
speaker.loop(Clip(b"abcdef"))
speaker._background.pause()
heard = speaker._loop.get_audio_data(14).data
speaker.loop(Clip(b"XY"), at_seam=True)
print((heard + speaker._loop.get_audio_data(14).data).decode())
"""
    [heard] = run(script, device="null")
    assert re.fullmatch("(cdef|ef)?(abcdef){2,}(XY)+", heard)


def test_hushed_players_fall_silent_at_once_and_then_come_to_rest():
    script = """
play(1)
speaker = audio._speaker
voices = [voice for voice in (*speaker._voices, speaker._background, speaker._fading) if voice.playing]
print(len(voices), max(voice.volume for voice in voices))
while any(voice.playing for voice in voices):
    pyglet.clock.tick()
audio.volume = 100
audio.play("select")
print(max(voice.volume for voice in voices))
"""
    assert run(script, device="null") == ["7", "0.0", "1.0"]


def test_without_a_sound_device_the_game_plays_silently():
    assert run("play(2); print(type(driver).__name__)", device="absent") == ["SilentDriver"]


@needs_openal
def test_players_and_buffers_do_not_pile_up_over_a_hundred_rounds():
    script = "play(100); print(alive('OpenALSource'), alive('_Stream'), alive('OpenALBuffer'))"
    sources, streams, buffers = map(int, run(script + "; assert not audio._speaker._failed", device="null"))
    assert 0 < sources == streams <= 8
    assert buffers <= 5 * sources


@needs_openal
def test_a_device_that_fails_means_silence():
    exhaust = """
hogs = []
try:
    while True:
        hogs.append(driver.context.create_source())
except Exception:
    play(2)
    audio.volume = 50
    print(audio._speaker._failed)
"""
    assert run(exhaust, device="null") == ["True"]

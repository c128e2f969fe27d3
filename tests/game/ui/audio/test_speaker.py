"""pyglet picks its driver on import, so each test of a driver runs in a process of its own."""

import ctypes.util
import os
import subprocess
import sys

import pytest

PRELUDE = """
import gc, sys, threading, time, pyglet
pyglet.options.shadow_window = False
pyglet.options.audio = ("openal", "silent")
from game.picture import Board, Picture
from game.ui.audio import Audio, speaker as device
driver = pyglet.media.get_audio_driver()

def alive(name):
    gc.collect()
    return sum(type(each).__name__ == name for each in gc.get_objects())

def silence(frames):
    return bytes(4 * frames)
"""
needs_openal = pytest.mark.skipif(not ctypes.util.find_library("openal"), reason="OpenAL is not installed")


def run(script, device, **more):
    env = os.environ | {"ALSOFT_DRIVERS": device, "ALSOFT_LOGLEVEL": "0"} | more
    command = [sys.executable, "-c", PRELUDE + script]
    done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.split()


def test_without_a_sound_device_nothing_is_synthesised():
    script = """
audio = Audio(lambda name: None)
audio.prepare()
audio.menu()
audio.hear(Picture(Board((" ",), ((),), False), sounds=("pellet",)))
audio.close()
print("numpy" in sys.modules, audio._orders.qsize())
"""
    assert run(script, device="absent") == ["False", "0"]


@needs_openal
def test_the_device_is_given_the_title_theme_sample_for_sample(tmp_path):
    script = f"""
import numpy as np
from game.sound.music import Sequencer
from game.sound.pieces import PIECES
import game.sound.mixer

def recorded():
    data = open({str(tmp_path / "out.wav")!r}, "rb").read()[68:]
    left = np.frombuffer(data, np.float32, len(data) // 8 * 2)[::2]
    return left[np.flatnonzero(left)[0] :] if left.any() else left[:0]

audio = Audio(lambda name: None)
audio.menu()
audio.prepare()
while len(recorded()) < 40000:
    time.sleep(0.1)
heard, written = recorded()[30000:38000], Sequencer(PIECES["title"]).read(60000)[0]
start = np.fft.irfft(np.fft.rfft(written) * np.fft.rfft(heard, 60000).conj()).argmax()
print(np.corrcoef(heard, written[start : start + 8000])[0, 1])
"""
    settings = f"[general]\nfrequency=44100\nsample-type=float32\n[wave]\nfile={tmp_path / 'out.wav'}"
    (tmp_path / "openal.ini").write_text(settings)
    [likeness] = run(script, device="wave", ALSOFT_CONF=str(tmp_path / "openal.ini"))
    assert float(likeness) > 0.99


@needs_openal
def test_players_and_buffers_do_not_pile_up():
    script = """
speaker = device.Speaker()
for _ in range(100):
    for _ in range(15):
        speaker.play(bytes(40000))
    speaker.stream(silence, 1)
    speaker.cut_effects()
    speaker.stream(None, 0)
print(alive("OpenALSource"), alive("OpenALBuffer"))
"""
    sources, buffers = map(int, run(script, device="null"))
    assert sources == 13
    assert buffers <= 5 * sources


@needs_openal
def test_sound_comes_back_when_the_device_does():
    script = """
speaker, hogs = device.Speaker(), []
device.RETRY = 0
try:
    while True:
        hogs.append(driver.context.create_source())
except Exception:
    speaker.play(bytes(400))
    speaker.stream(silence, 1)
print(speaker._music.is_running)
for hog in hogs:
    hog.delete()
speaker.stream(silence, 1)
print(speaker._music._output.alsource.is_playing)

# XAudio2 stops each player when the last output goes, and tells its owner when there is one again.
lost = speaker._music._output
lost.stop()
lost.player.dispatch_event("on_driver_reset")
speaker.stream(silence, 1)
print(speaker._music._output is not lost, speaker._music._output.alsource.is_playing)
"""
    assert run(script, device="null") == ["False", "True", "True", "True"]

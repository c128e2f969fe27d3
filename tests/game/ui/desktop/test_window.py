"""Frames, minimising and full screen."""

import random
import subprocess
import sys
from math import floor

import pytest


def frames_in_ten_seconds(rate, *, vsync):
    """On pyglet's clock, in made-up time: each wake-up is up to 1.5 ms late, and a frame takes 2 ms."""
    from pyglet.clock import Clock

    from game.ui.desktop.pacing import Pacer, frame_period

    now, shown, rng, pacer = 0.0, set(), random.Random(rate), Pacer()
    clock = Clock(lambda: now)

    def frame(_):
        nonlocal now
        clock.schedule_once(frame, pacer.wait(now, frame_period(floor(rate))))
        now += 0.002
        shown.add(refresh := floor(now * rate) + 1 if vsync else now)
        now = refresh / rate if vsync else now

    clock.schedule_once(frame, 0)
    while now < 10:
        clock.tick()
        now += (sleep := clock.get_sleep_time(True)) + rng.uniform(0, 0.0015) * bool(sleep)
    return len(shown)


@pytest.mark.parametrize("rate", [59.94, 60, 120, 144])
def test_every_refresh_gets_a_frame_although_wake_ups_are_late(window, rate):
    assert frames_in_ten_seconds(rate, vsync=True) >= floor(rate * 10)
    assert rate * 10 - 1 <= frames_in_ten_seconds(rate, vsync=False) <= rate * 10 + 12


def test_a_minimised_game_pauses_draws_nothing_and_wakes_seldom(ui, monkeypatch):
    import pyglet

    game, drawn, waits = ui.play(), [], []
    monkeypatch.setattr(ui.window, "draw", drawn.append)
    monkeypatch.setattr(pyglet.clock, "schedule_once", lambda _, wait: waits.append(wait))
    ui.send("on_hide")
    for _ in range(2):
        ui.window._frame(0)
    assert (game.dialog.title, drawn, waits[-1] > 0.2) == ("Paused", [], True)
    ui.send("on_show")
    ui.window._frame(0)
    assert (len(drawn), waits[-1] < 0.02) == (1, True)


def test_a_maximised_window_is_maximised_again_after_full_screen(ui, monkeypatch):
    import pyglet

    window, asked = ui.window, []
    ui.title()
    usual = window.usual_size
    ui.resize(1900, 1000)
    monkeypatch.setattr(window.desktop, "is_maximised", lambda: True)
    monkeypatch.setattr(pyglet.window.Window, "maximize", lambda window: asked.append(window))
    for _ in range(2):
        ui.press("F11")
        ui.wait(1)
    assert (asked, window.usual_size, window.settings.maximised) == ([window], usual, True)


def test_the_game_opens_and_says_why_when_gamepad_drivers_cannot_be_imported(display):
    program = """
import sys
class Broken:
    def find_spec(name, *_):
        if name.startswith(("pyglet.input.linux.", "pyglet.input.win32.", "pyglet.input.macos.")):
            raise AttributeError("function not found")
sys.meta_path.insert(0, Broken)
from game.ui.desktop.startup import import_arcade
import_arcade()
from game.ui.gamepads import Gamepads
print(Gamepads(None).error)
"""
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, timeout=90)
    assert "function not found" in result.stdout, result.stderr

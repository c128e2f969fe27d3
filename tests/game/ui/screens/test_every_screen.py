"""What must hold on all of them."""

import random
from itertools import combinations

import pytest

WAYS_IN = {
    "title": [],
    "levels": ["All levels"],
    "how to play": ["How to play"],
    "scores": ["High scores"],
    "replay": ["High scores", "Watch the last game"],
    "gif": ["High scores", "Watch the last game", "GIF"],
    "settings": ["Settings"],
    "rebind": ["Settings", "Change keys"],
    "mods": ["Mods"],
    "about": ["About"],
    "play": ["Remix"],
    "pause": ["Remix", None],
    "game over": ["Remix", None, "End the game", "End the game"],
    "map": ["Map"],
    "stage result": ["Voyage", None, "End the game", "End the game"],
    "daily": ["Daily dive"],
    "seats": ["Haunt"],
    "bests": ["Logbook"],
    "creatures": ["Logbook", "Creatures"],
    "achievements": ["Logbook", "Achievements"],
    "fish": ["Logbook", "Your fish"],
    "buttons": ["Settings", "Change keys", "Buttons of modes and mods"],
    "mod settings": ["Mods", "Settings"],
}
KEYS = ["UP", "DOWN", "LEFT", "RIGHT"] * 4 + ["ENTER", "TAB", "SPACE", "BACKSPACE"] * 2 + list("WASDPMXZNFRG")
KEYS += ["ESCAPE", "KEY_7", "HOME", "END", "PAGEDOWN", "DELETE", "COMMA", "EQUAL", "F5", "LSHIFT"]
BUTTONS = ["up", "down", "left", "right", "a", "b", "x", "y", "start", "back", "leftshoulder", "guide"]
QUIET = """
from dataclasses import dataclass
@dataclass
class Quiet:
    seconds: int = 3
    loud: bool = False
    words: tuple[str, ...] = ()
def setup(mod):
    mod.settings(Quiet)
    mod.button("shout")
"""


@pytest.fixture
def enter(ui, lose, home):
    """Go to a screen, in a user folder that has a score, a mod and a broken level."""
    for folder, name, text in ("mods", "quiet.py", QUIET), ("levels", "bad.txt", "%"):
        (home / folder).mkdir()
        (home / folder / name).write_text(text)
    ui.window.change(mods=("quiet",))
    lose()

    def enter(name):
        ui.window.change(mods=("quiet",))
        ui.title()
        for label in WAYS_IN[name]:
            if label:
                ui.click(label)
            else:
                ui.press("LEFT")
                ui.wait(150)
                ui.press("ESCAPE")
            ui.wait(1)

    return enter


@pytest.mark.parametrize("name", [name for name in WAYS_IN if name != "play"])
def test_every_widget_is_in_sight_clear_of_the_others_and_in_reach_of_the_d_pad(ui, enter, name):
    enter(name)
    ui.resize(700, 900)
    assert ui.read()
    menu, area = ui.menu, ui.window.page_canvas.area
    boxes = [widget.box for widget in menu.widgets]
    assert all(area.holds(box.x, box.y) and area.holds(box.right, box.bottom) for box in boxes)
    for one, other in combinations(boxes, 2):
        assert one.right <= other.x or other.right <= one.x or one.bottom <= other.y or other.bottom <= one.y

    tabs = [widget for widget in menu.widgets if hasattr(widget, "is_open")]  # sideways, they turn the page
    pad, reached = ui.plug_in(), [menu.focus, *tabs]
    for widget in reached:
        for way in "up", "down", "left", "right":
            menu.focus = widget
            if way in ("up", "down") or not (widget in tabs or getattr(widget, "label", "") == "Full screen"):
                pad.press(way)
            reached += {menu.focus} - set(reached)
    assert set(reached) == {widget for widget in menu.widgets if widget.enabled}


@pytest.mark.parametrize("name", WAYS_IN)
def test_a_monkey_cannot_break_it(ui, enter, name):
    enter(name)
    rng, pad, home = random.Random(name), ui.plug_in(), ui.screen
    ui.resize(640, 400)

    def point():
        return rng.randrange(-20, ui.window.width + 20), rng.randrange(-20, ui.window.height + 20)

    acts = {
        lambda: ui.press(rng.choice(KEYS), modifiers=rng.choice([0, 0, 0, 1, 2])): 30,
        lambda: ui.down(rng.choice(KEYS[:4])): 3,
        lambda: ui.type(rng.choice(["é", "<b>", "\t", "9" * 40, "漢\u202e"])): 3,
        lambda: ui.send("on_mouse_press", *point(), rng.choice([1, 1, 4]), 0): 12,
        lambda: ui.send("on_mouse_drag", *point(), 1, 1, 1, 0): 5,
        lambda: ui.send("on_mouse_release", *point(), 1, 0): 5,
        lambda: ui.send("on_mouse_motion", *point(), 1, 1): 5,
        lambda: ui.send("on_mouse_scroll", *point(), 0, rng.uniform(-3, 3)): 3,
        lambda: pad.press(rng.choice(BUTTONS)): 12,
        lambda: pad.stick(rng.uniform(-1, 1), rng.uniform(-1, 1)): 3,
        lambda: ui.send("on_deactivate"): 1,
        lambda: ui.wait(rng.randrange(3), rate=rng.choice([1, 60, 240])): 8,
        lambda: (ui.resize(rng.randrange(1, 900), rng.randrange(1, 600)), ui.draw()): 1,
        ui.draw: 3,
    }
    for act in rng.choices(list(acts), list(acts.values()), k=200):
        act()
        strayed = ".screens." not in type(ui.screen).__module__  # the editor could save anywhere
        if strayed or home not in ui.window.screens:
            enter(name)
            home = ui.screen
    ui.resize(640, 400)
    assert ui.read()

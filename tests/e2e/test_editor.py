"""The installed command's editor, with a real mouse and keyboard. Things are found by looking at the screen.

pyglet takes a key that is sent twice running for one that is held, so no step here does that.
"""

import ctypes
import os
import re
import struct
import subprocess
import sys
from contextlib import ExitStack
from statistics import median_low

import numpy as np
import pytest
from PIL import ImageGrab

from game.levels import load_level, user_levels
from game.storage import Storage
from tests.display import require
from tests.e2e.test_play import COMMAND, saved, until

TARGETS = """format = 1
map = '''
{}
'''
[legend]
"A" = {{ prefab = "cherry", Look = {{ shape = "square", colour = "#ff0000" }} }}
"B" = {{ prefab = "cherry", Look = {{ shape = "square", colour = "#00ff00" }} }}
""".format("\n".join(["#" * 41, f"#A{'.' * 38}#", *[f"#{'.' * 39}#"] * 26, f"#P{'.' * 37}B#", "#" * 41]))
COLOURS = {
    "player": lambda red, green, blue: (red > 220) & (green > 170) & (blue < 90),
    "A": lambda red, green, blue: (red > 200) & (green < 40) & (blue < 40),
    "B": lambda red, green, blue: (red < 90) & (green > 200) & (blue < 90),
}


class Program:
    def __init__(self, display, process):
        self.display, self.process = display, process

    def do(self, *words):
        assert self.process.poll() is None, self.process.stderr.read()
        environment = {**os.environ, "DISPLAY": self.display}
        return subprocess.run(
            ["xdotool", *map(str, words)], env=environment, capture_output=True, text=True
        ).stdout

    def titled(self, pattern):
        """Wait for the title, and return the window's id."""
        return int(until(lambda: self.do("search", "--onlyvisible", "--name", pattern)))

    def frame(self):
        """The window's left, top, width and height, in pixels."""
        shell = self.do("getwindowgeometry", "--shell", self.titled("Mazechase"))
        return [int(re.search(rf"(?m)^{name}=(.+)", shell)[1]) for name in ("X", "Y", "WIDTH", "HEIGHT")]

    def look_for(self, thing):
        """Its middle, if it is in the part of the window between the tools and the palette."""
        left, top, width, height = self.frame()
        box = left + width // 6, top + height // 10, left + width * 77 // 100, top + height
        image = ImageGrab.grab(box, xdisplay=self.display).convert("RGB")
        ys, xs = np.nonzero(COLOURS[thing](*map(np.asarray, image.split())))
        return (box[0] + int(median_low(xs)), box[1] + int(median_low(ys))) if len(xs) else None

    def drag(self, start, end, button=1):
        """In one jump, as the fastest of strokes is."""
        self.do("mousemove", *start, "mousedown", button, "mousemove", *end, "mouseup", button)

    def quit(self):
        self.do("key", "ctrl+q")
        self.ended()

    def ended(self):
        errors = self.process.communicate(timeout=90)[1]
        assert (self.process.returncode, "Traceback" in errors) == (0, False), errors


@pytest.fixture
def start(display):
    require("xdotool")
    Storage().settings.change(window_size=(800, 450), speed=200)

    def start(*arguments):
        environment = {**os.environ, "DISPLAY": display, "ARCADE_SOUND_BACKENDS": "silent"}
        process = subprocess.Popen([COMMAND, *arguments], env=environment, stderr=subprocess.PIPE, text=True)
        stack.enter_context(process)
        stack.callback(process.kill)
        program = Program(display, process)
        program.titled("editor$" if arguments[0] == "edit" else "Mazechase")
        return program

    with ExitStack() as stack:
        yield start


@pytest.fixture
def desktop(display):
    """Does what a window manager would, as the display has none."""
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    server, long = ctypes.c_void_p(xlib.XOpenDisplay(display.encode())), ctypes.c_long
    root = long(xlib.XDefaultRootWindow(server))

    def atom(name):
        return xlib.XInternAtom(server, name.encode(), 0)

    class Desktop:
        def set_density(self, density):
            text, name, kind = f"Xft.dpi: {96 * density}\n".encode(), atom("RESOURCE_MANAGER"), atom("STRING")
            xlib.XChangeProperty(server, root, long(name), long(kind), 8, 0, text, len(text))
            xlib.XSync(server, 0)

        def click_close(self, window):
            message = 33, 0, 1, 0, window, atom("WM_PROTOCOLS"), 32, atom("WM_DELETE_WINDOW")  # ClientMessage
            xlib.XSendEvent(
                server, long(window), 0, long(0), struct.pack("iLiPLLil", *message).ljust(192, b"\0")
            )
            xlib.XSync(server, 0)

    yield Desktop()
    Desktop().set_density(1)
    xlib.XCloseDisplay(server)


def test_a_level_is_drawn_tried_saved_reopened_and_won(start):
    editor = start("edit")
    x, y = until(lambda: editor.look_for("player"))
    editor.drag((x - 230, y - 100), (x + 230, y - 100))  # a wall from side to side
    editor.do("key", 6, "mousemove", x, y - 170, "click", 1)  # a ghost, safely behind it
    editor.do("key", 2)
    editor.drag((x + 40, y), (x + 120, y))  # dots, to the player's right
    editor.do("key", "F5")
    editor.titled("^Playing Untitled")
    editor.do("key", "F5")
    editor.titled(r"^Untitled\*")
    editor.do("key", "ctrl+s", "type", "den")
    editor.do("key", "Return")
    editor.titled("^den - ")
    editor.quit()
    [path] = user_levels()
    rows = load_level(path).rows
    dots = "".join(rows).count(".")
    assert (rows.count("#" * 27), "".join(rows).count("G"), dots > 3) == (3, 1, True)
    assert re.fullmatch(rf"# +P +\.{{{dots}}} +#", rows[15])

    editor = start("edit", "den")
    editor.do("key", "F2", "Tab", "Down", "Tab", 1, "Return", "ctrl+s")  # one round to win
    editor.quit()
    assert (load_level(path).rows, load_level(path).rules.rounds) == (rows, 1)

    game = start("play", "den")
    until(lambda: game.do("key", "Right") or saved())
    assert [score.score for score in saved()] == [10 * dots]


@pytest.mark.parametrize("density", [1, 2])
def test_clicks_hit_what_is_drawn_under_them_after_a_resize_and_at_double_density(
    start, desktop, tmp_path, density
):
    (path := tmp_path / "targets.toml").write_text(TARGETS)
    before = load_level(path).rows
    desktop.set_density(density)
    editor = start("edit", path)
    assert editor.frame()[2:] == [800 * density, 450 * density]
    place = until(lambda: editor.look_for("A"))
    editor.drag(place, place, button=3)
    until(lambda: not editor.look_for("A"))
    was = editor.look_for("B")
    editor.do("windowsize", editor.titled("editor"), 700 * density, 500 * density)
    # In a narrower window it lies further left. A frame that was drawn in mid-resize does not come twice.
    until(lambda: (now := editor.look_for("B")) and now[0] < was[0] and editor.look_for("B") == now)
    place = editor.look_for("B")
    editor.drag(place, place, button=3)
    editor.do("key", "ctrl+s")
    editor.quit()
    assert load_level(path).rows == tuple(re.sub("[AB]", " ", row) for row in before)


def test_work_outlives_a_kill_and_the_windows_close_button(start, desktop, home):
    editor = start("edit")
    editor.do("key", "d")
    until(lambda: list(home.glob("recovery/*.json")))
    editor.process.kill()
    editor.process.wait()

    editor = start("edit")
    editor.do("key", "Return")  # Recover
    desktop.click_close(editor.titled(r"^Untitled\*"))
    editor.do("key", "space", "Return")  # Save, under the name that is offered
    editor.ended()
    assert "".join(load_level(*user_levels()).rows).count(".") == 25 * 19 - 1
    assert list(home.glob("recovery/*")) == []


SOURCE_CODE = """const maze = [
  "XXXXXXXXXXXXX",
  "X  p   qqq  X",
  "X           X",
  "XXXXXXXXXXXXX",
  "Xk          X",
  "XXXXXXXXXXXXX",
];
"""
OWN_CLIPBOARD = """
import sys, pyglet
pyglet.options.shadow_window = False
window = pyglet.window.Window(visible=False)
window.set_clipboard_text(sys.argv[1])
print(flush=True)
pyglet.app.run(None)
"""


def test_a_foreign_grid_is_pasted_corrected_rearranged_packed_and_played(start, display, home):
    command, environment = (
        [sys.executable, "-c", OWN_CLIPBOARD, SOURCE_CODE],
        {**os.environ, "DISPLAY": display},
    )
    with (
        subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as other_program,
        ExitStack() as stack,
    ):
        stack.callback(other_program.kill)
        editor = start("edit")
        other_program.stdout.readline()
        editor.do(
            "mousemove", 400, 5, "key", "ctrl+v", "End", "Up", "Shift_L", "Up", 2, "Return"
        )  # q is a dot
        editor.titled(r"^Untitled\*")
    x, y = until(lambda: editor.look_for("player"))
    editor.do("key", "s", "mousemove", x, y, "click", 1)
    editor.drag((x, y), (x + 70, y))  # two tiles to the right
    editor.do("key", "F2", "Tab", "Down", "Tab", 1, "Return")  # one round to win
    editor.do("key", "ctrl+s", "type", "den")
    editor.do("key", "Return")
    editor.titled("^den - ")
    editor.do("key", "ctrl+p", "Shift_L", "ctrl+s", "type", "gift")
    editor.do("key", "Return")
    pack = home / "levels" / "gift.zip"
    until(pack.exists)
    editor.quit()
    assert load_level(pack / "den.toml").rows[1] == "#    P ...  #"

    game = start("play", pack)
    until(lambda: game.do("key", "Right") or saved())
    assert [score.score >= 30 for score in saved()] == [True]

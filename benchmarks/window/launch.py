"""Launch and peak memory, against an empty Arcade window of the same size and, like ours, no antialiasing.

Launch is by the clock, up to the first frame, and the best of 15 turns each.
"""

from collections.abc import Iterator

from benchmarks.common import Row
from benchmarks.window.processes import SIZE, python

# Put before a program, this says when each frame is on the screen, and stops it after `frames` of them.
# It waits for the program to import Arcade, so as not to change the order of its start-up.
_WATCHED = """
import os, sys
frames = iter(range(1, int(sys.argv.pop())))
class Spy:
    flip = None
    def find_spec(*_):
        if not Spy.flip and (kind := getattr(sys.modules.get("arcade"), "Window", None)):
            Spy.flip, kind.flip = kind.flip, watched
sys.meta_path.insert(0, Spy)
def watched(window):
    import arcade
    Spy.flip(window)
    window.ctx.finish()
    if not (frame := next(frames, 0)):
        print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0], flush=True)
        os._exit(0)
    if frame == 30:
        window.dispatch_event("on_key_press", arcade.key.ENTER, 0)
    if frame % 30 == 15 and frame > 30:
        window.dispatch_event("on_key_press", arcade.key.LEFT + frame // 30 % 4, 0)
"""
_OURS = "from game.cli import main; main()"
_EMPTY = f"import arcade; w = arcade.Window(*{SIZE}, antialiasing=False); w.on_draw = w.clear; arcade.run()"


def against_an_empty_window(environment: dict[str, str]) -> Iterator[Row]:
    def run(program: str, frames: int) -> tuple[float, float]:
        [kilobytes], seconds = python(environment, "-c", _WATCHED + program, str(frames))
        return seconds, int(kilobytes) / 1000

    run(_OURS, 2)  # fills the caches
    turns = [(run(_OURS, 1)[0], run(_EMPTY, 1)[0]) for _ in range(15)]
    ours, empty = map(min, zip(*turns, strict=True))
    work = "Launch to title screen, against an empty Arcade window"
    yield Row(work, f"{ours / empty:.2f}x ({ours:.2f} s)", "at most 1.5x", ours <= 1.5 * empty)
    ours, empty = run(_OURS, 720)[1], run(_EMPTY, 60)[1]
    work = "Peak memory of the title and the default game, against an empty Arcade window"
    yield Row(work, f"{ours / empty:.2f}x ({ours:.0f} MB)", "at most 1.5x", ours <= 1.5 * empty)

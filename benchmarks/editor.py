"""How long the editor takes to answer, in a real 1366 x 768 window. Run `python -m benchmarks.editor`.

Each figure is the median CPU time, over all threads, from the window's event to the finished frame. With a
software renderer that includes the drawing, which "idle frame" gives by itself.
"""

import os
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import count
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time
from typing import TYPE_CHECKING
from unittest.mock import patch

from benchmarks.common import generated
from game.editor import Document, Tool, files, starts
from game.editor.review import review
from game.levels.write import save_level
from game.mods import load_mods
from game.storage import Storage

if TYPE_CHECKING:
    from game.ui.window import GameWindow

SIZES = (28, 31), (90, 100), (256, 256)


def measure() -> list[tuple[str, float]]:
    """Labelled milliseconds. It needs a display."""
    from game.ui.window import GameWindow

    with TemporaryDirectory() as folder, patch.dict(os.environ, MAZECHASE_HOME=folder):
        storage = Storage()
        storage.settings.change(window_size=(1366, 768), muted=True)
        with closing(GameWindow(storage, load_mods())) as window:
            return [
                (f"{work}, {width}x{height}", milliseconds)
                for width, height in SIZES
                for work, milliseconds in _measure(window, Path(folder) / "maze.toml", width, height)
            ]


def _measure(window: "GameWindow", path: Path, width: int, height: int) -> Iterator[tuple[str, float]]:
    from arcade import key

    from game.editor.brushes import DOT, WALL
    from game.ui.editor import EditorScreen

    registry, router = window.registry, window.router
    save_level(generated(width, height), path, registry)
    window.push(screen := EditorScreen(window, files.open_document(path, registry), seed=0))
    toolbox, rows = screen.toolbox, count(1)

    def timed(work: Callable[[], object], repeats: int, first: Callable[[], object] = lambda: None) -> float:
        times = []
        for _ in range(repeats):
            first()
            frame()
            began = process_time()
            work()
            frame()
            times.append(process_time() - began)
        return 1000 * median(times)

    def frame() -> None:
        screen.on_update(0)
        screen.on_draw()
        window.ctx.finish()

    def press(symbol: int) -> None:
        router.on_key_press(symbol, key.MOD_CTRL)
        router.on_key_release(symbol, 0)

    def stroke(left: int = 1, top: int = 0) -> None:
        """A whole one, press to release, which runs 20 tiles across and 5 down."""
        before, y = screen.document.level, top + next(rows) % 20
        start, end = (screen.easel.view.rect_of(tile).center for tile in ((left, y), (left + 20, y + 5)))
        router.on_mouse_press(*start, 1, 0)
        router.on_mouse_drag(*end, 0, 0, 1, 0)
        router.on_mouse_release(*end, 1, 0)
        assert screen.document.level != before, "the stroke missed"

    def reopen() -> None:
        screen.edit(files.open_document(path, registry))

    def clear() -> None:
        reopen()
        toolbox.use(Tool.RECTANGLE)
        toolbox.press((1, 1), erase=True)
        toolbox.move((width - 2, height - 2))
        toolbox.use(Tool.FILL)
        toolbox.choose(DOT)

    def flood() -> None:
        toolbox.press((1, 1))
        assert screen.document.level.rows[-2].count(".") >= width - 2

    yield "idle frame", timed(lambda: None, 9)
    yield "stroke to pixels", timed(stroke, 9)
    yield "undo", timed(lambda: press(key.Z), 9)
    screen.easel.go_to((width // 2, height // 2))
    yield "stroke to pixels, zoomed in", timed(lambda: stroke(width // 2 - 10, height // 2 - 12), 9)
    yield "live check", timed(lambda: review(screen.document.level, registry, 0), 3)
    wild, seeds = starts.random_each_round(width, height), count()
    yield "live check, all random", timed(lambda: review(wild, registry, next(seeds)), 3)
    yield "flood fill of the whole level", timed(flood, 3, clear)
    toolbox.use(Tool.PEN)
    toolbox.choose(WALL)
    yield "open", timed(reopen, 3, lambda: screen.edit(Document(starts.blank())))
    yield "copy for a crash", timed(screen.filing.keep_copy, 3, stroke)
    yield "save", timed(lambda: press(key.S), 3, stroke)
    assert not screen.document.unsaved
    window.clear_screens()


if __name__ == "__main__":
    for label, milliseconds in measure():
        print(f"{label:48}{milliseconds:8.1f} ms")

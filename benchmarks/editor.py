"""How long the editor takes to answer, in a real 1366 x 768 window.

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
from typing import TYPE_CHECKING, Final
from unittest.mock import patch

from benchmarks.common import Row, generated
from game.editor import Document, Tool, edits, files, starts
from game.editor.brushes import DOT
from game.editor.pieces import TileArea, Transform
from game.editor.selection import Selection
from game.levels import Level
from game.levels.write import save_level
from game.mods import load_mods
from game.storage import Storage

if TYPE_CHECKING:
    from game.ui.window import GameWindow

SIZES: Final = (28, 31), (90, 100), (256, 256)
_THREE_FRAMES: Final = 50
"""Milliseconds, at 60 frames a second: the target for a stroke."""

Work = Callable[[], object]


def measure() -> Iterator[Row]:
    from game.ui.window import GameWindow

    times: dict[str, list[float]] = {}
    with TemporaryDirectory() as folder, patch.dict(os.environ, MAZECHASE_HOME=folder):
        storage = Storage()
        storage.settings.change(window_size=(1366, 768), muted=True)
        with closing(GameWindow(storage, load_mods())) as window:
            for size in SIZES:
                for work, milliseconds in _Bench(window, Path(folder) / "maze.toml", *size).run():
                    times.setdefault(work, []).append(milliseconds)
                window.clear_screens()
    sizes = " / ".join(f"{width}x{height}" for width, height in SIZES)
    for work, each in times.items():
        row = Row(f"Editor: {work}, {sizes}", " / ".join(f"{time:.0f}" for time in each) + " ms")
        if work.startswith("stroke"):
            row = row._replace(target=f"under {_THREE_FRAMES} ms", met=max(each) < _THREE_FRAMES)
        yield row


class _Bench:
    """An editor with a generated maze in it. Each job makes sure that it did something."""

    def __init__(self, window: "GameWindow", path: Path, width: int, height: int) -> None:
        from game.ui.editor import EditorScreen

        self.window, self.path, self.width, self.height = window, path, width, height
        save_level(generated(width, height), path, window.registry)
        self.screen = EditorScreen(window, files.open_document(path, window.registry), seed=0)
        window.push(self.screen)
        self._numbers = count()

    def run(self) -> Iterator[tuple[str, float]]:
        screen, width, height = self.screen, self.width, self.height
        yield "idle frame", self.timed(lambda: None)
        yield "stroke", self.timed(self.stroke)
        yield "undo", self.timed(lambda: self.shortcut("Z"), self.stroke)
        yield "save", self.timed(lambda: self.shortcut("S"), self.stroke)
        yield "copy for a crash", self.timed(screen.file_actions.keep_copy, self.stroke)
        yield "live check", self.timed(screen.checked, self.stroke)
        yield "open", self.timed(self.reopen, lambda: self.edit(starts.blank()))
        screen.viewport.go_to((width // 2, height // 2))
        yield "stroke, zoomed in", self.timed(lambda: self.stroke(width // 2 - 10, height // 2 - 12))
        yield (
            "move a selection of half the level",
            self.timed(lambda: screen.toolbox.nudge(1, 0), self.select),
        )
        yield (
            "rotate the whole level",
            self.timed(lambda: screen.toolbox.transform(Transform.ROTATE), self.reopen),
        )
        yield "resize", self.timed(self.resize, self.reopen)
        yield (
            "flood fill of the whole level",
            self.timed(self.flood, lambda: self.edit(starts.blank(width, height))),
        )
        self.edit(starts.random_each_round(width, height))
        reroll = next(each for each in screen.commands["Random regions"] if each.label == "Re-roll")
        yield "live check and preview, all random", self.timed(reroll.run)

    def timed(self, work: Work, first: Work = lambda: None) -> float:
        times = []
        for _ in range(7):
            first()
            self.frame()
            began = process_time()
            work()
            self.frame()
            times.append(process_time() - began)
        return 1000 * median(times)

    def frame(self) -> None:
        self.screen.on_update(0)
        self.screen.on_draw()
        self.window.ctx.finish()

    def shortcut(self, letter: str) -> None:
        from arcade import key

        document, router = self.screen.document, self.window.router
        before = document.level, document.saved
        router.on_key_press(getattr(key, letter), key.MOD_CTRL)
        router.on_key_release(getattr(key, letter), 0)
        assert (document.level, document.saved) != before, f"Ctrl+{letter} did nothing"

    def stroke(self, left: int = 1, top: int = 1) -> None:
        """Press to release, 20 tiles across and 5 down. Every other one erases the last."""
        screen, router = self.screen, self.window.router
        lap, erases = divmod(next(self._numbers), 2)
        before, button, y = screen.document.level, 4 if erases else 1, lap % 20
        start, end = (
            screen.viewport.view.rect_of(at).center for at in ((left, top + y), (left + 20, top + y + 5))
        )
        router.on_mouse_press(*start, button, 0)
        router.on_mouse_drag(*end, 0, 0, button, 0)
        router.on_mouse_release(*end, button, 0)
        assert screen.document.level != before, "the stroke missed"

    def select(self) -> None:
        self.reopen()
        toolbox = self.screen.toolbox
        half = TileArea(0, 0, self.width // 2, self.height)
        toolbox.select(Selection.of(toolbox.document.level, half, toolbox.registry))

    def edit(self, level: Level) -> None:
        self.screen.edit(Document(level))

    def reopen(self) -> None:
        self.screen.edit(files.open_document(self.path, self.window.registry))

    def resize(self) -> None:
        document = self.screen.document
        document.apply(
            edits.resized(document.level, self.width + 2, self.height + 2, "centre", self.window.registry)
        )

    def flood(self) -> None:
        toolbox = self.screen.toolbox
        toolbox.use(Tool.FILL)
        toolbox.choose(DOT)
        toolbox.press((1, 1))
        assert toolbox.document.level.rows[-2].count(".") == self.width - 2

"""The editor's screen: it holds the parts, hands them the input, and does the slow work in pauses."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.editor import Document, Tool, brushes, files, starts
from game.levels import Level
from game.levels.folders import is_folder
from game.levels.glyphs import definition
from game.levels.model import ForeignGrid
from game.levels.packs import SUFFIXES
from game.simulation.seeds import new_seed
from game.ui.draw import palette
from game.ui.editor.command import EditorCommand
from game.ui.editor.commands import commands
from game.ui.editor.file_actions import FileActions
from game.ui.editor.keys import Keys
from game.ui.editor.panels import EditorPanels
from game.ui.editor.workspace import Workspace
from game.ui.keys import Source
from game.ui.widgets import Canvas, Dialog, Hint
from game.ui.window import GameWindow

_COPY_AFTER, _COPY_WITHIN = 0.5, 10.0
"""Seconds until the copy for a crash is made: after the check in a pause, and at most between strokes."""


def open_editor(window: GameWindow, path: Path | None = None, seed: int | None = None) -> None:
    """A path that does not exist starts a new level to be saved there; a pack is shown in the browser."""
    document = None
    if path and not is_folder(path):
        with suppress(ForeignGrid):
            document = files.find_document(path, window.registry)
    screen = EditorScreen(window, document or Document(starts.blank()), new_seed() if seed is None else seed)
    window.push(screen)
    if path and not document:
        screen.file_actions.offer_recovery(partial(screen.file_actions.open_path, path))
    else:
        screen.file_actions.offer_recovery()


class EditorScreen(Workspace):
    toasts_aside = True
    backdrop = False

    def __init__(self, window: GameWindow, document: Document, seed: int) -> None:
        super().__init__(window, document, seed)
        self.file_actions = FileActions(self)
        self.commands = commands(self, self.file_actions)
        self.panels = EditorPanels(self, self.commands, self.run)
        self.keys = Keys(self, self.commands, self.run)
        self._seen: Level | None = None
        self._idle_for = 0.0
        self._uncopied_for: float | None = None
        self.refresh()

    def run(self, command: EditorCommand) -> None:
        if command not in self.commands["View"]:
            self.draw_input.finish()
        command.run()
        self.refresh()

    # Time, and what is shown.

    def update(self, seconds: float) -> None:
        """The check and the copy wait for a pause, which is longer for a larger level."""
        self.keys.update(seconds)
        self.refresh()
        seconds, (width, height) = min(seconds, 0.1), self.document.level.size
        self._idle_for = 0 if self.draw_input.gesture else self._idle_for + seconds
        pause = 0.08 + width * height / 100_000
        if self._idle_for > pause:
            self.checked()
        if self._uncopied_for is not None:
            self._uncopied_for += seconds
            overdue = self._uncopied_for > _COPY_WITHIN and not self.toolbox.stroke
            if overdue or self._idle_for > pause + _COPY_AFTER:
                self._uncopied_for = None
                self.file_actions.keep_copy()

    def layout(self) -> None:
        self.viewport.view.style = self.window.look
        self.panels.arrange()

    def draw_behind(self) -> None:
        self.refresh()
        toolbox, overlay = self.toolbox, self.viewport.overlay
        cursor = None if self.dialog or self.draw_input.gesture == "panning" else self.draw_input.cursor
        overlay.mirror, erasing = toolbox.mirror, toolbox.tool is Tool.ERASER
        overlay.cursors = toolbox.mirror.images([cursor], self.document.level.size) if cursor else []
        overlay.cursor_colour = (
            palette.ACCENT if toolbox.stroke else palette.WARNING if erasing else palette.HIGHLIGHT
        )
        idle = not toolbox.stroke and not erasing and toolbox.tool not in (Tool.PICK, Tool.SELECT)
        overlay.held = brushes.look_of(toolbox.brush, toolbox.registry) if idle else None
        overlay.selected = toolbox.selection.area if toolbox.selection else None
        self.viewport.draw()

    def paint(self, canvas: Canvas) -> None:
        self.panels.paint(canvas)

    def hints(self) -> Sequence[Hint]:
        return self.keys.hints()

    def refresh(self) -> None:
        """Bring what is shown into line with the document and the mods."""
        level, toolbox = self.document.level, self.toolbox
        if toolbox.registry is not self.window.registry:
            toolbox.registry, self.review = self.window.registry, None
            self.viewport.follow_mods()
            if not definition(toolbox.brush, toolbox.registry):
                toolbox.choose(brushes.WALL)
        if level is not self._seen:
            self._seen, self._idle_for, self._uncopied_for = level, 0, self._uncopied_for or 0
        super().refresh()
        self.panels.follow()
        if self.window.top is self:
            self.name_window(self.document.title + "*" * self.document.unsaved)

    # Input.

    def key(self, symbol: int, modifiers: int) -> bool:
        return self.keys.key(symbol, modifiers)

    def button(self, pad: int, name: str) -> bool:
        return self.keys.button(pad, name)

    def released(self, source: Source) -> None:
        self.keys.released(source)

    def hover(self, x: float, y: float) -> None:
        self.menu.focus, self.keys.in_menu = self.menu.at(x, y), False
        self.draw_input.hover(x, y)

    def click(self, x: float, y: float, button: int, modifiers: int) -> None:
        self.refresh()
        self.menu.focus, self.keys.in_menu = None, False
        self.draw_input.click(x, y, button, modifiers)

    def drag(self, x: float, y: float, buttons: int, modifiers: int) -> None:
        self.draw_input.drag(x, y, modifiers)

    def drop(self, x: float, y: float, button: int) -> None:
        self.draw_input.drop()

    def scroll(self, x: float, y: float, notches: float) -> None:
        self._idle_for = 0
        self.draw_input.wheel(x, y, notches)

    def open(self, dialog: Dialog) -> None:
        self.draw_input.finish()
        self.menu.focus, self.keys.in_menu = None, False
        super().open(dialog)

    def back(self) -> None:
        if self.toolbox.stroke:
            self.draw_input.cancel()
        elif self.keys.in_menu:
            self.menu.focus, self.keys.in_menu = None, False
        elif self.toolbox.selection:
            self.toolbox.select(None)
        else:
            self.file_actions.leave()

    def open_file(self, path: Path) -> bool:
        """Anything else, such as a replay, is left to the window."""
        if is_ours := is_folder(path) or path.suffix.lower() in SUFFIXES:
            self.dialogs.clear()
            self.file_actions.protect(partial(self.file_actions.open_path, path))
        return is_ours

    def interrupted(self) -> None:
        self.draw_input.finish()

    # Leaving.

    def may_close(self) -> bool:
        if self.document.unsaved:
            self.file_actions.leave(self.window.quit)
        return not self.document.unsaved

    def rescue(self) -> None:
        self.file_actions.keep_copy(quietly=True)

    def dispose(self) -> None:
        self.file_actions.close()
        self.window.set_caption("Mazechase")

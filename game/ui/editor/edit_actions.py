"""Cut, copy and paste, through the system's clipboard."""

from dataclasses import replace

from game.editor import starts
from game.editor.clipboard import read_clipboard, text_of
from game.editor.pieces import TileArea, piece_of, require_few_actors
from game.editor.selection import Selection
from game.levels import Level
from game.levels.importing.grid import CellGrid
from game.ui.editor.import_dialog import ImportDialog
from game.ui.editor.workspace import Workspace


class EditActions:
    def __init__(self, screen: Workspace) -> None:
        self._screen, self._window, self._toolbox = screen, screen.window, screen.toolbox
        self._copied = ""

    def copy(self) -> None:
        """The selection, or else the whole level."""
        selection, level = self._toolbox.selection, self._screen.document.level
        piece = (
            selection.piece
            if selection
            else piece_of(level, TileArea(0, 0, *level.size), self._toolbox.registry)
        )
        self._copied = text_of(piece)
        self._window.set_clipboard_text(self._copied)
        self._window.toast(
            "Copied {}{} x {} as text".format("the whole level, " * (not selection), *piece.size)
        )

    def cut(self) -> None:
        if self._toolbox.selection:
            self.copy()
            self._toolbox.delete()
        else:
            self._window.toast("Select something first: press S, and drag")

    def paste(self) -> None:
        text = self._window.get_clipboard_text()
        found = read_clipboard(text, self._toolbox.registry)
        if isinstance(found, CellGrid):
            is_whole = self._is_replaceable()
            self._screen.open(
                ImportDialog(self._window, "the clipboard", found, self._put, is_whole=is_whole)
            )
        else:
            self._put(found, is_own=text.split() == self._copied.split())

    def _is_replaceable(self) -> bool:
        """Nothing is drawn yet, or all of it is selected."""
        level, selection = self._screen.document.level, self._toolbox.selection
        if selection:
            return selection.area == TileArea(0, 0, *level.size)
        return min(level.size) >= 3 and level.rows == starts.blank(*level.size).rows

    def _put(self, piece: Level, is_own: bool = False) -> None:
        toolbox, document = self._toolbox, self._screen.document
        level = document.level
        if self._is_replaceable() and min(piece.size) >= 3 and (not is_own or toolbox.selection):
            require_few_actors(piece, toolbox.registry)
            rules = (
                piece.rules
                if piece.text
                else replace(level.rules, wrap=level.rules.wrap and piece.rules.wrap)
            )
            toolbox.select(None)
            document.apply(replace(level, rows=piece.rows, legend=piece.legend, rules=rules))
            return
        middle = (level.size[0] - piece.size[0]) // 2, (level.size[1] - piece.size[1]) // 2
        old = toolbox.selection
        corner = self._screen.draw_input.cursor or ((old.area.left, old.area.top) if old else middle)
        toolbox.select(Selection.pasted(level, piece, corner, toolbox.registry))

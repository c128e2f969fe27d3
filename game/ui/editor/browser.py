"""Chooses a file to open, or to save as."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Final

from arcade import key

from game.editor import files
from game.errors import GameError
from game.levels import Level
from game.levels.folders import is_folder, is_zip
from game.ui.draw import palette
from game.ui.editor.form import NoteArea, selected
from game.ui.editor.preview import Preview
from game.ui.widgets import NOWHERE, Box, Button, Canvas, Dialog, Hint, ListBox, ListRow, Menu, TextField
from game.ui.widgets.textfield import SHORTCUT
from game.ui.window import GameWindow

_FIRST_COMMAND_KEY: Final = 0xFE00
"""Key symbols below this are characters."""


class Browser(Dialog):
    def __init__(
        self,
        window: GameWindow,
        folder: Path,
        then: Callable[[Path], object],
        level: Level | None = None,
        name: str = "",
        title: str = "",
        verb: str = "",
    ) -> None:
        """With a `level` it saves. It stays open until `then` closes it, so a later Cancel returns to it."""
        self._then, self._level, self._saving = then, level, level is not None
        self._registry, self._saves_pack = window.registry, name.endswith(".zip")
        verb = verb or ("Save" if level else "Open")
        self.hints = Hint("Tab", "Next", "D-pad"), Hint("Enter", verb, "A"), Hint("Esc", "Cancel", "B")
        self.folder, self._paths = folder, list[Path]()
        self._where = TextField(Box(0, 0, 0, 38), "", "", on_accept=self._go_to_typed, limit=4096)
        self._places = [
            Button(NOWHERE, "Up", lambda: self.go_to(self.folder.parent)),
            Button(NOWHERE, "My levels", partial(self.go_to, files.levels_folder())),
            Button(NOWHERE, "Home", lambda: self.go_to(files.typed_path(self.folder, "~"))),
            Button(NOWHERE, "Working folder", lambda: self.go_to(files.real(Path()))),
        ]
        self._list = ListBox(
            NOWHERE, [], self._accept_row, self._select_row, row_height=32, empty="No levels here"
        )
        placeholder = "my-level" if self._saving else "or type a file's name"
        self._name = selected(
            TextField(Box(0, 0, 0, 38), "", name, on_accept=self._accept, placeholder=placeholder, limit=4096)
        )
        self._preview, self._note = Preview(window), NoteArea(22)
        self._row, self._middle = NoteArea(34), NoteArea(268)
        widgets = [self._where, self._row, self._middle, self._name, self._note]
        super().__init__(
            title or ("Save as" if self._saving else "Open a level"), "", {}, widgets=widgets, width=920
        )
        self.buttons = [Button(NOWHERE, verb, self._accept, main=True), self.button("Cancel", None)]
        self.menu = Menu(
            [self._where, *self._places, self._list, self._preview, self._name, self._note, *self.buttons],
            self._name if self._saving else self._list,
        )
        if not self.go_to(folder):
            self.go_to(files.levels_folder())

    def go_to(self, folder: Path) -> bool:
        """A folder that cannot be read is not entered."""
        try:
            folders, levels = files.listing(folder)
        except GameError as error:
            self._note.text, self._note.colour = str(error), palette.WARNING
            return False
        self.folder, self._paths = folder, [*folders, *levels]
        self._where.set(str(folder))
        self._list.rows = [
            ListRow(path.name, "pack", palette.HIGHLIGHT)
            if is_zip(path)
            else ListRow(f"{path.name}/", "folder", palette.HIGHLIGHT)
            for path in folders
        ]
        self._list.rows = [*self._list.rows, *(ListRow(path.name) for path in levels)]
        self._list.selected, self._list.top = -1 if self._saving else 0, 0
        self._show(self._paths[0] if self._paths and not self._saving else folder)
        listed = folder == files.levels_folder()
        advice = (
            "Levels here appear in the game's list."
            if listed
            else "Only those in My levels appear in the game's list."
        )
        self._note.text, self._note.colour = advice, palette.DIM
        return True

    def key(self, symbol: int, modifiers: int) -> bool:
        """Typing goes to the file's name, wherever the focus was."""
        is_character = key.SPACE < symbol < _FIRST_COMMAND_KEY or key.NUM_0 <= symbol <= key.NUM_9
        if is_character and not modifiers & SHORTCUT and not isinstance(self.menu.focus, TextField):
            self.menu.focus = self._name
        return False

    def arrange(self, canvas: Canvas) -> None:
        super().arrange(canvas)
        self._list.box, self._preview.box = self._middle.box.columns(2)
        for button, box in zip(self._places, self._row.box.columns(len(self._places), 8), strict=True):
            button.box = box

    def _go_to_typed(self) -> None:
        if self.go_to(files.typed_path(self.folder, self._where.text)):
            self.menu.focus = self._name if self._saving else self._list

    def _show(self, path: Path) -> None:
        if path in self._paths and not is_folder(path):
            self._preview.show(partial(files.load_for_preview, path, self._registry))
        elif (level := self._level) and path not in self._paths:
            self._preview.show(lambda: level)
        else:
            self._preview.say(
                "Press Enter, or click again, to go into this folder." if path in self._paths else ""
            )

    def _select_row(self, row: int) -> None:
        if not self._paths:
            return
        path = self._paths[row]
        self._show(path)
        if not self._saving:
            self._name.set("")
        elif not self._can_enter(path):
            self._name.set(path.name)

    def _accept_row(self, row: int) -> None:
        if 0 <= row < len(self._paths):
            self._take(self._paths[row])

    def _accept(self) -> None:
        if self._where.text != str(self.folder) and not self.go_to(
            files.typed_path(self.folder, self._where.text)
        ):
            return
        if self._name.text.strip():
            path = files.typed_path(self.folder, self._name.text)
            if self._can_enter(path):
                self._name.set("")
            self._take(path)
        elif self._paths and not self._saving:
            self._accept_row(self._list.selected)
        else:
            self._note.text, self._note.colour = "Type a name for the file.", palette.WARNING
            self.menu.focus = self._name

    def _take(self, path: Path) -> None:
        if self._can_enter(path):
            self.go_to(path)
        else:
            self._then(path)

    def _can_enter(self, path: Path) -> bool:
        return is_folder(path) and not (self._saves_pack and is_zip(path))

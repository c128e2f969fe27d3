"""Puts a pack's levels in order, and saves them as one `.zip`."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from arcade import key

from game.editor import files
from game.editor.pack_order import PackOrder
from game.files import printable
from game.levels import Level, load_level
from game.levels.folders import is_zip, stamp_of
from game.ui.draw import palette
from game.ui.editor.browser import Browser
from game.ui.editor.form import NoteArea
from game.ui.editor.preview import Preview
from game.ui.editor.workspace import Workspace
from game.ui.widgets import NOWHERE, Button, Canvas, Dialog, Hint, ListBox, ListRow, Menu
from game.ui.widgets.textfield import SHORTCUT


class PackDialog(Dialog):
    hints = (
        Hint("↑ ↓", "Level", "D-pad"), Hint("Ctrl+↑ ↓", "Move it"), Hint("Insert", "Add"),
        Hint("Delete", "Remove"), Hint("Ctrl+S", "Save"), Hint("Esc", "Close", "B"),
    )  # fmt: skip

    def __init__(
        self, screen: Workspace, edit: Callable[[Path], object], play: Callable[[list[Level]], object]
    ) -> None:
        self._screen, self._window, self._edit, self._play = screen, screen.window, edit, play
        self._registry, file = screen.window.registry, screen.document.path
        self.pack = PackOrder(file if file and stamp_of(file) else None, self._registry)
        self._list = ListBox(
            NOWHERE, [], on_select=lambda _: self._refresh(), row_height=36, empty="Add some levels"
        )
        self._list.selected = self.pack.paths.index(file) if file in self.pack.paths else 0
        self._changes = [
            Button(NOWHERE, "Add…", self._add),
            Button(NOWHERE, "Earlier", partial(self._move, -1)),
            Button(NOWHERE, "Later", partial(self._move, 1)),
            Button(NOWHERE, "Remove", self._remove),
            Button(NOWHERE, "Edit", self._edit_selected),
            Button(NOWHERE, "Play from here", self._play_from_selected),
        ]
        self._preview, self._middle, self._row, self._note = (
            Preview(self._window),
            NoteArea(300),
            NoteArea(38),
            NoteArea(22),
        )
        super().__init__("", "", {}, widgets=[self._middle, self._row, self._note], width=920)
        self._save = Button(NOWHERE, "Save", self._save_in_place)
        self._save_zip = Button(NOWHERE, "Save as .zip", self._save_as, main=True)
        self.menu = Menu([self._list])
        self._refresh()

    def back(self) -> None:
        self._leave(None)

    def key(self, symbol: int, modifiers: int) -> bool:
        save = self._save if self._save in self.buttons else self._save_zip
        add, earlier, later, remove, *_ = self._changes
        plain, with_ctrl = (
            {key.INSERT: add, key.DELETE: remove},
            {key.UP: earlier, key.DOWN: later, key.S: save},
        )
        button = (with_ctrl if modifiers & SHORTCUT else plain).get(symbol)
        if button and button.enabled:
            button.on_press()
        return button is not None

    def arrange(self, canvas: Canvas) -> None:
        super().arrange(canvas)
        self._list.box, self._preview.box = self._middle.box.columns(2)
        left, right = self._row.box.columns(2)
        for button, box in zip(self._changes, [*left.columns(4, 6), *right.columns(2, 6)], strict=True):
            button.box = box

    def _refresh(self) -> None:
        pack, place = self.pack, self._list.selected
        self.title = (
            printable(pack.place.name) + ", unsaved" * pack.is_changed if pack.place else "A new pack"
        )
        self._list.rows = [
            ListRow(f"{number}.  {printable(path.stem)}", path.suffix)
            for number, path in enumerate(pack.paths, 1)
        ]
        if pack.paths:
            self._preview.show(partial(load_level, pack.paths[place], self._registry))
        else:
            self._preview.say("")
        for button in *self._changes[1:], self._save_zip:
            button.enabled = bool(pack.paths)
        self._changes[1].enabled, self._changes[2].enabled = place > 0, place < len(pack.paths) - 1
        self._save.enabled = pack.is_changed and bool(pack.paths)
        close = Button(NOWHERE, "Close", self.back)
        self.buttons = [*[self._save] * pack.can_save_in_place, self._save_zip, close]
        self.menu.widgets = [self._list, self._preview, *self._changes, self._note, *self.buttons]
        if self.menu.focus not in self.menu.widgets or not self.menu.focus.enabled:
            self.menu.focus = self._list
        self._note.colour = palette.DIM
        self._note.text = (
            "They are played in this order. A .zip also holds the images and sounds that they use."
        )

    def _select(self, place: int) -> None:
        self._list.selected = max(0, min(place, len(self.pack.paths) - 1))
        self._refresh()
        self._list.select(self._list.selected)

    def _move(self, step: int) -> None:
        self._select(self.pack.move(self._list.selected, step))

    def _remove(self) -> None:
        del self.pack.paths[self._list.selected]
        self._select(self._list.selected)

    def _add(self) -> None:
        def chosen(path: Path) -> None:
            if files.real(path) in map(files.real, self.pack.paths):
                self._window.toast(f"{printable(path.name)} is in the pack already", warning=True)
                return
            load_level(path, self._registry)  # it says why, if this is no level
            self.pack.paths.append(path)
            browser.close()
            self._select(len(self.pack.paths))

        loose = [path.parent for path in self.pack.paths if not is_zip(path.parent)]
        browser = Browser(
            self._window,
            loose[-1] if loose else files.levels_folder(),
            chosen,
            title="Add a level",
            verb="Add",
        )
        self._screen.open(browser)

    def _edit_selected(self) -> None:
        self._leave(partial(self._edit, self.pack.paths[self._list.selected]))

    def _play_from_selected(self) -> None:
        self._play([load_level(path, self._registry) for path in self.pack.paths[self._list.selected :]])

    def _leave(self, then: Callable[[], object] | None) -> None:
        if self.pack.is_changed and (self.pack.place or len(self.pack.paths) > 1):
            buttons = {"Go back": None, "Don't save": partial(self.close, then)}
            self._screen.open(Dialog("The pack is not saved", "Its levels' own files are safe.", buttons))
        else:
            self.close(then)

    def _save_in_place(self) -> None:
        save = partial(self._write, self.pack.save)
        if gone := self.pack.removed:
            text = f"The pack may hold the only copy of {', '.join(printable(path.name) for path in gone)}."
            self._screen.open(Dialog("Delete from the pack?", text, {"Cancel": None, "Delete": save}))
        else:
            save()

    def _save_as(self) -> None:
        def chosen(path: Path) -> None:
            path = path if path.suffix.lower() == ".zip" else path.with_name(f"{path.name}.zip")
            write = partial(self._write, partial(self.pack.save_as, path), browser.close)
            if stamp_of(path):
                buttons = {"Cancel": None, "Replace": write}
                self._screen.open(Dialog("Replace the file?", f"{path.name} already exists.", buttons))
            else:
                write()

        place, first = self.pack.place, load_level(self.pack.paths[0], self._registry)
        folder, name = (place.parent, place.stem) if place else (files.levels_folder(), "my-pack")
        browser = Browser(self._window, folder, chosen, first, f"{name}.zip", "Save the pack as")
        self._screen.open(browser)

    def _write(self, save: Callable[[], object], then: Callable[[], object] = lambda: None) -> None:
        document = self._screen.document
        was_in_step = document.path and not files.would_overwrite(document, document.path)
        save()
        if document.path and was_in_step:  # its file may be in the pack that has just been written
            document.stamp = stamp_of(document.path)
        then()
        self._window.toast("Saved the pack")
        self._select(self._list.selected)

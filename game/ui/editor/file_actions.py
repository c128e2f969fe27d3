"""New, open, save and leave, with the questions that keep work from being lost.

Each takes a `then`, which is called only once the step has been carried through.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.editor import Document, files
from game.editor.recovery import Slot, left_behind
from game.errors import GameError
from game.files import printable
from game.levels import Level
from game.levels.folders import is_folder
from game.levels.loading import load_grid
from game.levels.model import ForeignGrid
from game.levels.write import lost_in_grid
from game.ui.editor.browser import Browser
from game.ui.editor.import_dialog import ImportDialog
from game.ui.editor.new_level import NewLevel
from game.ui.editor.preview import Preview
from game.ui.editor.workspace import Workspace
from game.ui.widgets import Dialog

Then = Callable[[], object]


def _nothing() -> None:
    pass


class FileActions:
    def __init__(self, screen: Workspace) -> None:
        self._screen, self._window = screen, screen.window
        self._slot, self._offered = Slot(), list[Slot]()
        self._discarded: Document | None = None
        """Unsaved work that its author chose not to save."""
        self._question: Dialog | None = None
        self._warned = False

    def new(self) -> None:
        self.protect(lambda: self._screen.open(NewLevel(self._window, self._screen.edit)))

    def open(self) -> None:
        self.protect(self.browse)

    def browse(self, folder: Path | None = None) -> None:
        file = self._screen.document.path or self._screen.document.origin
        folder = folder or (file.parent if file else files.levels_folder())
        browser = Browser(self._window, folder, lambda path: self.open_path(path, browser.close))
        self._screen.open(browser)

    def open_path(self, path: Path, then: Then = _nothing) -> None:
        """Call `protect` first. A pack goes to the browser, and a foreign grid to the import dialog."""

        def edit(document: Document) -> None:
            self._screen.edit(document)
            then()

        def imported(level: Level) -> None:
            document = Document(replace(level, name=printable(path.stem), folder=path.parent), origin=path)
            document.saved = None
            edit(document)

        path, registry = files.real(path), self._window.registry
        if is_folder(path):
            self.browse(path)
            return
        try:
            edit(files.open_document(path, registry))
        except ForeignGrid:
            grid = load_grid(path, registry)
            dialog = ImportDialog(self._window, printable(path.name), grid, imported)
            if (
                path.suffix.lower() == ".txt"
                and not grid.is_split
                and grid.places[0][0] == 1
                and "#" in grid.counts
            ):
                dialog.offer_as_typed(lambda: edit(files.open_as_typed(path)))
            self._screen.open(dialog)

    def leave(self, how: Then | None = None) -> None:
        def go() -> None:
            self._discarded = self._screen.document
            (how or self._window.pop)()

        self.protect(go)

    def protect(self, then: Then) -> None:
        """Ask about unsaved work, if there is any."""
        document = self._screen.document
        if not document.unsaved:
            then()
            return
        if self._question:
            self._question.close()
        buttons: dict[str, Then | None] = {
            "Save": partial(self.save, then),
            "Don't save": then,
            "Cancel": None,
        }
        self._question = Dialog(
            "Save your changes?", f"{document.title} has changes that are not saved.", buttons
        )
        self._screen.open(self._question)

    # Saving.

    def save(self, then: Then = _nothing) -> None:
        if path := self._screen.document.path:
            self._save_to(path, then)
        else:
            self.save_as(then)

    def save_as(self, then: Then = _nothing, folder: Path | None = None) -> None:
        def chosen(path: Path) -> None:
            self._save_to(files.with_our_suffix(path), partial(browser.close, then))

        document = self._screen.document
        path = files.suggested_path(document)
        name = path.stem if path.suffix == ".toml" and "." not in path.stem else path.name
        browser = Browser(self._window, folder or path.parent, chosen, document.level, name)
        self._screen.open(browser)

    def _save_to(self, path: Path, then: Then) -> None:
        """A bare grid cannot hold everything."""
        level, go_on = self._screen.document.level, partial(self._confirm_overwrite, path, then)
        if path.suffix.lower() == ".txt" and (lost := lost_in_grid(level, path, self._window.registry)):
            text = f"{path.name} would lose {'; '.join(lost)}. A .toml file keeps everything."
            as_toml = partial(self._confirm_overwrite, path.with_suffix(".toml"), then)
            self._ask(
                "A .txt file holds only the grid",
                text,
                {"Save as .toml": as_toml, "Save the grid": go_on, "Cancel": None},
            )
        else:
            go_on()

    def _confirm_overwrite(self, path: Path, then: Then) -> None:
        document, go_on = self._screen.document, partial(self._write, path, then)
        if not files.would_overwrite(document, path) or files.is_built_in(path, self._window.registry):
            go_on()
            return
        how = (
            "has changed on disk since you opened or saved it" if path == document.path else "already exists"
        )
        self._ask("Replace the file?", f"{path.name} {how}.", {"Cancel": None, "Replace": go_on})

    def _write(self, path: Path, then: Then) -> None:
        try:
            files.save_document(self._screen.document, path, self._window.registry)
        except GameError as error:
            self._report_failed_save(error, then)
            return
        self._slot.discard()
        listed = files.levels_folder() in (path.parent, path.parent.parent)
        self._window.toast(f"Saved {path.name}" + ". It is in the game's list of levels." * listed)
        then()

    def _report_failed_save(self, error: GameError, then: Then) -> None:
        """If the save came from a browser, that is still open, and is the way to try elsewhere."""
        elsewhere = partial(self.save_as, then, files.levels_folder())
        buttons = None if self._screen.dialog else {"Save elsewhere": elsewhere, "Cancel": None}
        text = f"{error}.\nYour work is still here."
        self._screen.open(Dialog("Not saved", text, buttons, warning=True, width=760))

    def _ask(self, title: str, text: str, buttons: dict[str, Then | None]) -> None:
        self._screen.open(Dialog(title, text, buttons, width=720))

    # Crashes.

    def keep_copy(self, *, quietly: bool = False) -> None:
        try:
            self._slot.keep(self._screen.document)
        except GameError as error:
            if not (self._warned or quietly):
                self._window.toast(str(error), warning=True)
            self._warned = True

    def offer_recovery(self, otherwise: Then = _nothing) -> None:
        """`otherwise` is called if there is nothing to recover, or none of it is wanted."""
        self._offered = left_behind()
        self._offer_next(otherwise)

    def close(self) -> None:
        """Unless its author discarded it, unsaved work is offered back next time."""
        if self._discarded is self._screen.document:
            self._slot.discard()
        else:
            self.keep_copy()
        for slot in self._slot, *self._offered:
            slot.release()

    def _offer_next(self, otherwise: Then) -> None:
        def settle(how: Then) -> None:
            how()
            self._offered.pop(0)
            self._offer_next(otherwise)

        if not self._offered:
            otherwise()
            return
        slot = self._offered[0]
        later = partial(settle, slot.release)
        buttons: dict[str, Then | None] = {"Not now": later, "Delete it": partial(settle, slot.discard)}
        try:
            document = slot.read()
        except GameError as error:
            self._screen.open(Dialog("Unsaved work", str(error), buttons, on_back=later, warning=True))
            return
        preview = Preview(self._window, 300)
        preview.show(lambda: document.level)
        text = f"The editor stopped before {document.title} was saved."
        buttons = {"Recover": partial(self._recover, document), **buttons}
        self._screen.open(Dialog("Recover your work?", text, buttons, widgets=[preview], on_back=later))

    def _recover(self, document: Document) -> None:
        """Its slot becomes this editor's, so there is no moment without a copy. Any others can wait."""
        self._slot.discard()
        self._slot, *others = self._offered
        self._offered = []
        for slot in others:
            slot.release()
        self._screen.edit(document)

"""A dialog of questions. It stays open until its answers are accepted, or it is cancelled."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import Final

from arcade import key

from game.editor.forms import Answers, FormField
from game.errors import GameError
from game.levels.fields import FieldError
from game.ui.draw import palette
from game.ui.widgets import NOWHERE, Box, Button, Canvas, Dialog, Hint, Menu, Picker, TextField, Widget
from game.ui.widgets.hints import CHANGE

_ROW, _GAP = 34, 5
_MOST_ROWS: Final = 9
_PAGE_KEYS: Final[dict[object, int]] = {
    key.PAGEUP: -1,
    key.PAGEDOWN: 1,
    "leftshoulder": -1,
    "rightshoulder": 1,
}


def selected(field: TextField) -> TextField:
    """The field, set so that the first thing typed replaces its text."""
    field.selected = True
    return field


class NoteArea(Widget):
    """Room in a dialog for a line or two, or for whatever the dialog places there itself."""

    def __init__(self, height: float) -> None:
        super().__init__(Box(0, 0, 0, height))
        self.enabled = False
        self.text, self.colour = "", palette.DIM

    def paint(self, canvas: Canvas, focused: bool) -> None:
        canvas.paragraph(self.text, self.box, 15, self.colour, align="center")


class Form(Dialog):
    hints: Sequence[Hint] = (
        Hint("Tab", "Next", "D-pad"),
        CHANGE,
        Hint("Enter", "OK"),
        Hint("Esc", "Cancel", "B"),
    )

    def __init__(
        self, title: str, questions: Sequence[FormField], accept: Callable[[Answers], object]
    ) -> None:
        """`accept` gets the answers that were changed. It may raise `FieldError` or `GameError`."""
        self._accept, self._answers, self._error = accept, dict[str, str](), ""
        self.fields = {question.key: self._field(question) for question in questions}
        self._columns = 1 if len(questions) <= 5 else 2
        self._pages = self._paged(questions)
        self._rows = max(ceil(len(page) / self._columns) for page in self._pages.values())
        self._tabs = [
            Button(NOWHERE, name, partial(self._turn_to, name))
            for name in self._pages
            if len(self._pages) > 1
        ]
        self._tab_row, self._grid, self._note = (
            NoteArea(36),
            NoteArea(self._rows * (_ROW + _GAP) - _GAP),
            NoteArea(42),
        )
        widgets = [*[self._tab_row] * bool(self._tabs), self._grid, self._note]
        super().__init__(title, "", {}, widgets=widgets, width=120 + 440 * self._columns)
        self.buttons = [Button(NOWHERE, "OK", self.submit, main=True), self.button("Cancel", None)]
        if self._tabs:
            self.hints = (*self.hints[:2], Hint("PgUp PgDn", "Page", "LB RB"), *self.hints[2:])
        self._shown: list[Widget] = []
        self._show(next(iter(self.fields.values())))

    def submit(self) -> None:
        try:
            self._accept(self._answers)
        except (FieldError, GameError) as error:
            self._error = str(error)
            if isinstance(error, FieldError) and error.key in self.fields:
                self._show(self.fields[error.key])
        else:
            self.close()

    def key(self, symbol: int, modifiers: int) -> bool:
        if symbol in _PAGE_KEYS:
            self._turn(_PAGE_KEYS[symbol])
        elif symbol in (key.ENTER, key.NUM_ENTER) and self.menu.focus in self._shown:
            self.submit()
        else:
            return False
        return True

    def pad_button(self, name: str) -> bool:
        if name in _PAGE_KEYS:
            self._turn(_PAGE_KEYS[name])
        return name in _PAGE_KEYS

    def arrange(self, canvas: Canvas) -> None:
        super().arrange(canvas)
        row = self._tab_row.box.centred(min(self._tab_row.box.width, 160 * len(self._tabs)), 36)
        for tab, box in zip(self._tabs, row.columns(max(1, len(self._tabs)), 6), strict=False):
            tab.box = box
        rows = ceil(len(self._shown) / self._columns)
        tops = self._grid.box._replace(height=_ROW).columns(self._columns, 16)
        for field, box in zip(
            self._shown, [box for top in tops for box in top.stack(rows, _GAP)], strict=False
        ):
            field.box = box
        about = self.menu.focus.about if self.menu.focus else ""
        self._note.text, self._note.colour = (
            self._error or about,
            palette.WARNING if self._error else palette.DIM,
        )

    def _field(self, question: FormField) -> Widget:
        answer, label, about = partial(self._answer, question.key), question.label, question.about
        if question.options:
            return Picker(NOWHERE, label, question.options, question.answer, answer, about=about)
        return selected(
            TextField(
                NOWHERE,
                label,
                question.answer,
                answer,
                placeholder=question.placeholder,
                limit=2000,
                about=about,
            )
        )

    def _answer(self, name: str, text: str) -> None:
        self._answers[name], self._error = text, ""

    def _paged(self, questions: Sequence[FormField]) -> dict[str, list[Widget]]:
        """By section. One that is too long goes on in further pages."""
        sections: dict[str, list[Widget]] = {}
        for question in questions:
            sections.setdefault(question.section or "General", []).append(self.fields[question.key])
        room = _MOST_ROWS * self._columns
        return {
            f"{name} {start // room + 1}" if start else name: fields[start : start + room]
            for name, fields in sections.items()
            for start in range(0, len(fields), room)
        }

    def _show(self, field: Widget) -> None:
        """The page with that field, which gets the focus."""
        name, self._shown = next((name, page) for name, page in self._pages.items() if field in page)
        for tab in self._tabs:
            tab.main = tab.label == name
        self.menu = Menu([*self._shown, self._note, *self.buttons, *self._tabs], field)

    def _turn_to(self, name: str) -> None:
        self._show(self._pages[name][0])

    def _turn(self, step: int) -> None:
        pages = list(self._pages.values())
        self._show(pages[(pages.index(self._shown) + step) % len(pages)][0])

"""A dialog of questions. It stays open until its answers are accepted, or it is cancelled."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import Final

from arcade import key

from game.editor.forms import Answers, Question
from game.errors import GameError
from game.levels.fields import FieldError
from game.ui.draw import palette
from game.ui.widgets import NOWHERE, Box, Button, Canvas, Choice, Dialog, Hint, Menu, TextField, Widget
from game.ui.widgets.hints import CHANGE

_ROW, _GAP = 34, 5
_MOST_ROWS: Final = 10


def selected(field: TextField) -> TextField:
    """The field, set so that the first thing typed replaces its text."""
    field.selected = True
    return field


class Note(Widget):
    """Room in a dialog for a line or two, or for whatever the dialog places there itself."""

    def __init__(self, height: float) -> None:
        super().__init__(Box(0, 0, 0, height))
        self.enabled = False
        self.text, self.colour = "", palette.DIM

    def paint(self, canvas: Canvas, focused: bool) -> None:
        canvas.paragraph(self.text, self.box, 15, self.colour, align="center")


class Form(Dialog):
    hints = (Hint("Tab", "Next", "D-pad"), CHANGE, Hint("Enter", "OK"), Hint("Esc", "Cancel", "B"))

    def __init__(
        self, title: str, questions: Sequence[Question], accept: Callable[[Answers], object]
    ) -> None:
        """`accept` gets the answers that were changed. It may raise `FieldError` or `GameError`."""
        self._accept, self._answers, self._error = accept, dict[str, str](), ""
        self.fields = {question.key: self._field(question) for question in questions}
        self._columns = 1 if len(questions) <= 5 else 2
        self._rows = min(_MOST_ROWS, ceil(len(questions) / self._columns))
        self._grid, self._note = Note(self._rows * (_ROW + _GAP) - _GAP), Note(42)
        super().__init__(title, "", {}, widgets=[self._grid, self._note], width=120 + 440 * self._columns)
        self.buttons = [Button(NOWHERE, "OK", self.submit, main=True), self.button("Cancel", None)]
        if len(questions) > self._rows * self._columns:
            self.buttons.insert(0, Button(NOWHERE, "More fields", self._turn_page))
        self._shown: list[Widget] = []
        self._show(0)

    def submit(self) -> None:
        try:
            self._accept(self._answers)
        except (FieldError, GameError) as error:
            self._error = str(error)
            if isinstance(error, FieldError) and error.key in self.fields:
                self._show(list(self.fields).index(error.key))
        else:
            self.close()

    def key(self, symbol: int, modifiers: int) -> bool:
        if submits := symbol in (key.ENTER, key.NUM_ENTER) and self.menu.focus not in self.buttons:
            self.submit()
        return submits

    def arrange(self, canvas: Canvas) -> None:
        super().arrange(canvas)
        tops = self._grid.box._replace(height=_ROW).columns(self._columns, 16)
        for field, box in zip(
            self._shown, [box for top in tops for box in top.stack(self._rows, _GAP)], strict=False
        ):
            field.box = box
        about = self.menu.focus.about if self.menu.focus else ""
        self._note.text, self._note.colour = (
            self._error or about,
            palette.WARNING if self._error else palette.DIM,
        )

    def _field(self, question: Question) -> Widget:
        answer, label, about = partial(self._answer, question.key), question.label, question.about
        if question.options:
            return Choice(NOWHERE, label, question.options, question.answer, answer, about=about)
        return selected(
            TextField(NOWHERE, label, question.answer, answer, placeholder=question.placeholder, about=about)
        )

    def _answer(self, name: str, text: str) -> None:
        self._answers[name], self._error = text, ""

    def _show(self, place: int) -> None:
        """The page with that field, which gets the focus."""
        fields, room = list(self.fields.values()), self._rows * self._columns
        self._shown = fields[place - place % room :][:room]
        self.menu = Menu([*self._shown, self._note, *self.buttons], fields[place])

    def _turn_page(self) -> None:
        self._show((list(self.fields.values()).index(self._shown[-1]) + 1) % len(self.fields))
        self.menu.focus = self.buttons[0]

"""A keyboard on the screen, for those who have only a gamepad or a mouse."""

from functools import partial

from arcade import key

from game.ui.widgets.box import NOWHERE
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.hints import Hint
from game.ui.widgets.menu import Menu, Widget
from game.ui.widgets.simple import Button, text_size
from game.ui.widgets.textfield import TextField

_LETTERS = ("ABCDEFGHIJ", "KLMNOPQRST", "UVWXYZ-_./", "1234567890")
_DIGITS = ("12345", "67890")


class LetterKey(Button):
    """In the plain typeface, as that of other buttons has no small letters."""

    def paint(self, canvas: Canvas, focused: bool) -> None:
        Widget.paint(self, canvas, focused)
        box = self.box
        canvas.text(self.label, box.centre_x, box.centre_y, text_size(box), face="bold", align="center")


class Keyboard(Dialog):
    hints = (Hint("Enter", "Press", "A"), Hint("Backspace", "Erase", "X"), Hint("Esc", "Done", "Start"))

    def __init__(self, field: TextField) -> None:
        self.field = field
        self._shown = TextField(NOWHERE, "", field.text, placeholder=field.placeholder)
        self._rows: list[list[Button]] = [
            [
                LetterKey(NOWHERE, letter, partial(self._write, row, column))
                for column, letter in enumerate(keys)
            ]
            for row, keys in enumerate(_DIGITS if field.digits else _LETTERS)
        ]
        last = [
            Button(NOWHERE, "Erase", partial(field.edit, key.MOTION_BACKSPACE)),
            self.button("Done", None),
        ]
        if not field.digits:
            case = LetterKey(NOWHERE, "Aa", self._swap_case)
            last[:0] = [case, Button(NOWHERE, "Space", partial(field.write, " "))]
        self._rows.append(last)
        self._lines = [Widget(NOWHERE) for _ in self._rows]
        width = 440 if field.digits else 680
        super().__init__(field.label or "Text", "", {}, widgets=[self._shown, *self._lines], width=width)
        self.menu = Menu(button for row in self._rows for button in row)

    def arrange(self, canvas: Canvas) -> None:
        super().arrange(canvas)
        for line, row in zip(self._lines, self._rows, strict=True):
            for button, box in zip(row, line.box.columns(len(row), 8), strict=True):
                button.box = box

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        shown, field = self._shown, self.field
        shown.text, shown.caret, shown.selected = field.text, field.caret, field.selected
        shown.paint(canvas, True)

    def pad_button(self, name: str) -> bool:
        if name == "x":
            self.field.edit(key.MOTION_BACKSPACE)
        elif name == "start":
            self.close()
        return name in ("x", "start")

    def _write(self, row: int, column: int) -> None:
        self.field.write(self._rows[row][column].label)

    def _swap_case(self) -> None:
        for row in self._rows[:-1]:
            for button in row:
                button.label = button.label.swapcase()

"""The fields of one mod's settings dataclass. They are saved whenever all of them are valid."""

import tomllib
from collections.abc import Mapping, Sequence
from enum import Enum
from functools import partial
from typing import Any, Final, Literal, get_args, get_origin

from game.errors import GameError
from game.levels.fields import FieldError, choices, complaint_about, settable_fields, with_values
from game.ui.draw import palette
from game.ui.screen import Screen
from game.ui.widgets import PAGE, Box, Button, Canvas, Dialog, Hint, Menu, Picker, TextField, Widget
from game.ui.widgets.hints import BACK, CHANGE, MOVE, SELECT
from game.ui.window import GameWindow

_ROWS: Final = 7
_PER_PAGE: Final = 2 * _ROWS


def as_text(value: object) -> str:
    """As a person would type it."""
    if isinstance(value, list | tuple):
        return ", ".join(map(as_text, value))
    if isinstance(value, Enum):
        return value.name.lower()
    return "" if value is None else str(value).lower() if isinstance(value, bool) else str(value)


def as_value(text: str, field_type: Any) -> object:
    """The first reading of `text` that fits the type: a TOML value, a list of them, words, or plain text."""
    readings: list[object] = []
    for source in f"value = {text}", f"value = [{text}]":
        try:
            readings.append(tomllib.loads(source)["value"])
        except tomllib.TOMLDecodeError:
            continue
    readings += [text, [word.strip() for word in text.split(",")]]
    return next((each for each in readings if not complaint_about("", each, field_type)), readings[0])


def _options(field_type: Any) -> dict[str, str]:
    """What each answer is called, if the type has only a few."""
    if field_type is bool:
        return {"false": "Off", "true": "On"}
    answers = map(as_text, get_args(field_type)) if get_origin(field_type) is Literal else choices(field_type)
    return {answer: _label(answer) for answer in answers}


def _label(name: str) -> str:
    return name.replace("_", " ").capitalize()


class ModSettingsScreen(Screen):
    heading = "Mod settings"

    def __init__(self, window: GameWindow, mod: str) -> None:
        super().__init__(window)
        self._mod, kind = mod, window.registry.settings[mod]
        self._defaults, self._types = kind(), settable_fields(kind)
        saved = self._initial = window.settings.mod_settings.get(mod, {})
        self._answers = {name: as_text(value) for name, value in saved.items() if name in self._types}
        self._error = ""
        self._show_page(0)
        self._check()

    def _show_page(self, page: int) -> None:
        names = list(self._types)[page * _PER_PAGE :][:_PER_PAGE]
        columns = Box(60, 152, 1160, 48).columns(2, 40) if len(names) > _ROWS else [Box(340, 152, 600, 48)]
        boxes = [box for column in columns for box in column.stack(_ROWS)]
        widgets = [self._field(name, box) for name, box in zip(names, boxes, strict=False)]
        self._first_box = boxes[0]
        foot = Box(340, boxes[min(len(names), _ROWS) - 1].bottom + 22, 600, 48)
        pages = -(-len(self._types) // _PER_PAGE)
        reset, turn = foot.columns(2) if pages > 1 else (foot, foot)
        widgets.append(Button(reset, "Restore the defaults", partial(self._restore, page)))
        if pages > 1:
            widgets.append(
                Button(turn, f"Page {page + 1} of {pages}", partial(self._show_page, (page + 1) % pages))
            )
        self.menu = Menu([*widgets, self.back_button()])

    def _field(self, name: str, box: Box) -> Widget:
        default, answer = as_text(getattr(self._defaults, name)), partial(self._answer, name)
        if options := _options(self._types[name]):
            return Picker(box, _label(name), options, self._answers.get(name, default), answer)
        return TextField(box, _label(name), self._answers.get(name, ""), answer, placeholder=default)

    def _answer(self, name: str, text: str) -> None:
        self._answers[name] = text
        if (values := self._check()) is not None:
            self._save(values)
        else:  # typing 1.5 for a whole number has already saved the 1
            self.window.change(mod_settings={self._mod: {name: self._initial.get(name)}})

    def _check(self) -> dict[str, object] | None:
        """The values that differ from the defaults, unless one is not valid."""
        values = {
            name: as_value(text, self._types[name])
            for name, text in self._answers.items()
            if text.strip() and text != as_text(getattr(self._defaults, name))
        }
        try:
            with_values(self._defaults, values)
        except FieldError as error:
            self._error = str(error)
            return None
        self._error = ""
        return values

    def _save(self, values: Mapping[str, object]) -> None:
        before = self.window.settings.mod_settings.get(self._mod, {})
        try:
            self.window.change(mod_settings={self._mod: {**dict.fromkeys(before), **values}})
        except GameError as error:  # a kind of value that the settings file cannot hold
            self._error = str(error)

    def _restore(self, page: int) -> None:
        self._answers, self._initial, self._error = {}, {}, ""
        self._save({})
        self._show_page(page)

    def back(self) -> None:
        if self._error:
            buttons = {"Mend it": None, "Leave": super().back}
            self.open(Dialog("Not saved", self._error, buttons, warning=True))
        else:
            super().back()

    def paint(self, canvas: Canvas) -> None:
        self.caption(self._mod, self._first_box)
        note = "For your next games. A level may set its own values, which come first."
        text, colour = (f"Not saved: {self._error}", palette.WARNING) if self._error else (note, palette.DIM)
        canvas.text(text, PAGE.centre_x, 648, 18, colour, align="center", width=1160)

    def hints(self) -> Sequence[Hint]:
        if isinstance(self.menu.focus, TextField):
            return MOVE, Hint("Type", "A value; empty for the default", "A"), BACK
        return MOVE, CHANGE if isinstance(self.menu.focus, Picker) else SELECT, BACK

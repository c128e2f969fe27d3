"""Buttons, pickers and sliders."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from game.ui.draw import palette
from game.ui.draw.text.typeset import Face
from game.ui.widgets.box import Box
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.menu import HORIZONTAL, Action, Widget

Value = TypeVar("Value")


def text_size(box: Box) -> float:
    return min(20, box.height * 0.48)


class Button(Widget):
    def __init__(
        self, box: Box, label: str, on_press: Callable[[], object], *, about: str = "", main: bool = False
    ) -> None:
        """`main` highlights it as the screen's primary action."""
        super().__init__(box, about)
        self.label, self.on_press, self.main = label, on_press, main

    def paint(self, canvas: Canvas, focused: bool) -> None:
        box, colour = self.box, palette.TEXT
        if not self.enabled:
            super().paint(canvas, False)
            colour = palette.mix(palette.PANEL, palette.DIM, 0.5)
        elif self.main and focused:
            canvas.panel(box, palette.ACCENT, palette.ACCENT, glow=22)
            colour = palette.INK
        elif self.main:
            canvas.panel(box, palette.BACKGROUND, palette.ACCENT)
            colour = palette.ACCENT
        else:
            super().paint(canvas, focused)
        size, room = min(34, 4 + box.height * 0.42) if self.main else text_size(box) * 0.95, box.width - 16
        face: Face = "display"
        if canvas.width_of(self.label, size, face) > room:
            size *= 0.85
            face = "display" if canvas.width_of(self.label, size, face) <= room else "bold"
        canvas.text(
            self.label, box.centre_x, box.centre_y, size, colour, face=face, align="center", width=room + 8
        )

    def act(self, action: Action) -> bool:
        if action == "accept":
            self.on_press()
        return action == "accept"


class Labelled(Widget):
    """A label on the left, and a value on the right."""

    def __init__(self, box: Box, label: str, about: str = "") -> None:
        super().__init__(box, about)
        self.label = label

    @property
    def value_box(self) -> Box:
        box = self.box.inset(10, 0)
        width = min(box.width * 0.56, 250) if self.label else box.width
        return Box(box.right - width, box.y, width, box.height)

    def paint(self, canvas: Canvas, focused: bool) -> None:
        super().paint(canvas, focused)
        x, colour = self.box.x + 16, palette.TEXT if focused else palette.DIM
        canvas.text(self.label, x, self.box.centre_y, text_size(self.box), colour, width=self.value_box.x - x)


class Picker(Labelled, Generic[Value]):
    """One of a few values. `options` gives each one's name."""

    def __init__(
        self,
        box: Box,
        label: str,
        options: Mapping[Value, str],
        value: Value,
        on_change: Callable[[Value], object],
        *,
        about: str = "",
    ) -> None:
        super().__init__(box, label, about)
        self.options, self.value, self.on_change = options, value, on_change

    def paint(self, canvas: Canvas, focused: bool) -> None:
        super().paint(canvas, focused)
        box, size = self.value_box, text_size(self.box)
        arrows = palette.HIGHLIGHT if focused else palette.mix(palette.BORDER, palette.DIM, 0.3)
        canvas.text("◄", box.x + 12, box.centre_y, size * 0.75, arrows, align="center")
        canvas.text("►", box.right - 12, box.centre_y, size * 0.75, arrows, align="center")
        name = self.options.get(self.value, str(self.value))
        canvas.text(name, box.centre_x, box.centre_y, size, face="bold", align="center", width=box.width - 44)

    def act(self, action: Action) -> bool:
        if not self.options or not (step := 1 if action == "accept" else HORIZONTAL.get(action)):
            return False
        values = list(self.options)
        place = values.index(self.value) + step if self.value in values else 0
        self.value = values[place % len(values)]
        self.on_change(self.value)
        return True

    def click(self, x: float, y: float) -> None:
        self.act("left" if -12 < x - self.value_box.x < self.value_box.width / 3 else "right")


def toggle(
    box: Box, label: str, value: bool, on_change: Callable[[bool], object], *, about: str = ""
) -> Picker[bool]:
    return Picker(box, label, {False: "Off", True: "On"}, value, on_change, about=about)


class NumberSlider(Labelled):
    """One of the whole numbers in `values`."""

    def __init__(
        self,
        box: Box,
        label: str,
        values: range,
        value: int,
        on_change: Callable[[int], object],
        *,
        show: Callable[[int], str] = str,
        about: str = "",
    ) -> None:
        super().__init__(box, label, about)
        self.values, self.value, self.on_change, self.show = values, value, on_change, show
        self._is_dragging = False

    @property
    def track(self) -> Box:
        box = self.value_box
        return Box(box.x + 10, box.centre_y - 3, box.width - 98, 6)

    def paint(self, canvas: Canvas, focused: bool) -> None:
        super().paint(canvas, focused)
        track, low, high = self.track, self.values[0], self.values[-1]
        filled = track.width * min(1, max(0, (self.value - low) / max(1, high - low)))
        colour = palette.HIGHLIGHT if focused else palette.DIM
        canvas.panel(track, palette.BORDER)
        canvas.panel(track._replace(width=filled), colour)
        canvas.panel(Box(track.x + filled - 8, track.centre_y - 8, 16, 16), palette.TEXT, colour, line=2)
        x, size = self.box.right - 16, text_size(self.box) * 0.9
        canvas.text(self.show(self.value), x, track.centre_y, size, face="bold", align="right")

    def act(self, action: Action) -> bool:
        if step := HORIZONTAL.get(action):
            self.move_to(self.value + step * self.values.step)
        return bool(step)

    def click(self, x: float, y: float) -> None:
        self._is_dragging = self._starts_drag(x, y)
        self.drag(x, y)

    def _starts_drag(self, x: float, y: float) -> bool:
        return x > self.track.x - 16

    def drag(self, x: float, y: float) -> None:
        if self._is_dragging:
            low, high = self.values[0], self.values[-1]
            self.move_to(low + (high - low) * (x - self.track.x) / self.track.width)

    def move_to(self, wanted: float) -> None:
        place = round((wanted - self.values.start) / self.values.step)
        value = self.values[min(max(place, 0), len(self.values) - 1)]
        if value != self.value:
            self.value = value
            self.on_change(value)

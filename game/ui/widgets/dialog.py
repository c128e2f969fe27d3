"""A panel over a screen, which takes all input until it is closed."""

from collections.abc import Callable, Mapping, Sequence

from game.ui.draw import palette
from game.ui.widgets.box import NOWHERE, PAGE, Box
from game.ui.widgets.canvas import LINE_SPACING, Canvas
from game.ui.widgets.hints import BACK, SELECT, Hint
from game.ui.widgets.menu import Menu, Widget
from game.ui.widgets.simple import Button

Callback = Callable[[], object]
_MARGIN, _TITLE, _ROW, _TEXT = 32, 84, 46, 19


class Dialog:
    """A title, some text, widgets one under another, and a row of buttons, all placed by `arrange`.

    A button closes the dialog and then calls its function, if it has one. Escape calls `on_back` likewise.
    A widget keeps the height of its box, if that has one.
    """

    hints: Sequence[Hint] = (SELECT, BACK)
    busy = False
    """It works in `update`, which must keep its pace even while the window is minimised."""

    def __init__(
        self,
        title: str,
        text: str = "",
        buttons: Mapping[str, Callback | None] | None = None,
        *,
        widgets: Sequence[Widget] = (),
        on_back: Callback | None = None,
        width: float = 640,
        warning: bool = False,
    ) -> None:
        self.title, self.text, self.on_back, self.warning = title, text, on_back, warning
        self.box = PAGE.centred(width, 0)
        self.closed = False
        self.widgets = widgets
        named = {"OK": None} if buttons is None else buttons
        self.buttons = [self.button(label, then) for label, then in named.items()]
        self.menu = Menu([*widgets, *self.buttons])
        self._text_box = NOWHERE

    def button(self, label: str, then: Callback | None) -> Button:
        return Button(NOWHERE, label, lambda: self.close(then))

    def close(self, then: Callback | None = None) -> None:
        self.closed = True
        if then:
            then()

    def back(self) -> None:
        self.close(self.on_back)

    def update(self) -> None:
        """Once a frame, while it is on top."""

    def key(self, symbol: int, modifiers: int) -> bool:
        """A shortcut of the dialog's own. Say whether it was one."""
        return False

    def pad_button(self, name: str) -> bool:
        """Likewise for a gamepad."""
        return False

    def arrange(self, canvas: Canvas) -> None:
        width = self.box.width - 2 * _MARGIN
        text_height = len(canvas.wrap(self.text, width, _TEXT, 14)) * _TEXT * LINE_SPACING
        heights = [widget.box.height or _ROW for widget in self.widgets]
        above = _TITLE + text_height + (18 if self.text else 0)
        below = _ROW + 8 if self.buttons else -10
        self.box = PAGE.centred(self.box.width, above + sum(heights) + 10 * len(heights) + below + _MARGIN)
        x, y = self.box.x + _MARGIN, self.box.y + above
        self._text_box = Box(x, self.box.y + _TITLE, width, text_height)
        for widget, height in zip(self.widgets, heights, strict=True):
            widget.box = Box(x, y, width, height)
            y += height + 10
        if count := len(self.buttons):
            row = Box(x, y + 8, width, _ROW).centred(min(width, 220 * count), _ROW)
            for button, box in zip(self.buttons, row.columns(count), strict=True):
                button.box = box

    def paint(self, canvas: Canvas) -> None:
        self.arrange(canvas)
        box, colour = self.box, palette.WARNING if self.warning else palette.ACCENT
        canvas.panel(canvas.area, palette.faded(palette.BACKGROUND, 0.72), radius=0)
        fill = palette.mix(palette.BACKGROUND, palette.PANEL, 0.45)
        canvas.panel(box, fill, palette.WARNING if self.warning else palette.BORDER, radius=18, glow=30)
        room = box.width - _MARGIN
        canvas.text(
            self.title, box.centre_x, box.y + 46, 26, colour, face="display", align="center", width=room
        )
        canvas.paragraph(self.text, self._text_box, _TEXT, palette.TEXT, align="center")
        self.menu.paint(canvas)

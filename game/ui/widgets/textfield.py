"""One line of typed text."""

from collections.abc import Callable

from arcade import key

from game.ui.draw import palette
from game.ui.widgets.box import Box
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.menu import Action
from game.ui.widgets.simple import Labelled, text_size

SHORTCUT = key.MOD_CTRL | key.MOD_COMMAND


class TextField(Labelled):
    """Takes typing while it has the focus. For a pad or a mouse, the screen opens a keyboard."""

    def __init__(
        self,
        box: Box,
        label: str,
        text: str,
        on_change: Callable[[str], object] = lambda text: None,
        *,
        on_accept: Callable[[], object] | None = None,
        placeholder: str = "",
        limit: int = 200,
        digits: bool = False,
        about: str = "",
    ) -> None:
        super().__init__(box, label, about)
        self.text, self.on_change, self.on_accept = text, on_change, on_accept
        self.placeholder, self.limit, self.digits = placeholder, limit, digits
        self.caret = len(text)
        self.selected = False
        """All the text is selected, so typing replaces it."""

    @property
    def keyboard_box(self) -> Box:
        """The little picture of a keyboard, which opens a large one."""
        return Box(self.box.right - 44, self.box.y, 44, self.box.height)

    def set(self, text: str, caret: int | None = None) -> None:
        changed, self.text = text != self.text, text
        self.caret, self.selected = len(text) if caret is None else caret, False
        if changed:
            self.on_change(text)

    def write(self, typed: str) -> None:
        """Insert at the caret whatever is allowed, and as much as there is room for."""
        typed = "".join(c for c in typed if (c in "0123456789" if self.digits else c.isprintable()))
        if typed:
            before, after = ("", "") if self.selected else (self.text[: self.caret], self.text[self.caret :])
            before += typed[: max(0, self.limit - len(before + after))]
            self.set(before + after, len(before))

    def edit(self, motion: int) -> None:
        """Carry out one of pyglet's text motions."""
        text, caret = self.text, min(self.caret, len(self.text))
        match motion:
            case key.MOTION_BACKSPACE | key.MOTION_DELETE if self.selected:
                self.set("")
            case key.MOTION_BACKSPACE if caret:
                self.set(text[: caret - 1] + text[caret:], caret - 1)
            case key.MOTION_DELETE:
                self.set(text[:caret] + text[caret + 1 :], caret)
            case key.MOTION_LEFT:
                self.set(text, max(0, caret - 1))
            case key.MOTION_RIGHT:
                self.set(text, min(len(text), caret + 1))
            case key.MOTION_BEGINNING_OF_LINE | key.MOTION_BEGINNING_OF_FILE:
                self.set(text, 0)
            case key.MOTION_END_OF_LINE | key.MOTION_END_OF_FILE:
                self.set(text)

    def key(self, symbol: int, modifiers: int) -> bool:
        if modifiers & SHORTCUT:
            self.selected |= symbol == key.A
            return symbol == key.A
        # The caret's keys come again as text motions, and leave the field only from its ends.
        if symbol in (key.LEFT, key.RIGHT):
            return self.caret > 0 if symbol == key.LEFT else self.caret < len(self.text)
        is_command = symbol in (key.UP, key.DOWN, key.ENTER, key.NUM_ENTER, key.TAB, key.ESCAPE)
        return not is_command and not key.F1 <= symbol <= key.F20

    def act(self, action: Action) -> bool:
        if action == "accept" and self.on_accept:
            self.on_accept()
            return True
        return False

    def click(self, x: float, y: float) -> None:
        self.set(self.text)

    def paint(self, canvas: Canvas, focused: bool) -> None:
        super().paint(canvas, focused)
        size, y = text_size(self.box), self.box.centre_y
        x = self.value_box.x + 6
        room = self.keyboard_box.x - x
        caret = min(self.caret, len(self.text)) if focused else 0
        start = caret
        while start and canvas.width_of(self.text[start - 1 : caret], size, "bold") < room - size:
            start -= 1
        if self.text:
            canvas.text(self.text[start:], x, y, size, face="bold", width=room)
        else:
            canvas.text(
                self.placeholder, x + 4, y, size, palette.mix(palette.PANEL, palette.DIM, 0.8), width=room
            )
        if focused and self.selected and self.text:
            width = min(room, canvas.width_of(self.text[start:], size, "bold"))
            shade = palette.faded(palette.HIGHLIGHT, 0.35)
            canvas.panel(Box(x - 3, y - size * 0.7, width + 6, size * 1.4), shade, radius=3)
        elif focused:
            x += canvas.width_of(self.text[start:caret], size, "bold")
            canvas.panel(Box(x, y - size * 0.6, 2, size * 1.2), palette.ACCENT, radius=0)
        self._paint_keyboard(canvas, focused)

    def _paint_keyboard(self, canvas: Canvas, focused: bool) -> None:
        icon, colour = self.keyboard_box.centred(24, 16), palette.HIGHLIGHT if focused else palette.DIM
        canvas.panel(icon, None, colour, radius=3, line=1)
        for button in Box(icon.x + 4, icon.y + 4, 16, 2.5).columns(4, 2):
            canvas.panel(button, colour, radius=0)
        canvas.panel(Box(icon.x + 6, icon.y + 10, 12, 2), colour, radius=0)

"""What every screen has in common."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import arcade

from game.ui.draw import palette
from game.ui.widgets import PAGE, Box, Button, Canvas, Dialog, Hint, Menu
from game.ui.widgets.hints import BACK, MOVE, SELECT, paint_hints
from game.ui.widgets.neon import paint_sign

if TYPE_CHECKING:
    from game.ui.window import GameWindow


class Screen(arcade.View):
    """Set `menu` and override the hooks below. Show it with `window.push`.

    Input goes to the dialog if one is open; else to the focused widget, then the hooks, then the menu.
    Positions are in page units (see `Box`). A `GameError` that a hook raises is shown in a dialog.
    """

    window: GameWindow
    heading = ""
    toasts_aside = False
    """Show news in a corner, clear of a maze."""

    def __init__(self, window: GameWindow) -> None:
        super().__init__(window)
        self.menu = Menu()
        self.dialogs: list[Dialog] = []

    @property
    def dialog(self) -> Dialog | None:
        """The one on top."""
        self.dialogs = [dialog for dialog in self.dialogs if not dialog.closed]
        return self.dialogs[-1] if self.dialogs else None

    def open(self, dialog: Dialog) -> None:
        dialog.arrange(self.window.page_canvas)
        self.dialogs.append(dialog)

    def back_button(self) -> Button:
        return Button(Box(60, 36, 116, 42), "◄  Back", self.back)

    def above(self, strip: float) -> arcade.Rect:
        """The window without a strip of that many page units at its foot, in Arcade's coordinates."""
        canvas = self.window.page_canvas
        return canvas.to_window(canvas.area._replace(height=canvas.area.height - strip))

    def caption(self, text: str, over: Box) -> None:
        """Paint the name of a group of widgets."""
        x, y = over.x + 4, over.y - 18
        self.window.page_canvas.text(text.upper(), x, y, 14, palette.HIGHLIGHT, face="bold", width=over.width)

    def explain(self, y: float) -> None:
        """Paint what the focused widget is about."""
        about = self.menu.focus.about if self.menu.focus else ""
        self.window.page_canvas.text(about, PAGE.centre_x, y, 18, palette.DIM, align="center", width=1160)

    # What is shown.

    def layout(self) -> None:
        """Called when shown and when resized. `window.page_canvas.area` is the whole window."""

    def update(self, seconds: float) -> None:
        """Once a frame, whether or not a dialog is open."""

    def draw_behind(self) -> None:
        """Draw with Arcade, under the widgets, and leave the default camera in use."""

    def paint(self, canvas: Canvas) -> None:
        """Whatever is not a widget."""

    def hints(self) -> Sequence[Hint]:
        return MOVE, SELECT, BACK

    # Input that no widget or dialog took.

    def key(self, symbol: int, modifiers: int) -> bool:
        """Return True if the key was used."""
        return False

    def button(self, pad: int, name: str) -> bool:
        """Likewise for a gamepad's button."""
        return False

    def released(self, source: int | tuple[int, str]) -> None:
        """A key, or a pad's number and button, was let go."""

    def hover(self, x: float, y: float) -> None:
        pass

    def click(self, x: float, y: float, button: int, modifiers: int) -> None:
        pass

    def drag(self, x: float, y: float, buttons: int, modifiers: int) -> None:
        """Only after `click`, and until `drop`."""

    def drop(self, x: float, y: float, button: int) -> None:
        pass

    def scroll(self, x: float, y: float, notches: float) -> None:
        """Positive is away from the user."""

    def back(self) -> None:
        """Escape, or B on a pad."""
        self.window.pop()

    def interrupted(self) -> None:
        """The window has lost the keyboard, or a pad was pulled out."""

    # Leaving.

    def may_close(self) -> bool:
        """Asked before the window closes, even under other screens, which a refusal removes.

        To delay, open a dialog, return False, and call `window.quit()` when all is safe.
        """
        return True

    def dispose(self) -> None:
        """Called once, when the screen leaves the stack or the window closes."""

    # Arcade's own events.

    def on_show_view(self) -> None:
        self.window.fit_canvases()
        self.layout()

    def on_resize(self, width: int, height: int) -> None:
        self.window.fit_canvases()
        self.layout()

    def on_update(self, delta_time: float) -> None:
        self.window.router.notice_lost_focus()
        if self.dialog:
            self.dialog.update()
        self.update(delta_time)

    def on_draw(self) -> None:
        window = self.window
        window.fit_canvases()
        self.clear(palette.BACKGROUND)
        self.draw_behind()
        canvas, dialog = window.page_canvas, self.dialog
        if self.heading:
            paint_sign(canvas, ((self.heading, palette.ACCENT),), PAGE.centre_x, 57, 33)
        self.paint(canvas)
        self.menu.paint(canvas)
        hints, pad, foot = self.hints(), window.router.using_pad, canvas.area.bottom - 24
        if dialog:
            dialog.paint(window.dialog_canvas)
            paint_hints(window.dialog_canvas, dialog.hints, pad, foot)
        else:
            paint_hints(canvas, hints, pad, foot)
        window.toasts.paint(window.toast_canvas, self.toasts_aside)
        for canvas in window.page_canvas, window.dialog_canvas, window.toast_canvas:
            canvas.draw()

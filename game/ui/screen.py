"""What every screen has in common."""

from collections.abc import Sequence
from typing import Final

import arcade

from game.ui.base_screen import BaseScreen
from game.ui.draw import palette
from game.ui.widgets import PAGE, Box, Button, Canvas, Hint
from game.ui.widgets.hints import BACK, MOVE, SELECT, paint_hints
from game.ui.widgets.neon import paint_sign
from game.ui.window import GameWindow

ANY_WAY: Final = MOVE._replace(key="◄ ▲ ▼ ►")


class Screen(BaseScreen):
    """Set `menu`, and override the hooks here and in `BaseScreen`. Show it with `window.push`."""

    window: GameWindow
    heading = ""
    backdrop = True
    """Draw the water behind it. False for a screen that fills the window itself."""
    is_opaque = False
    """`draw_behind` paints every pixel, so the window need not be cleared."""
    theme = ""
    """The zone that the backdrop shows."""
    toasts_aside = False
    """Show toasts in a corner, where they hide no part of a maze."""

    def __init__(self, window: GameWindow) -> None:
        super().__init__(window.page_canvas)

    def back(self) -> None:
        self.window.pop()

    def back_button(self) -> Button:
        return Button(Box(60, 36, 116, 42), "◄  Back", self.back)

    def above(self, strip: float) -> arcade.Rect:
        """The window without a strip of that many page units at its foot, in Arcade's coordinates."""
        canvas = self.window.page_canvas
        return canvas.to_window(canvas.area._replace(height=canvas.area.height - strip))

    def caption(self, text: str, over: Box) -> None:
        """Paint the name of a group of widgets."""
        x, y = over.x + 4, over.y - 18
        self.window.page_canvas.text(
            text.upper(), x, y, 15, palette.HIGHLIGHT, face="outlined", width=over.width
        )

    def explain(self, y: float) -> None:
        """Paint the focused widget's `about` text."""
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

    # Arcade's own events.

    def on_show_view(self) -> None:
        if not any(screen.own_music for screen in self.window.screens):
            self.window.audio.menu()
        self.window.fit_canvases()
        self.layout()

    def on_resize(self, width: int, height: int) -> None:
        self.window.fit_canvases()
        self.layout()

    def on_update(self, delta_time: float) -> None:
        self.window.router.notice_lost_focus()
        if self.backdrop:
            self.window.backdrop.theme = self.theme
            self.window.backdrop.update(delta_time, self.window.look)
        if self.dialog:
            self.dialog.update()
        self.update(delta_time)

    def on_draw(self) -> None:
        window = self.window
        window.sprites.style = window.scenery.style = window.look
        if self.backdrop:
            window.backdrop.draw()
        elif not self.is_opaque:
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
        window.toasts.paint(window.toast_canvas, self.toasts_aside, at_top=self.backdrop)
        for layer in window.page_canvas, window.sprites, window.dialog_canvas, window.toast_canvas:
            layer.draw()

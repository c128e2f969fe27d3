"""The side of a screen that the window and the router see. Real screens derive from `screen.Screen`."""

from pathlib import Path

import arcade

from game.ui.keys import Source
from game.ui.widgets import Canvas, Dialog, Menu


class BaseScreen(arcade.View):
    """Input goes to the dialog if one is open; else to the focused widget, then the hooks, then the menu.

    Positions are in page units (see `Box`). A `GameError` that a hook raises is shown in a dialog.
    """

    own_music = False
    """It plays a game's music, which screens over it leave on."""

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas.window)
        self._canvas = canvas
        self.menu = Menu()
        self.dialogs: list[Dialog] = []

    @property
    def dialog(self) -> Dialog | None:
        """The one on top."""
        self.dialogs = [dialog for dialog in self.dialogs if not dialog.closed]
        return self.dialogs[-1] if self.dialogs else None

    def open(self, dialog: Dialog) -> None:
        dialog.arrange(self._canvas)
        self.dialogs.append(dialog)

    # Input that no widget or dialog took.

    def key(self, symbol: int, modifiers: int) -> bool:
        """Return True if the key was used."""
        return False

    def button(self, pad: int, name: str) -> bool:
        """Likewise for a gamepad's button."""
        return False

    def released(self, source: Source) -> None:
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
        """Whole notches. Positive is away from the user."""

    def back(self) -> None:
        """Escape, or B on a pad."""

    def open_file(self, path: Path) -> bool:
        """A file was dropped on the window. Return False to have it played or watched."""
        return False

    def interrupted(self) -> None:
        """The window has lost the keyboard, or a pad was pulled out."""

    # Leaving.

    def may_close(self) -> bool:
        """Asked before the window closes, even under other screens, which a refusal removes.

        To delay, open a dialog, return False, and call `window.quit()` when all is safe.
        """
        return True

    def rescue(self) -> None:
        """The display is gone and the program is about to end. Save the user's work; use no window call."""

    def dispose(self) -> None:
        """Called once, when the screen leaves the stack or the window closes."""

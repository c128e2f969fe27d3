"""Version, licence and credits."""

from importlib.metadata import version
from typing import Final

from game.files import home
from game.ui.draw import palette
from game.ui.screen import Screen
from game.ui.widgets import PAGE, Box, Canvas, Hint, Menu
from game.ui.widgets.hints import BACK
from game.ui.widgets.neon import LOGO, paint_sign
from game.ui.window import GameWindow

_CREDITS: Final = {
    "Licence": "Free software under the MIT licence.\n"
    "The art, sounds, names and mazes are the project's own.",
    "Built with": "Arcade and pyglet for the window, and esper for the game.\n"
    "Also Pillow, NumPy, Click, filelock, msgspec, TOML Kit and platformdirs.",
    "Typeface": "Liberation Sans by Red Hat and Google, SIL Open Font License 1.1.",
}


class AboutScreen(Screen):
    def __init__(self, window: GameWindow) -> None:
        super().__init__(window)
        self.menu = Menu([self.back_button()])
        self._version = f"Version {version('mazechase')}"
        self._sections = _CREDITS | {"Your files": str(home())}

    def paint(self, canvas: Canvas) -> None:
        paint_sign(canvas, LOGO, PAGE.centre_x, 140, 62)
        canvas.text(self._version, PAGE.centre_x, 216, 20, palette.DIM, align="center")
        panel = Box(200, 266, 880, 332)
        canvas.panel(panel, palette.PANEL, palette.BORDER, radius=14, line=1)
        rows = Box(panel.x + 32, panel.y + 30, panel.width - 64, 54).stack(len(self._sections), 20)
        for (name, text), row in zip(self._sections.items(), rows, strict=True):
            canvas.text(name.upper(), row.x, row.y + 13, 15, palette.HIGHLIGHT, face="display")
            canvas.paragraph(text, row._replace(x=row.x + 140, width=row.width - 140), 18, palette.TEXT)

    def hints(self) -> list[Hint]:
        return [BACK]

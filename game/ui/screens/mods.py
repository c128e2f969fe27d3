"""The mods in the user's folder. Looking at one runs nothing; only switching it on does."""

from collections.abc import Sequence
from pathlib import Path

from game.files import home
from game.mods import describe_mod, find_mods
from game.storage import Settings
from game.ui.draw import palette
from game.ui.screen import Screen
from game.ui.screens.mod_settings import ModSettingsScreen
from game.ui.widgets import Box, Button, Canvas, Hint, ListBox, ListRow, Menu
from game.ui.widgets.hints import BACK, MOVE, SELECT
from game.ui.window import GameWindow

_DETAILS = Box(620, 152, 600, 452)
_CAUTION = (
    "A mod is a Python program and can do anything that you can, so switch on only those that you trust. "
    "Games with mods have high scores of their own."
)


class ModSwitches(ListBox):
    def paint_row(self, canvas: Canvas, index: int, box: Box) -> None:
        row, track = self.rows[index], Box(box.right - 46, box.centre_y - 12, 46, 24)
        on = row.detail != "Off"
        canvas.panel(track, row.colour if on else palette.BORDER, radius=12)
        knob = Box(track.right - 21 if on else track.x + 3, track.y + 3, 18, 18)
        canvas.panel(knob, palette.INK if on else palette.DIM)
        canvas.text(row.detail, track.x - 12, box.centre_y, 16, row.colour, align="right")
        canvas.text(row.text, box.x, box.centre_y, 20, face="bold", width=box.width - 190)

    def click(self, x: float, y: float) -> None:
        """Only a click on the switch toggles a mod, so that none is run by accident."""
        before, on_switch = self.selected, x > self.row_box(0).right - 70
        if on_switch or self.row_at(y) != before:
            super().click(x, y)
        if on_switch and self.selected != before:
            self.act("accept")


class ModsScreen(Screen):
    heading = "Mods"

    def __init__(self, window: GameWindow) -> None:
        super().__init__(window)
        self._list = ModSwitches(
            Box(60, 152, 530, 8 * 47 + 12), [], self._switch, row_height=47, empty="No mods yet"
        )
        reload = Button(Box(60, _DETAILS.bottom - 50, 530, 50), "Look again and reload", self._reload)
        inner = _DETAILS.inset(28)
        self._settings = Button(Box(inner.right - 150, inner.y - 6, 150, 42), "Settings", self._open_settings)
        self._list.on_select = lambda index: self._offer_settings()
        self.menu = Menu([self._list, reload, self.back_button()])
        self._scan()
        self.menu.focus = self._list if self._paths else reload

    def _scan(self) -> None:
        given = self.window.mods.given
        self._paths = [*given.values(), *(path for path in find_mods() if path.stem not in given)]
        self._abouts = [describe_mod(path) for path in self._paths]
        self._list.rows = [self._row(path) for path in self._paths]
        self._list.select(self._list.selected)
        self._offer_settings()

    def _offer_settings(self) -> None:
        """Only for a mod that is loaded, as only its code says what they are."""
        others = [widget for widget in self.menu.widgets if widget is not self._settings]
        has_any = bool(self._paths) and self._paths[self._list.selected].stem in self.window.registry.settings
        self.menu.widgets = [others[0], *[self._settings] * has_any, *others[1:]]

    def _open_settings(self) -> None:
        self.window.push(ModSettingsScreen(self.window, self._paths[self._list.selected].stem))

    def _row(self, path: Path) -> ListRow:
        if path in self.window.mods.errors:
            return ListRow(path.stem, "Broken", palette.WARNING)
        if path.stem in self.window.mods.given:
            return ListRow(path.stem, "By --mod", palette.GOOD)
        if self.window.settings.enabled_mods([path]):
            return ListRow(path.stem, "On", palette.GOOD)
        return ListRow(path.stem, "Off", palette.DIM)

    def _switch(self, index: int) -> None:
        window, path = self.window, self._paths[index]
        if path.stem in window.mods.given:
            window.toast("A mod from the command line stays on until you quit.")
            return
        others = tuple(
            name for name in window.settings.mods if not Settings(mods=(name,)).enabled_mods([path])
        )
        window.change(mods=others if window.settings.enabled_mods([path]) else (*others, path.stem))
        window.load_mods()
        self._scan()

    def _reload(self) -> None:
        self.window.load_mods(afresh=True)
        self._scan()
        self.window.toast(f"Found {len(self._paths)}, of which {len(self.window.registry.mods)} loaded")

    def paint(self, canvas: Canvas) -> None:
        self.caption("In your mods folder", self._list.box)
        canvas.panel(_DETAILS, palette.PANEL, palette.BORDER, line=1)
        inner = _DETAILS.inset(28)
        name, colour = "Make a mod", palette.TEXT
        about = "One Python file can add a pickup, a ghost, a rule or a level. To start one, run"
        if self._paths:
            path = self._paths[self._list.selected]
            name, about = path.stem, f"{self._abouts[self._list.selected]}\n\n{path}".strip()
            if error := self.window.mods.errors.get(path):
                about, colour = str(error), palette.WARNING
        canvas.text(name, inner.x, inner.y + 14, 28, palette.ACCENT, face="display", width=inner.width - 160)
        canvas.paragraph(about, Box(inner.x, inner.y + 52, inner.width, 250), 19, colour)
        if not self._paths:
            command = Box(inner.x, inner.y + 122, inner.width, 48)
            canvas.panel(command, palette.BACKGROUND, palette.BORDER, line=1)
            canvas.text("mazechase mod new NAME", command.x + 18, command.centre_y, 19, palette.HIGHLIGHT)
            folder = Box(inner.x, command.bottom + 16, inner.width, 110)
            canvas.paragraph(f"The mods folder is {home() / 'mods'}", folder, 19, colour)
        canvas.paragraph(_CAUTION, Box(inner.x, inner.bottom - 68, inner.width, 68), 16)

    def hints(self) -> Sequence[Hint]:
        return MOVE, Hint("Enter", "On or off", "A") if self.menu.focus is self._list else SELECT, BACK

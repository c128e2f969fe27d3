"""Choosing the fish's look and lamp, from those that stars have unlocked."""

from typing import Final

from components import RIGHT
from game.progress.unlocks import UNLOCKS, Unlock, star_count
from game.ui.draw import palette
from game.ui.draw.art import hero, lamps
from game.ui.screens.logbook.page import BODY, Page
from game.ui.sprite_layer import SILHOUETTE
from game.ui.widgets import Box, Button, Canvas, Widget
from game.ui.window import GameWindow
from game.wording import counted

_ROWS: Final = {"look": Box(BODY.x, BODY.y + 40, 760, 170), "lamp": Box(BODY.x, BODY.y + 270, 760, 170)}
_PREVIEW: Final = Box(BODY.right - 380, BODY.y, 380, BODY.height)


class UnlockButton(Button):
    def __init__(self, window: GameWindow, box: Box, unlock: Unlock, stars: int) -> None:
        super().__init__(box, unlock.name, self._choose)
        self._window, self.unlock, self._stars_needed = window, unlock, unlock.stars - stars

    def _choose(self) -> None:
        if self._stars_needed > 0:
            self._window.toast(f"{counted(self._stars_needed, 'more star')} in the voyage will unlock it.")
        else:
            self._window.change(**{self.unlock.setting: self.unlock.value if self.unlock.stars else ""})

    def paint(self, canvas: Canvas, focused: bool) -> None:
        window, box, unlock, is_unlocked = self._window, self.box, self.unlock, self._stars_needed <= 0
        is_chosen = getattr(window.settings, unlock.setting) in (unlock.value, *[""] * (not unlock.stars))
        edge = palette.HIGHLIGHT if focused else palette.ACCENT if is_chosen else palette.BORDER
        fill = palette.RAISED if focused or not is_unlocked else palette.PANEL
        canvas.panel(
            box,
            fill if is_unlocked else palette.faded(fill, 0.7),
            edge,
            radius=14,
            line=1 + (focused or is_chosen),
            glow=16 * focused,
        )
        x, y, tint = box.centre_x, box.y + 60, palette.WHITE if is_unlocked else SILHOUETTE
        if unlock.setting == "look":
            window.sprites.fish(x, y, 88, shape=unlock.value, tint=tint)
        else:
            window.sprites.glow(x, y, 130, palette.faded(lamps.COLOURS[unlock.value], 0.45 * is_unlocked))
            window.sprites.picture(lamps.picture, unlock.value, x, y, 72, tint)
        canvas.text(
            unlock.name,
            x,
            box.y + 122,
            16,
            palette.TEXT if is_unlocked else palette.DIM,
            face="display",
            align="center",
        )
        if not is_unlocked:
            window.sprites.star(x - 16, box.y + 148, 20, True)
            canvas.text(str(unlock.stars), x - 2, box.y + 149, 16, palette.ACCENT, face="display")
        elif is_chosen:
            canvas.text("In use", x, box.y + 149, 12, palette.ACCENT, face="display", align="center")


class FishPage(Page):
    def __init__(self, window: GameWindow) -> None:
        super().__init__(window)
        self._stars = star_count(self.progress)
        for setting, row in _ROWS.items():
            unlocks = [each for each in UNLOCKS if each.setting == setting]
            boxes = row.columns(len(unlocks), 10)
            self.widgets += [
                UnlockButton(window, box, each, self._stars) for box, each in zip(boxes, unlocks, strict=True)
            ]
        self.count = f"{sum(each.stars <= self._stars for each in UNLOCKS)}/{len(UNLOCKS)}"

    def paint(self, canvas: Canvas, focus: Widget | None) -> None:
        window = self.window
        for setting, row in _ROWS.items():
            canvas.text(f"{setting}s", row.x + 4, row.y - 20, 14, palette.HIGHLIGHT, face="display")
        note = f"You have {counted(self._stars, 'star')}. Looks and lamps are only for show."
        canvas.text(note, BODY.x + 4, BODY.bottom - 26, 16, palette.DIM)
        size, (across, down) = 280, hero.lamp_offset(RIGHT)
        x, y = _PREVIEW.centre_x, _PREVIEW.centre_y + 8 * window.sway(1.6)
        light = lamps.COLOURS.get(window.settings.lamp, lamps.COLOURS["bulb"])
        window.sprites.glow(x + across * size, y + down * size, 420, palette.faded(light, 0.7))
        window.sprites.fish(x, y, size)

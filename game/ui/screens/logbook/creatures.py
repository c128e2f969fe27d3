"""The creatures that have been met, and how each hunts."""

from typing import Final

from game.progress.bestiary import ENTRIES, GROUPS, LogbookEntry
from game.ui.draw import palette
from game.ui.screens.logbook.page import BODY, Page
from game.ui.sprite_layer import SILHOUETTE
from game.ui.widgets import Box, Canvas, Widget
from game.ui.window import GameWindow

_SIZE: Final = 76
_ROW: Final = BODY.height / len(GROUPS)
_DETAIL: Final = Box(BODY.right - 380, BODY.y, 380, BODY.height)
_WHERE: Final = {
    "Ghosts": "It lives in most mazes.",
    "Sea life": "Look for it in the Abyss.",
    "Bosses": "It waits at the end of a zone.",
    "Ways of searching": "Some ghosts in the voyage or the levels search this way.",
}


class Portrait(Widget):
    def __init__(self, window: GameWindow, box: Box, entry: LogbookEntry, group: str, is_met: bool) -> None:
        super().__init__(box)
        self._window, self.entry, self.group, self.is_met = window, entry, group, is_met
        self.label = entry.name if is_met else "?"

    def paint(self, canvas: Canvas, focused: bool) -> None:
        box, fill = self.box, palette.PANEL if self.is_met else palette.faded(palette.RAISED, 0.8)
        canvas.panel(
            box,
            fill,
            palette.HIGHLIGHT if focused else palette.BORDER,
            radius=99,
            line=1 + 2 * focused,
            glow=18 * focused,
        )
        tint = palette.WHITE if self.is_met else SILHOUETTE
        self._window.sprites.look(self.entry.look, box.centre_x, box.centre_y, 54, tint)


class CreaturesPage(Page):
    def __init__(self, window: GameWindow) -> None:
        super().__init__(window)
        portraits = [
            Portrait(
                window,
                Box(BODY.x + 84 * column, BODY.y + 34 + _ROW * row, _SIZE, _SIZE),
                entry,
                group,
                entry.key in self.progress.met,
            )
            for row, (group, entries) in enumerate(GROUPS.items())
            for column, entry in enumerate(entries)
        ]
        self.widgets, self._shown = [*portraits], portraits[0]
        self.count = f"{sum(each.is_met for each in portraits)}/{len(ENTRIES)}"

    def paint(self, canvas: Canvas, focus: Widget | None) -> None:
        for row, group in enumerate(GROUPS):
            canvas.text(group, BODY.x + 4, BODY.y + 16 + _ROW * row, 14, palette.HIGHLIGHT, face="display")
        shown = self._shown = focus if isinstance(focus, Portrait) else self._shown
        entry, window, x = shown.entry, self.window, _DETAIL.centre_x
        tint = palette.colour(entry.look.colour, window.look) if shown.is_met else palette.BORDER
        canvas.panel(_DETAIL, palette.PANEL, tint, radius=18, line=1)
        window.sprites.glow(x, _DETAIL.y + 124, 330, palette.faded(tint, 0.4 if shown.is_met else 0.9))
        window.sprites.look(
            entry.look,
            x,
            _DETAIL.y + 124 + 5 * window.sway(1.8),
            180,
            palette.WHITE if shown.is_met else SILHOUETTE,
        )
        name = entry.name if shown.is_met else "Not met yet"
        canvas.text(
            name,
            x,
            _DETAIL.y + 256,
            32,
            tint if shown.is_met else palette.DIM,
            face="display",
            align="center",
        )
        notes = (
            {"How it hunts": entry.hunts, "What to do": entry.beaten}
            if shown.is_met
            else {"Where": _WHERE[shown.group]}
        )
        for row, (label, text) in enumerate(notes.items()):
            y = _DETAIL.y + 310 + 96 * row
            canvas.text(label, x, y, 13, palette.HIGHLIGHT, face="display", align="center")
            canvas.paragraph(
                text, Box(_DETAIL.x + 24, y + 14, _DETAIL.width - 48, 56), 19, palette.TEXT, align="center"
            )

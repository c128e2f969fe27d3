"""The daily dive: today's twist, its table, the streak, and a line to share."""

import datetime
from collections.abc import Sequence
from typing import Final

from components import Look
from game.progress import daily
from game.ui.draw import palette
from game.ui.screen import Screen
from game.ui.screens.run import dive_setup
from game.ui.screens.scores import ScoreList, watch
from game.ui.widgets import Box, Button, Canvas, Hint, Menu, Widget
from game.ui.widgets.hints import BACK, MOVE, SELECT
from game.ui.window import GameWindow
from game.wording import counted

_TWIST: Final = Box(60, 124, 660, 196)
_WEEK: Final = Box(60, 428, 660, 132)
_SHARE: Final = Box(60, 590, 1160, 56)
_TABLE: Final = Box(760, 156, 460, 404)


def copy_line(window: GameWindow, dive: daily.DailyDive) -> None:
    window.set_clipboard_text(daily.share_line(dive, window.storage.progress.current))
    window.toast("Copied. Paste it wherever you like.")


class DailyScreen(Screen):
    heading = "Daily dive"

    def __init__(self, window: GameWindow) -> None:
        super().__init__(window)
        self._table = ScoreList(
            _TABLE, lambda index: watch(window, window.storage.scores.replay(self._table.scores[index]))
        )

    def on_show_view(self) -> None:
        super().on_show_view()
        self._show_today()

    def _show_today(self) -> None:
        storage, self.dive = self.window.storage, daily.today()
        self.theme = self.dive.twist.rules["theme"]
        self._line = daily.share_line(self.dive, storage.progress.reload())
        self._table.show(storage.scores.top(self.dive.table))
        label = "Dive again" if self._line else "Dive"
        widgets: list[Widget] = [
            Button(Box(_TWIST.x, _TWIST.bottom + 16, _TWIST.width, 64), label, self._play, main=True)
        ]
        if self._line:
            box = Box(_SHARE.right - 200, _SHARE.y + 7, 192, _SHARE.height - 14)
            widgets.append(Button(box, "Copy", lambda: copy_line(self.window, self.dive)))
        self.menu = Menu([*widgets, *[self._table] * bool(self._table.scores), self.back_button()])

    def _play(self) -> None:
        self.window.go("play", dive_setup(self.dive, self.window.settings))

    def update(self, seconds: float) -> None:
        if self.dive != daily.today():
            self._show_today()

    def paint(self, canvas: Canvas) -> None:
        window, twist, date = self.window, self.dive.twist, self.dive.date
        tint = palette.colour(twist.icon.colour, window.look)
        canvas.panel(_TWIST, palette.PANEL, tint, radius=18, line=1, glow=14)
        window.sprites.glow(_TWIST.x + 104, _TWIST.centre_y, 230, palette.faded(tint, 0.45))
        window.sprites.look(twist.icon, _TWIST.x + 104, _TWIST.centre_y + 4 * window.sway(1.8), 128)
        x, room = _TWIST.x + 204, _TWIST.width - 224
        canvas.text(
            f"{date:%A} {date.day} {date:%B}", x, _TWIST.y + 34, 15, palette.HIGHLIGHT, face="display"
        )
        canvas.text(twist.name, x, _TWIST.y + 74, 38, palette.ACCENT, face="display", width=room)
        canvas.paragraph(twist.line, Box(x, _TWIST.y + 102, room, 54), 19, palette.TEXT)
        terms = f"{counted(twist.rounds, 'round')}, the same for everybody. Your best try counts."
        canvas.text(terms, x, _TWIST.bottom - 24, 15, palette.DIM, width=room)
        self._paint_week(canvas)
        if not self._table.scores:
            self._table.paint(canvas, False)
        canvas.panel(_SHARE, palette.PANEL, palette.BORDER, line=1)
        line, colour = (
            (self._line, palette.TEXT)
            if self._line
            else ("Dive, and a line to share appears here.", palette.DIM)
        )
        canvas.text(line, _SHARE.x + 22, _SHARE.centre_y, 19, colour, width=_SHARE.width - 240)

    def _paint_week(self, canvas: Canvas) -> None:
        """A pearl for each of the last seven days on which there was a dive."""
        dives, today = self.window.storage.progress.current.dives, self.dive.date
        days = daily.streak(dives, today)
        canvas.text(
            str(days),
            _WEEK.x + 70,
            _WEEK.y + 40,
            58,
            palette.ACCENT if days else palette.DIM,
            face="outlined",
            align="center",
        )
        canvas.text(
            "Day streak", _WEEK.x + 70, _WEEK.y + 86, 14, palette.HIGHLIGHT, face="display", align="center"
        )
        canvas.text(
            f"Longest {daily.longest_streak(dives)}",
            _WEEK.x + 70,
            _WEEK.y + 108,
            14,
            palette.DIM,
            align="center",
        )
        for back, box in zip(
            range(6, -1, -1), Box(_WEEK.x + 156, _WEEK.y, _WEEK.width - 156, 124).columns(7, 4), strict=True
        ):
            day = today - datetime.timedelta(back)
            record = dives.get(day)
            if not back:
                canvas.panel(box, palette.PANEL, palette.HIGHLIGHT, line=1)
            self.window.sprites.look(
                Look("pearl", "white") if record else Look("shell", "#2a6d94"),
                box.centre_x,
                box.y + 42,
                54 if record else 44,
            )
            name = f"{day:%a}" if back else "Today"
            canvas.text(
                name,
                box.centre_x,
                box.y + 86,
                13,
                palette.TEXT if record else palette.DIM,
                face="display",
                align="center",
            )
            canvas.text(
                f"{record.score:,}" if record else "",
                box.centre_x,
                box.y + 108,
                13,
                palette.DIM,
                align="center",
                width=box.width,
            )

    def hints(self) -> Sequence[Hint]:
        return MOVE, Hint("Enter", "Watch replay", "A") if self.menu.focus is self._table else SELECT, BACK

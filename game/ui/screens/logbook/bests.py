"""Totals, and the bests of each level and mode."""

from collections import Counter
from typing import Final

from components import Look
from game.progress import daily
from game.progress.earnings import record_key
from game.progress.unlocks import star_count
from game.storage.progress import LevelRecord
from game.ui.draw import palette
from game.ui.screens.logbook.page import BODY, Page
from game.ui.screens.scores import describe, watch
from game.ui.screens.wording import duration
from game.ui.widgets import Box, Canvas, ListBox, Row, Widget
from game.ui.window import GameWindow

_TOTALS: Final = Box(BODY.x, BODY.y + 8, BODY.width, 110)
_LIST: Final = Box(BODY.x, BODY.y + 160, BODY.width, 8 * 41 + 13)
_COLUMNS: Final = {"Score": 560, "Reached": 700, "Chain": 800, "Quickest win": 970, "Won": 1100}


class BestList(ListBox):
    """Enter shows the best game's replay."""

    def __init__(self, window: GameWindow) -> None:
        scores, records = window.storage.scores, window.storage.progress.current.levels
        tables = [
            each for each in scores.tables() if each.kind == "normal" and not each.level.startswith("daily ")
        ]
        bests = [
            score
            for table in sorted(tables, key=lambda table: table.title.casefold())
            for score in scores.top(table)[:1]
        ]
        rows = [Row(score.table.title, describe(score.table)) for score in bests]
        empty = "Your best in each level and mode will be written here."
        super().__init__(
            _LIST, rows, lambda index: watch(window, scores.replay(bests[index])), row_height=41, empty=empty
        )
        self._cells = []
        for score in bests:
            record = records.get(record_key(score.table), LevelRecord())
            reached = f"{record.depth:,} m" if record.depth else f"Round {score.round}" * (score.round > 1)
            won = f"{record.wins} of {record.games}" * bool(record.wins)
            quickest = duration(record.ticks) * bool(record.ticks)
            self._cells.append((f"{score.score:,}", reached, str(record.chain or ""), quickest, won))

    def paint_row(self, canvas: Canvas, index: int, box: Box) -> None:
        row, y = self.rows[index], box.centre_y
        canvas.text(row.text, box.x + 4, y, 18, face="display", width=250)
        canvas.text(row.detail, box.x + 264, y, 15, palette.DIM, width=150)
        for column, (x, cell) in enumerate(zip(_COLUMNS.values(), self._cells[index], strict=True)):
            colour = palette.TEXT if column else palette.ACCENT
            canvas.text(
                cell or "-",
                box.x + x,
                y,
                17,
                colour if cell else palette.BORDER,
                face="display",
                align="right",
                width=136,
            )


class BestsPage(Page):
    def __init__(self, window: GameWindow) -> None:
        super().__init__(window)
        self._list = BestList(window)
        self.widgets = [self._list] * bool(self._list.rows)
        totals = Counter(self.progress.totals)
        hours, minutes = divmod(totals["seconds"] // 60, 60)
        self._totals = (
            (Look("star", "yellow"), "Stars", f"{star_count(self.progress)}"),
            (Look("clock", "cyan"), "Time at sea", f"{hours} h {minutes:02}" if hours else f"{minutes} min"),
            (Look("player", "yellow"), "Games", f"{totals['games']:,}"),
            (Look("pellet", "cream"), "Dots eaten", f"{totals['dots']:,}"),
            (Look("ghost", "white"), "Ghosts eaten", f"{totals['ghosts']:,}"),
            (Look("mango", "white"), "Fruit eaten", f"{totals['fruit']:,}"),
            (Look("chaser", "red"), "Times caught", f"{totals['deaths']:,}"),
            (Look("pearl", "white"), "Longest streak", str(daily.longest_streak(self.progress.dives))),
        )

    def paint(self, canvas: Canvas, focus: Widget | None) -> None:
        for (icon, label, value), box in zip(
            self._totals, _TOTALS.columns(len(self._totals), 4), strict=True
        ):
            self.window.sprites.look(icon, box.centre_x, box.y + 24, 48)
            canvas.text(value, box.centre_x, box.y + 70, 25, face="outlined", align="center", width=box.width)
            canvas.text(
                label, box.centre_x, box.y + 97, 12, palette.HIGHLIGHT, face="display", align="center"
            )
        if not self.widgets:
            self._list.paint(canvas, False)
        for name, x in _COLUMNS.items() if self.widgets else ():
            canvas.text(name, _LIST.x + 18 + x, _LIST.y - 15, 12, palette.DIM, face="display", align="right")

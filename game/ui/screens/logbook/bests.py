"""Totals, and the bests of each level and mode."""

from collections import Counter
from typing import Final

from components import Look
from game.progress import daily
from game.progress.earnings import record_key
from game.progress.unlocks import star_count
from game.storage.progress import LevelRecord
from game.storage.scores import Score, ranking
from game.ui.draw import palette
from game.ui.screens.level_list import listed_levels
from game.ui.screens.logbook.page import BODY, Page
from game.ui.screens.scores import describe, watch
from game.ui.screens.wording import duration
from game.ui.widgets import Box, Canvas, ListBox, ListRow, Widget
from game.ui.window import GameWindow

_TOTALS: Final = Box(BODY.x, BODY.y + 8, BODY.width, 110)
_LIST: Final = Box(BODY.x, BODY.y + 160, BODY.width, 8 * 41 + 13)
_COLUMNS: Final = {"Score": 560, "Reached": 700, "Chain": 800, "Quickest win": 970, "Won": 1100}


def _cells(score: Score, record: LevelRecord) -> tuple[str, ...]:
    reached = f"{record.depth:,} m" if record.depth else f"Round {score.round}" * (score.round > 1)
    won = f"{record.wins} of {record.games}" * bool(record.wins)
    return (
        f"{score.score:,}",
        reached,
        str(record.chain or ""),
        duration(record.ticks) * bool(record.ticks),
        won,
    )


class BestList(ListBox):
    """Enter shows the best game's replay."""

    def __init__(self, window: GameWindow) -> None:
        scores, records = window.storage.scores, window.storage.progress.current.levels
        tables = [each for each in scores.tables() if each.kind == "normal"]
        dives = [each for each in tables if each.level.startswith("daily ")]
        others = sorted(
            (each for each in tables if each not in dives), key=lambda table: table.title.casefold()
        )
        best_dive = sorted((score for each in dives for score in scores.top(each)[:1]), key=ranking)[:1]
        self._bests = [*best_dive, *(score for table in others for score in scores.top(table)[:1])]
        rows = [ListRow(score.table.title, describe(score.table)) for score in self._bests]
        self._cells = [
            _cells(score, records.get(record_key(score.table), LevelRecord())) for score in self._bests
        ]
        played = {row.text for row in rows}
        unplayed = [each.title for each in listed_levels(window.registry) if each.origin == "Built in"]
        rows += [ListRow(title, "No score yet", palette.DIM) for title in unplayed if title not in played]
        self._cells += [("",) * len(_COLUMNS)] * (len(rows) - len(self._cells))
        super().__init__(_LIST, rows, self._watch, row_height=41)
        self._window = window

    def _watch(self, index: int) -> None:
        if index < len(self._bests):
            watch(self._window, self._window.storage.scores.replay(self._bests[index]))

    def paint_row(self, canvas: Canvas, index: int, box: Box) -> None:
        row, y = self.rows[index], box.centre_y
        canvas.text(row.text, box.x + 4, y, 18, row.colour, face="display", width=270)
        canvas.text(row.detail, box.x + 284, y, 15, palette.DIM, width=150)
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
        self.widgets = [BestList(window)]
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
            (Look("pearl", "white"), "Best day streak", str(daily.longest_streak(self.progress.dives))),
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
        for name, x in _COLUMNS.items():
            canvas.text(name, _LIST.x + 18 + x, _LIST.y - 15, 12, palette.DIM, face="display", align="right")

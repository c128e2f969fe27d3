"""The logbook's tabs."""

from collections.abc import Sequence
from functools import partial

from game.ui.draw import palette
from game.ui.screen import ANY_WAY, Screen
from game.ui.screens.logbook.achievements import AchievementsPage
from game.ui.screens.logbook.bests import BestsPage
from game.ui.screens.logbook.creatures import CreaturesPage
from game.ui.screens.logbook.fish import FishPage
from game.ui.screens.logbook.page import BODY, Page
from game.ui.widgets import Box, Button, Canvas, Hint
from game.ui.widgets.hints import BACK, SELECT
from game.ui.widgets.menu import HORIZONTAL, Action
from game.ui.window import GameWindow

_PAGES: dict[str, type[Page]] = {
    "Bests": BestsPage,
    "Creatures": CreaturesPage,
    "Achievements": AchievementsPage,
    "Your fish": FishPage,
}


class Tab(Button):
    """Left and right open the tabs beside it."""

    count, is_open = "", False
    neighbours: dict[int, "Tab"]

    def act(self, action: Action) -> bool:
        if beside := self.neighbours.get(HORIZONTAL.get(action, 0)):
            beside.on_press()
        return bool(beside) or super().act(action)

    def paint(self, canvas: Canvas, focused: bool) -> None:
        box = self.box
        if focused:
            canvas.panel(box, palette.RAISED, palette.HIGHLIGHT, line=2, glow=16)
        else:
            canvas.panel(box, palette.PANEL, palette.ACCENT if self.is_open else None, line=1)
        colour = palette.ACCENT if self.is_open else palette.DIM
        canvas.text(
            f"{self.label}  {self.count}".strip(),
            box.centre_x,
            box.centre_y,
            18,
            colour,
            face="display",
            align="center",
        )


class LogbookScreen(Screen):
    heading = "Logbook"
    theme = "kelp"

    def __init__(self, window: GameWindow, page: str = "Bests") -> None:
        super().__init__(window)
        window.storage.progress.reload()
        self._pages = {name: kind(window) for name, kind in _PAGES.items()}
        boxes = Box(BODY.x, 104, BODY.width, 44).columns(len(_PAGES))
        self._tabs = {
            name: Tab(box, name, partial(self._open, name)) for name, box in zip(_PAGES, boxes, strict=True)
        }
        tabs = list(self._tabs.values())
        for place, tab in enumerate(tabs):
            tab.neighbours = {way: tabs[(place + way) % len(tabs)] for way in HORIZONTAL.values()}
        self._back = self.back_button()
        self._open(page)

    def _open(self, name: str) -> None:
        self.page = self._pages[name]
        for each, tab in self._tabs.items():
            tab.count, tab.is_open = self._pages[each].count, each == name
        self.menu.widgets, self.menu.focus = (
            [*self._tabs.values(), *self.page.widgets, self._back],
            self._tabs[name],
        )

    def paint(self, canvas: Canvas) -> None:
        self.page.paint(canvas, self.menu.focus)

    def hints(self) -> Sequence[Hint]:
        return ANY_WAY, SELECT, BACK

"""The first screen. What it leads to is imported only when it is chosen, so that the game starts quickly."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING, Final

from components import Look
from game.progress import daily
from game.progress.unlocks import star_count
from game.ui.draw import palette
from game.ui.screen import Screen
from game.ui.screens.cards import Card, Link
from game.ui.widgets import Box, Canvas, Hint, Menu
from game.ui.widgets.hints import MOVE, SELECT
from game.ui.widgets.neon import LOGO, paint_sign
from game.ui.window import GameWindow

if TYPE_CHECKING:
    from game.ui.screens.showcase import Showcase

_LEFT, _WIDTH = 56, 560
_MODES: Final = {
    "frenzy": ("Frenzy", Look("bolt", "orange"), "Three minutes"),
    "abyss": ("Abyss", Look("squid", "violet"), "No bottom"),
    "haunt": ("Haunt", Look("ambusher", "pink"), "Be the ghost"),
    "remix": ("Rounds", Look("pellet", "mint"), "The classic"),
}
_LINKS: Final = (
    {"How to play": "how to play", "High scores": "scores", "Settings": "settings"},
    {"Level editor": "editor", "Mods": "mods", "About": "about"},
)


class TitleScreen(Screen):
    def __init__(self, window: GameWindow) -> None:
        super().__init__(window)

        def card(box: Box, label: str, then: Callable[[], object], icon: Look, note: str = "") -> Card:
            return Card(window, box, label, then, icon, note)

        def go(where: str) -> Callable[[], object]:
            return partial(window.go, where)

        self._voyage = card(
            Box(_LEFT, 176, 420, 104), "Voyage", partial(self._play, "voyage"), Look("player")
        )
        self._voyage.main = True
        self._map = card(Box(_LEFT + 432, 176, 128, 104), "Map", go("voyage"), Look("star", "yellow"))
        self._daily = card(Box(_LEFT, 292, _WIDTH, 72), "Daily dive", go("daily"), Look("moon"))
        self._games: dict[object, str] = {self._voyage: "voyage", self._map: "voyage", self._daily: "daily"}
        """What the bots play while each has the focus."""
        modes = []
        for box, (name, (label, icon, note)) in zip(
            Box(_LEFT, 376, _WIDTH, 116).columns(4), _MODES.items(), strict=True
        ):
            modes.append(card(box, label, partial(self._play, name), icon, note))
            self._games[modes[-1]] = name
        levels, own, logbook = Box(_LEFT, 504, _WIDTH, 50).columns(3)
        others = [
            card(levels, "All levels", go("levels"), Look("block", "cyan")),
            card(own, "Your levels", go("your levels"), Look("shell", "pink")),
            card(logbook, "Logbook", go("logbook"), Look("trophy", "yellow")),
        ]
        boxes = [*Box(_LEFT, 570, _WIDTH, 36).columns(3), *Box(_LEFT, 610, _WIDTH, 36).columns(4)]
        choices = {label: go(where) for row in _LINKS for label, where in row.items()} | {
            "Quit": window.on_close
        }
        links = [Link(box, *choice) for box, choice in zip(boxes, choices.items(), strict=True)]
        self.menu = Menu([self._voyage, self._map, self._daily, *modes, *others, *links])
        self._drawn, self._wanted = False, "voyage"

    @cached_property
    def showcase(self) -> Showcase:
        """Made once the menu has been drawn."""
        from game.ui.screens.showcase import Showcase

        return Showcase(self.window)

    def _play(self, name: str) -> None:
        self.showcase.play(name)

    def back(self) -> None:
        """One Escape too many should not end the program, so it only points at Quit."""
        self.menu.focus = self.menu.widgets[-1]

    def on_show_view(self) -> None:
        super().on_show_view()
        self.window.load_mods()
        self.window.storage.progress.reload()
        self._describe()

    def _describe(self) -> None:
        progress, self._dive = self.window.storage.progress.current, daily.today()
        twist, days = self._dive.twist, daily.streak(progress.dives, self._dive.date)
        self._map.note = f"{star_count(progress)} star{'s' * (star_count(progress) != 1)}"
        self._daily.icon, self._daily.note = twist.icon, f"{twist.name}: {twist.line}"
        is_done = self._dive.date in progress.dives
        badges = ["Done" if is_done else "New today", *[f"{days}-day streak"] * (days > 1)]
        self._daily.badge = " · ".join(badges)

    def on_hide_view(self) -> None:
        if self._drawn:
            self.showcase.close()
        self._drawn = False

    def update(self, seconds: float) -> None:
        if self._dive != daily.today():
            self._describe()
        self._wanted = self._games.get(self.menu.focus, self._wanted)
        if self._drawn:
            self.showcase.update(self._wanted, seconds)
            self._voyage.note = self.showcase.stage_note

    def draw_behind(self) -> None:
        if self._drawn:
            self.showcase.draw()

    def paint(self, canvas: Canvas) -> None:
        paint_sign(canvas, LOGO, _LEFT + _WIDTH / 2, 112, 57)
        if mods := self.window.registry.mods:
            names = "Mods on: " + ", ".join(mods)
            canvas.text(names, _LEFT + _WIDTH / 2, 662, 15, palette.GOOD, align="center", width=_WIDTH)
        if self._drawn:
            self.showcase.paint(canvas)
        self._drawn = True

    def hints(self) -> Sequence[Hint]:
        return MOVE, SELECT, Hint(self.window.desktop.full_screen_key, "Full screen")

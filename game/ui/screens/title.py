"""The first screen. What it leads to is imported only when it is chosen, so that the game starts quickly."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING, Final

from components import Look
from game.progress import daily
from game.progress.unlocks import star_count
from game.ui.draw import palette
from game.ui.screen import ANY_WAY, Screen
from game.ui.screens.cards import Card, TextButton
from game.ui.widgets import Box, Canvas, Hint, Menu, Widget
from game.ui.widgets.hints import SELECT
from game.ui.widgets.neon import LOGO, paint_sign
from game.ui.window import GameWindow
from game.wording import counted

if TYPE_CHECKING:
    from game.ui.screens.showcase import Showcase

_LEFT, _WIDTH = 56, 560
_MODES: Final = {
    "frenzy": ("Frenzy", Look("bolt", "orange"), "Three minutes"),
    "abyss": ("Abyss", Look("squid", "violet"), "No bottom"),
    "haunt": ("Haunt", Look("ambusher", "pink"), "Be the ghost"),
    "remix": ("Remix", Look("pellet", "mint"), "New mazes"),
}
_PLACES: Final = {
    "levels": ("All levels", Look("block", "cyan")),
    "your levels": ("Your levels", Look("shell", "pink")),
    "logbook": ("Logbook", Look("trophy", "yellow")),
}
_LINKS: Final = {
    "How to play": "how to play",
    "High scores": "scores",
    "Settings": "settings",
    "Level editor": "editor",
    "Mods": "mods",
    "About": "about",
}
_VOYAGE, _MAP = Box(_LEFT, 190, 420, 108), Box(_LEFT + 432, 190, 128, 108)
_DAILY: Final = Box(_LEFT, 312, _WIDTH, 78)
_MODE_BOXES: Final = Box(_LEFT, 404, _WIDTH, 128).columns(len(_MODES))
_PLACE_BOXES: Final = Box(_LEFT, 546, _WIDTH, 54).columns(len(_PLACES))
_LINK_BOXES: Final = Box(_LEFT, 626, 1168, 40).columns(len(_LINKS) + 1)


class TitleScreen(Screen):
    def __init__(self, window: GameWindow) -> None:
        super().__init__(window)
        self._voyage = Card(
            window, _VOYAGE, "Voyage", partial(self._play, "voyage"), Look("player"), main=True
        )
        self._map = Card(window, _MAP, "Map", self._open_map, Look("star", "yellow"))
        self._daily = Card(window, _DAILY, "Daily dive", partial(window.go, "daily"), Look("moon"))
        self._games: dict[Widget | None, str] = {
            self._voyage: "voyage",
            self._map: "voyage",
            self._daily: "daily",
        }
        """What the bots play while each has the focus."""
        widgets: list[Widget] = [self._voyage, self._map, self._daily]
        for box, (name, (label, icon, note)) in zip(_MODE_BOXES, _MODES.items(), strict=True):
            widgets.append(Card(window, box, label, partial(self._play, name), icon, note))
            self._games[widgets[-1]] = name
        for box, (name, (label, icon)) in zip(_PLACE_BOXES, _PLACES.items(), strict=True):
            widgets.append(Card(window, box, label, partial(window.go, name), icon))
        for box, (label, name) in zip(_LINK_BOXES, _LINKS.items(), strict=False):
            widgets.append(TextButton(box, label, partial(window.go, name)))
        self.menu = Menu([*widgets, TextButton(_LINK_BOXES[-1], "Quit", window.on_close)])
        self._drawn, self._wanted = False, "voyage"

    @cached_property
    def showcase(self) -> Showcase:
        """Made once the menu has been drawn."""
        from game.ui.screens.showcase import Showcase

        return Showcase(self.window)

    def _play(self, name: str) -> None:
        self.showcase.play(name)

    def _open_map(self) -> None:
        self.window.go("voyage", self.showcase.campaign)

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
        self._map.note = counted(star_count(progress), "star")
        self._daily.icon, self._daily.note = twist.icon, f"{twist.name}: {twist.line}"
        is_played = self._dive.date in progress.dives
        badges = ["Played" if is_played else "New today", *[f"{days}-day streak"] * (days > 1)]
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
            self._voyage.note, self.theme = self.showcase.stage_note, self.showcase.theme

    def draw_behind(self) -> None:
        if self._drawn:
            self.showcase.draw()

    def paint(self, canvas: Canvas) -> None:
        paint_sign(canvas, LOGO, _LEFT + _WIDTH / 2, 120, 59)
        if self._drawn and (mods := self.window.registry.mods):
            names = "Mods on: " + ", ".join(mods)
            canvas.text(names, _LEFT + _WIDTH / 2, 613, 14, palette.GOOD, align="center", width=_WIDTH)
        if self._drawn:
            self.showcase.paint(canvas)
        self._drawn = True

    def hints(self) -> Sequence[Hint]:
        return ANY_WAY, SELECT, Hint(self.window.desktop.full_screen_key, "Full screen")

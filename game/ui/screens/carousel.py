"""A row of levels, each with a picture of its maze."""

from collections.abc import Callable, Sequence
from typing import Final

import arcade
from arcade.types import Color

from game.levels.assets import assets_for
from game.ui.draw import palette, thumbnail
from game.ui.draw.art.looks import texture_of
from game.ui.screens.level_list import ListedLevel
from game.ui.widgets import Action, Box, Canvas, Widget
from game.ui.widgets.menu import HORIZONTAL
from game.ui.window import GameWindow

VISIBLE_CARDS: Final = 5
_ARROW: Final = 34


class Carousel(Widget):
    def __init__(
        self, box: Box, window: GameWindow, entries: Sequence[ListedLevel], on_accept: Callable[[], object]
    ) -> None:
        super().__init__(box)
        self._window, self.entries, self._on_accept = window, entries, on_accept
        self.best_of: Callable[[ListedLevel], str] = lambda entry: ""
        self.selected = self._first = self.seed = 0
        self._pictures: dict[ListedLevel, tuple[object, arcade.Texture | None]] = {}
        """Of those in sight, each with the seed and size that it was made for."""

    @property
    def entry(self) -> ListedLevel:
        return self.entries[self.selected]

    def cards(self) -> dict[int, Box]:
        boxes = self.box.inset(_ARROW, 0).columns(VISIBLE_CARDS, 14)[: len(self.entries)]
        spare = (self.box.right - _ARROW - boxes[-1].right) / 2
        return {self._first + n: box._replace(x=box.x + spare) for n, box in enumerate(boxes)}

    def select(self, index: int) -> None:
        self.selected = index % len(self.entries)
        self._first = min(max(self._first, self.selected - VISIBLE_CARDS + 1), self.selected)

    def show_from(self, index: int) -> None:
        """Select it, with as many as possible of those after it in sight."""
        self.selected, self._first = index, max(0, min(index, len(self.entries) - VISIBLE_CARDS))

    def act(self, action: Action) -> bool:
        if action == "accept":
            self._on_accept()
        elif action in HORIZONTAL:
            self.select(self.selected + HORIZONTAL[action])
        return action == "accept" or action in HORIZONTAL

    def click(self, x: float, y: float) -> None:
        index = next((index for index, card in self.cards().items() if card.holds(x, y)), None)
        if index == self.selected:
            self._on_accept()
        elif index is not None:
            self.select(index)
        elif x < self.box.x + _ARROW:
            self.select(self._first - 1)
        elif x > self.box.right - _ARROW:
            self.select(self._first + VISIBLE_CARDS if self._first + VISIBLE_CARDS < len(self.entries) else 0)

    def scroll(self, rows: int) -> None:
        self.select(max(0, min(self.selected + rows, len(self.entries) - 1)))

    def refresh_one_picture(self) -> None:
        """Draw one that is missing or out of date. One a frame keeps the screen responsive."""
        cards = self.cards()
        in_sight = [self.entries[index] for index in sorted(cards, key=lambda n: abs(n - self.selected))]
        self._pictures = {entry: self._pictures[entry] for entry in in_sight if entry in self._pictures}
        frame = _frame(cards[self.selected])
        size = max(1, round(frame.width * self._window.page_canvas.scale))
        for entry in in_sight:
            wanted = size, self.seed if entry.varies else None
            if entry not in self._pictures or self._pictures[entry][0] != wanted:
                self._pictures[entry] = (
                    wanted,
                    self._picture(entry, size, round(size * frame.height / frame.width)),
                )
                return

    def _picture(self, entry: ListedLevel, width: int, height: int) -> arcade.Texture | None:
        if not (picture := entry.picture(self.seed)):
            return None
        assets = assets_for(entry.levels[0], self._window.registry.asset)
        image = thumbnail(picture, width, height, self._window.look, assets)
        return texture_of(image)

    def _note(self, entry: ListedLevel) -> tuple[str, Color]:
        if entry.error:
            return "Cannot be played", palette.WARNING
        best, origin = self.best_of(entry), "" if entry.origin == "Built in" else entry.origin
        note = " · ".join(part for part in (origin, best) if part)
        return note or "No score yet", palette.ACCENT if best else palette.DIM

    def paint(self, canvas: Canvas, focused: bool) -> None:
        for index, card in self.cards().items():
            entry, chosen = self.entries[index], index == self.selected
            edge = palette.HIGHLIGHT if chosen and focused else palette.ACCENT if chosen else palette.BORDER
            canvas.panel(
                card, palette.RAISED if chosen else palette.PANEL, edge, line=1 + chosen, glow=18 * chosen
            )
            frame = _frame(card)
            canvas.panel(frame.inset(-4), palette.BACKGROUND, radius=7)
            if entry not in self._pictures:
                continue
            if picture := self._pictures[entry][1]:
                canvas.image(picture, frame)
            else:
                canvas.text(
                    "!", frame.centre_x, frame.centre_y, 90, palette.WARNING, face="bold", align="center"
                )
            x, room = card.centre_x, card.width - 16
            canvas.text(entry.title, x, card.bottom - 48, 19, face="display", align="center", width=room)
            note, colour = self._note(entry)
            canvas.text(note, x, card.bottom - 21, 15, colour, align="center", width=room)
        if len(self.entries) > VISIBLE_CARDS:
            colour, y = palette.HIGHLIGHT if focused else palette.DIM, self.box.centre_y
            canvas.text("◄", self.box.x + 12, y, 22, colour, align="center")
            canvas.text("►", self.box.right - 12, y, 22, colour, align="center")


def _frame(card: Box) -> Box:
    return Box(card.x + 12, card.y + 12, card.width - 24, card.height - 86)

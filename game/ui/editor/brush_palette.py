"""The palette: brushes in a scrolling grid, with a tab for each group."""

import re
from collections.abc import Callable
from math import ceil
from typing import Final

from game.assets import Assets
from game.editor import brushes
from game.levels import Entry, Level
from game.levels.assets import assets_for
from game.ui.draw import palette
from game.ui.editor.icons import brush_texture
from game.ui.widgets import NOWHERE, Action, Box, Canvas, Widget
from game.ui.window import GameWindow

_COLUMNS: Final = 4
_HEIGHT, _TABS = 57, 30
_MOVES: Final = {"left": -1, "right": 1, "up": -_COLUMNS, "down": _COLUMNS}


class BrushPalette(Widget):
    def __init__(
        self, window: GameWindow, current: Callable[[], Entry], take: Callable[[Entry], object]
    ) -> None:
        super().__init__(NOWHERE, "Choose a brush. The number keys choose the first ten, and [ ] the next.")
        self._window, self._current, self._take = window, current, take
        self.brushes: list[Entry] = []
        self.assets: Assets = window.registry.asset
        self._groups: dict[str, list[int]] = {}
        """The places in `brushes` that each tab shows."""
        self._tab, self._top = brushes.BASIC, 0

    def offer(self, level: Level) -> None:
        """The brushes that there are for this level."""
        registry = self._window.registry
        self.brushes, self.assets = brushes.palette(level, registry), assets_for(level, registry.asset)
        self._groups = {}
        for place, brush in enumerate(self.brushes):
            self._groups.setdefault(brushes.group_of(brush, registry), []).append(place)
        self.reveal()

    @property
    def chosen(self) -> int:
        """The brush's place, or that of the one that it is a variant of."""
        brush = self._current()
        same_name = (
            n for n, each in enumerate(self.brushes) if brushes.name_of(each) == brushes.name_of(brush)
        )
        return self.brushes.index(brush) if brush in self.brushes else next(same_name, 0)

    def choose(self, place: int) -> None:
        self._take(self.brushes[place])
        self.reveal()

    def step(self, places: int) -> None:
        self.choose((self.chosen + places) % len(self.brushes))

    def reveal(self, place: int | None = None) -> None:
        """Show a brush; by default, the chosen one."""
        place = self.chosen if place is None else place
        self._tab = next(name for name, places in self._groups.items() if place in places)
        row = self._shown.index(place) // _COLUMNS
        self._top = min(max(self._top, row - self._room + 1), row)
        self.scroll(0)

    def cell(self, place: int) -> Box:
        row, column = divmod(self._shown.index(place), _COLUMNS)
        inner = self.box.inset(4)
        width = (inner.width - 8 * (self._rows > self._room)) / _COLUMNS
        return Box(inner.x + column * width, inner.y + _TABS + (row - self._top) * _HEIGHT, width, _HEIGHT)

    def height_for(self, most: float) -> float:
        """As many whole rows as the largest group has, or as fit."""
        rows = max(ceil(len(places) / _COLUMNS) for places in self._groups.values())
        return min(rows, int((most - 8 - _TABS) / _HEIGHT)) * _HEIGHT + 8 + _TABS

    def paint(self, canvas: Canvas, focused: bool) -> None:
        canvas.panel(self.box, palette.PANEL, palette.HIGHLIGHT if focused else palette.BORDER, line=1)
        self.scroll(0)
        for name, box in self._tab_boxes.items():
            colour = palette.HIGHLIGHT if name == self._tab else palette.DIM
            canvas.text(name, box.centre_x, box.centre_y, 13, colour, face="bold", align="center")
            line = palette.HIGHLIGHT if name == self._tab else palette.BORDER
            canvas.panel(Box(box.x, box.bottom - 1, box.width, 1 + (name == self._tab)), line, radius=0)
        chosen, window = self.chosen, self._window
        for place in self._in_sight:
            box, brush, colour = self.cell(place), self.brushes[place], palette.DIM
            if place == chosen:
                canvas.panel(box, palette.RAISED, colour := palette.ACCENT, radius=8)
            texture = brush_texture(
                brush, round(34 * canvas.scale), window.look, window.registry, self.assets
            )
            canvas.image(texture, Box(box.centre_x - 17, box.y + 4, 34, 34))
            name = re.sub(" (up|down|left|right)$", "", brushes.name_of(brush))  # its picture shows which way
            name += "*" * brushes.is_variant(brush)
            canvas.text(
                name, box.centre_x, box.bottom - 11, 11.5, colour, align="center", width=box.width - 3
            )
            if place < 10:
                canvas.text(str((place + 1) % 10), box.x + 5, box.y + 11, 11, colour, face="bold")
        if self._rows > self._room:
            share = (self.box.height - 16 - _TABS) / self._rows
            top = self.box.y + 8 + _TABS + self._top * share
            canvas.panel(Box(self.box.right - 9, top, 5, self._room * share), palette.DIM)

    def act(self, action: Action) -> bool:
        place = self.chosen + _MOVES.get(action, 0)
        if moved := action in _MOVES and 0 <= place < len(self.brushes):
            self.choose(place)
        return moved

    def click(self, x: float, y: float) -> None:
        if tab := next((name for name, box in self._tab_boxes.items() if box.holds(x, y)), None):
            self._tab, self._top = tab, 0
        elif (place := next((n for n in self._in_sight if self.cell(n).holds(x, y)), None)) is not None:
            self.choose(place)
        elif x > self.box.right - 12:
            self.scroll(round((y - self.box.y) / self.box.height * self._rows - self._room / 2) - self._top)

    def scroll(self, rows: int) -> None:
        self._top = max(0, min(self._top + rows, self._rows - self._room))

    @property
    def _tab_boxes(self) -> dict[str, Box]:
        row = Box(self.box.x + 6, self.box.y + 2, self.box.width - 12, _TABS - 3)
        return dict(zip(self._groups, row.columns(len(self._groups), 0), strict=True))

    @property
    def _shown(self) -> list[int]:
        return self._groups[self._tab]

    @property
    def _rows(self) -> int:
        return ceil(len(self._shown) / _COLUMNS)

    @property
    def _room(self) -> int:
        return max(1, int((self.box.height - _TABS) / _HEIGHT))

    @property
    def _in_sight(self) -> list[int]:
        return self._shown[self._top * _COLUMNS :][: self._room * _COLUMNS]

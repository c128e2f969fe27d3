"""The level as the game draws it, with zoom and pan. Points are in page units."""

from math import floor
from typing import Final

from components import Tile
from game.editor.review import Review
from game.editor.sketch import Sketch, previewed
from game.levels import Level
from game.levels.assets import assets_for
from game.ui.draw import BoardView
from game.ui.draw.board_view import fitting_tile
from game.ui.draw.painter import painting
from game.ui.editor.overlay import Overlay
from game.ui.widgets import PAGE
from game.ui.window import GameWindow

_ZOOM_STEP: Final = 1.3
_LARGEST_TILE: Final = 72
_WORKING_TILE: Final = 14
"""What `go_to` zooms in to, at least."""


class Viewport:
    def __init__(self, window: GameWindow) -> None:
        self._window = window
        self.view = BoardView(window.look, window.registry.asset)
        self.overlay = Overlay()
        self.box = PAGE
        self.zoom = 1.0
        """Times the size at which the whole level fits."""
        self._centre = self.view.centre
        self.follow_mods()

    def follow_mods(self) -> None:
        self._sketch = Sketch(self._window.registry)
        self._shown: object = None
        self.view.themes = self._window.registry.themes

    def show(self, level: Level, review: Review | None, preview: bool) -> None:
        """It costs nothing if nothing has changed."""
        review = review if review and review.level.size == level.size else None
        if self._shown != (shown := (level, level.folder, review, preview)):
            self._shown = shown
            self.view.assets = assets_for(level, self._window.registry.asset)
            size = self.view.picture.board.size
            drawn = previewed(level, review) if review and preview else level
            self.view.show(self._sketch.picture(drawn, review.housed if review else ()))
            self.overlay.review, self.overlay.unknown_glyphs = review, self._sketch.unknown_glyphs
            self.overlay.previewed = level.rows if preview else ()
            if level.size != size:
                self.look_at_all()

    def draw(self) -> None:
        with painting(self._window.ctx):
            self.view.paint(1, [self.overlay])

    def tile_at(self, x: float, y: float) -> Tile:
        """On the map or off it."""
        column, row = self._place_at(x, y)
        return floor(column + 0.5), floor(row + 0.5)

    def look_at_all(self) -> None:
        self.view.look_at_all()
        self.zoom, self._centre = 1, self.view.centre
        self.aim()

    def zoom_by(self, steps: float, point: tuple[float, float] | None = None) -> None:
        """Whatever is under the point stays there."""
        point = point or (self.box.centre_x, self.box.centre_y)
        before = self._place_at(*point)
        self.zoom = min(self.zoom * _ZOOM_STEP ** min(max(steps, -20), 20), _LARGEST_TILE / self._fitting)
        if self.zoom <= 1.001:
            self.look_at_all()
        else:
            self.aim()
            after = self._place_at(*point)
            self._shift(before[0] - after[0], before[1] - after[1])

    def pan(self, right: float, down: float) -> None:
        self._shift(-right / self._tile, -down / self._tile)

    def reveal(self, tile: Tile) -> None:
        """Pan no more than it takes to see the tile."""
        reach = [max(0, side / self._tile / 2 - (2 if self.zoom > 1 else 0.5)) for side in self.box[2:]]
        away = [place - centre for place, centre in zip(tile, self._centre, strict=True)]
        self._shift(*(each - min(max(each, -most), most) for each, most in zip(away, reach, strict=True)))

    def go_to(self, tile: Tile) -> None:
        self.zoom = max(self.zoom, _WORKING_TILE / self._fitting)
        if self.zoom > 1:
            self._centre = tile
        self.aim()
        self.reveal(tile)

    def aim(self) -> None:
        """Call it after changing `box`."""
        self.view.fit(self._window.page_canvas.to_window(self.box))
        self.view.look_at(self._centre, self._fitting * self.zoom * self._unit)

    @property
    def _unit(self) -> float:
        """Window units in a page unit."""
        return self._window.page_canvas.scale / self.view.density

    @property
    def _tile(self) -> float:
        return self.view.tile_size / self._unit

    @property
    def _fitting(self) -> float:
        return fitting_tile(self.view.picture.board, self.box.width, self.box.height)

    def _place_at(self, x: float, y: float) -> tuple[float, float]:
        area, unit = self._window.page_canvas.area, self._unit
        nudge = 0.5 / self.view.density  # the mouse names a pixel by its lower left corner
        return self.view.point_at((x - area.x) * unit + nudge, (area.bottom - y) * unit + nudge)

    def _shift(self, across: float, down: float) -> None:
        (x, y), (width, height) = self._centre, self.view.picture.board.size
        self._centre = min(max(x + across, 0), width - 1), min(max(y + down, 0), height - 1)
        self.aim()

"""Draws the board and figures of any picture, through a camera of its own."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from math import ceil, floor
from pathlib import Path
from typing import Final

import arcade

from components import TICKS_PER_SECOND, TILE, Stage, Tile
from game.picture import Board, Picture
from game.ui.draw import rhythm
from game.ui.draw.art import looks, marks
from game.ui.draw.decorations import Decorations
from game.ui.draw.effects.layer import Effects
from game.ui.draw.figures import Figures
from game.ui.draw.frame import BoardLayer, Frame
from game.ui.draw.gpu import Area
from game.ui.draw.interpolation import Interpolator
from game.ui.draw.item_slots import ItemSlots
from game.ui.draw.overview import Overview
from game.ui.draw.painter import Bounds, Painter, painting, pixel_area
from game.ui.draw.placement import DETAILED, Placement, placement
from game.ui.draw.placement import fitting_tile as fitting_tile
from game.ui.draw.quality import Quality
from game.ui.draw.sea.light import Lighting
from game.ui.draw.sea.scheme import Scheme, SchemeFader, follows
from game.ui.draw.sprites import Sprites
from game.ui.draw.style import Style
from game.ui.draw.text.lettering import Lettering
from game.ui.draw.tilemap import TileMap

_ATLAS_TILES, _ATLAS_ROWS = 30, 2000
"""The height that a game's atlas starts with, so that it need not grow in play; and the most, in pixels."""
_EMPTY: Final = Picture(Board((" ",), ((),), wrap=False))


class BoardView:
    """Call `fit` with where to draw and `show` with what, in either order, and then `draw`.

    Rects and points are in window units, whatever camera is in use. Places on the board are in tiles,
    with the middle of tile `(x, y)` at `(x, y)`. It draws no background.
    """

    def __init__(
        self, style: Style, assets: looks.Assets = looks.no_assets, density: float | None = None
    ) -> None:
        """`density` is pixels to a window unit. Give it only to draw somewhere other than the window."""
        self.style, self.assets = style, assets
        self.themes: Mapping[str, Path] = {}
        """`registry.themes`, for those of mods."""
        self.effects: Effects | None = None
        """Without them the board is evenly lit, as the editor wants it."""
        self.rect: arcade.Rect = arcade.get_window().rect
        self.opacity = 1.0
        """Of the walls and dots."""
        self.speed = 1.0
        """How fast pictures are shown, against normal play. Flashing stops when it would be too quick."""
        self.picture, self.motion = _EMPTY, Interpolator(_EMPTY)
        self._density = density
        self._camera: tuple[tuple[float, float], float] | None = None
        self._painter = Painter()
        self._lettering = Lettering(self._painter)
        self._fader = SchemeFader()
        self._baked_for: object = None
        self._ground_for: object = None
        self._drawn_step = 0
        self._sprites: Sprites
        self._slots: ItemSlots
        self._figures, self._decorations = Figures(), Decorations()
        self._ground: TileMap | Overview
        self._last_frame: Frame | None = None

    def fit(self, rect: arcade.Rect) -> None:
        """Draw inside this rect from now on. The camera stays as it is."""
        self.rect = rect

    def look_at(self, centre: tuple[float, float], tile_size: float) -> None:
        """Put that place in the middle of the rect, with tiles of about that size."""
        self._camera = centre, tile_size

    def look_at_all(self) -> None:
        """Keep the whole board in view, as at first."""
        self._camera = None

    def show(self, picture: Picture) -> None:
        self.motion.show(picture)
        self.picture = picture

    @property
    def calm(self) -> bool:
        return self.style.reduce_effects or self.speed > rhythm.FASTEST

    def scheme(self, blend: float = 1.0) -> Scheme:
        return self._fader.at(self.picture, self.motion.clock(blend), self.style, self.themes, self.assets)

    @property
    def density(self) -> float:
        return self._density or arcade.get_window().get_pixel_ratio()

    @property
    def centre(self) -> tuple[float, float]:
        width, height = self.picture.board.size
        return self._camera[0] if self._camera else ((width - 1) / 2, (height - 1) / 2)

    @property
    def tile_size(self) -> float:
        """As drawn: a whole number of pixels, unless tiles are tiny."""
        return self._placement().tile / self.density

    def point_at(self, x: float, y: float) -> tuple[float, float]:
        """The place under a point of the window, on the board or not."""
        (left, bottom, _, height), tile, origin, *_ = self._placement()
        across, down = x * self.density - left - origin[0], bottom + height - y * self.density - origin[1]
        return across / tile - 0.5, down / tile - 0.5

    def tile_at(self, x: float, y: float) -> Tile | None:
        """The tile under a point of the window. None off the board or outside the rect."""
        half_pixel = 0.5 / self.density  # the mouse names a pixel by its lower left corner
        column, row = (floor(part + 0.5) for part in self.point_at(x + half_pixel, y + half_pixel))
        width, height = self.picture.board.size
        inside = 0 <= column < width and 0 <= row < height and self.rect.point_in_rect((x, y))
        return (column, row) if inside else None

    def rect_of(self, tile: Tile) -> arcade.Rect:
        """Where a tile is in the window, even if that is outside the rect."""
        (left, bottom, _, height), size, origin, *_ = self._placement()
        x, y = left + origin[0] + tile[0] * size, bottom + height - origin[1] - (tile[1] + 1) * size
        return arcade.LBWH(*(measure / self.density for measure in (x, y, size, size)))

    def draw(self, blend: float = 1.0) -> None:
        """`blend` runs from the picture before, at 0, to the latest, at 1."""
        with painting(self._painter.ctx):
            self.paint(blend, ())

    def paint(
        self,
        blend: float,
        layers: Sequence[BoardLayer],
        behind: Callable[[Area | None, bool], None] = lambda *_: None,
    ) -> None:
        """As `draw`, with more layers, for a caller that is already `painting`.

        `behind` draws a background. It is told what the maze will hide, and whether the frame is busy.
        """
        area, tile, origin, view, _, _ = placed = self._placement()
        painter, effects = self._painter, self.effects
        frame = self._frame(placed, min(1, max(0, blend)))
        ground, lighting = self._ground, frame.lighting
        layers = [*layers, effects] if effects else layers

        if effects:
            effects.light(frame)
        if isinstance(ground, TileMap):
            ground.update(frame)
            self._decorations.paint(frame, ground.rows)
            self._last_frame = frame
        else:
            whole = Bounds(0, 0, *(tiles * tile for tiles in self.picture.board.size))
            ground.paint(self.picture.board, frame.scheme.wall_top, whole)
        for layer in layers:
            layer.under(frame)
        self._figures.paint(frame, effects.finder.culprit if effects else None)
        for layer in layers:
            layer.over(frame)

        if lighting.shake != (0, 0):
            origin = origin[0] + round(lighting.shake[0] * tile), origin[1] + round(lighting.shake[1] * tile)
        # Drawing begins only now, so that a software renderer's threads do not slow down the work above.
        if isinstance(ground, TileMap):
            baked = ground.bake(frame)
            if effects and (effects.quality > Quality.PLAIN or lighting.darkness):
                ground.shine(frame)
            behind(None if lighting.darkness else ground.covered(area, origin), baked)
            ground.draw(frame, area, origin, self.opacity, soft=effects is not None)
        else:
            behind(None, False)
        painter.aim(area)
        if effects:
            left, top = self.picture.board.origin
            corner = left - origin[0] / tile - 0.5, top - origin[1] / tile - 0.5
            effects.sparks.particles.draw(
                frame.clock, corner, (area[2] / tile, area[3] / tile), area[2:], tile
            )
        else:
            painter.clip(Bounds(view.left + origin[0], view.top + origin[1], view.width, view.height))
        painter.flush(origin)

    def prepare_usual(self) -> Iterator[object]:
        """Bake, one at a time, the pictures that its figures need as they move, at the size last drawn."""
        if frame := self._last_frame:
            yield from self._figures.prepare(frame, usual_only=True)

    def prepare_rest(self) -> Iterator[object]:
        """The same for all else that play is likely to need."""
        if frame := self._last_frame:
            yield frame.painter.patch(marks.light, frame.pixels(3))
            yield from self._figures.prepare(frame, usual_only=False)
            yield from self.effects.prepare(frame) if self.effects else ()

    def _placement(self) -> Placement:
        density, board = self.density, self.picture.board
        area = pixel_area(self.rect, density)
        if self._camera:
            return placement(area, board.size, self._camera[0], self._camera[1] * density)
        return placement(area, board.size, self.centre, fitting_tile(board, *area[2:]))

    def _bake_for(self, area: Area, tile: float, scheme: Scheme) -> None:
        """Start a new atlas, or a new ground, if the old one no longer suits."""
        (width, height), painter, theme = self.picture.board.size, self._painter, scheme.theme
        detailed, step = tile >= DETAILED, self.picture.step
        wanted = (tile, detailed or (width, height), self.style, self.assets, theme.sprites, theme.files)
        if wanted != self._baked_for or painter.overgrown:
            painter.forget()
            if self.effects:
                painter.reserve(min(_ATLAS_ROWS, round(_ATLAS_TILES * tile)))
            self._baked_for, self._last_frame, self._ground_for = wanted, None, None
            self._sprites = Sprites(painter, self.style, self.assets, theme)
            self._figures, self._decorations = Figures(), Decorations()
            self._slots = ItemSlots(ceil(tile), self._sprites)
        window = min(width, ceil(area[2] / tile) + 3), min(height, ceil(area[3] / tile) + 3)
        if (width, window) != self._ground_for:
            self._ground_for = width, window
            new_round = self.picture.stage is Stage.READY and follows(self._drawn_step, step) and step > 16
            if detailed:
                self._ground = TileMap(width, window, int(tile), self._slots, grow=new_round)
            else:
                pixels = round(width * tile), round(height * tile)
                self._ground = Overview(painter, (width, height), pixels, self.style)
        self._drawn_step = step

    def _frame(self, placed: Placement, blend: float) -> Frame:
        area, tile, _, view, columns, rows = placed
        self._bake_for(area, tile, scheme := self.scheme(blend))
        left, right = (columns.start - 1) * TILE, columns.stop * TILE
        top, bottom = (rows.start - 1) * TILE, rows.stop * TILE
        place, clock, calm = self.motion.place, self.motion.clock(blend), self.calm
        figures = [
            (figure, *place(figure, blend))
            for figure in self.picture.figures
            if left <= figure.x <= right and top <= figure.y <= bottom
        ]
        seconds = 0 if calm else clock / TICKS_PER_SECOND
        return Frame(
            self.picture, self._painter, self._lettering, self.style, self.assets, self._sprites, scheme,
            tile, view, columns, rows, clock, seconds, calm, figures, Lighting(),
        )  # fmt: skip

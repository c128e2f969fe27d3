"""The one renderer of a game: live, replayed, on trial in the editor or on its way into a GIF."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Final

import arcade

from components import Look
from game.picture import GhostDebug, Picture
from game.ui.draw.art.looks import Assets, no_assets
from game.ui.draw.board_view import MARGIN, BoardView, fitting_tile
from game.ui.draw.effects import Effects
from game.ui.draw.hud import Hud, Readings
from game.ui.draw.layout import Layout, lay_out
from game.ui.draw.lettering import Lettering
from game.ui.draw.minimap import Minimap
from game.ui.draw.motion import players
from game.ui.draw.painter import Box, Painter, painting, pixel_area
from game.ui.draw.style import Style
from game.ui.draw.xray import Xray
from game.ui.draw.xray_panel import XrayPanel

_LARGEST_CAST: Final = 6
_TIMINGS_STAY: Final = 15
"""Steps. Figures that changed in every frame could not be read."""
_ZOOM_STEP: Final = 0.8
_ELBOW_ROOM: Final = 6
"""Tiles that stay in view round two players, both sides together."""


class GameView:
    """Call `fit` on a resize, `show` once a tick and `draw` once a frame. It draws no background."""

    def __init__(self, style: Style, assets: Assets = no_assets, density: float | None = None) -> None:
        """`density` is pixels to a window unit. Give it only to draw somewhere other than the window."""
        self.style, self.assets = style, assets
        self.title = ""
        self.seed: int | None = None
        self.best: int | None = None
        """The score to beat. None, as in a replay, leaves it out."""
        self.hud_visible = True
        """False leaves the board alone, with no banner or minimap either."""
        self.speed = 1.0
        """How fast pictures are shown, against normal play. Flashing stops when it would be too quick."""
        self.board = BoardView(style, assets, density)
        self.rect = self.board.rect
        self._painter = Painter()
        self._lettering = Lettering(self._painter)
        self._panel = XrayPanel(self._painter, self._lettering)
        self._effects, self._xray = Effects(), Xray()
        self._timings: Mapping[str, float] | None = None
        """None while the X-ray is off."""
        self._period = 0
        self._looks: dict[int, Look] = {}
        self._flee_total = 0
        self._hero = Look("player", "yellow")
        self._cast: tuple[tuple[Look, int], ...] = ()
        self._zoom = 0
        self._laid_out_for: object = None
        self._layout: Layout
        self._hud: Hud
        self._minimap: Minimap | None = None

    def fit(self, rect: arcade.Rect) -> None:
        """Draw inside this rect, in window units."""
        self.rect = rect

    def show(self, picture: Picture) -> None:
        """Pictures may come in any order. Figures glide only between neighbouring steps."""
        self._flee_total = max(self._flee_total, picture.flee_left) if picture.flee_left else 0
        if heroes := players(picture):
            self._hero = heroes[0].look
        before = self.board.picture
        if (len(before.figures), before.round, before.step + 1) != (
            len(picture.figures),
            picture.round,
            picture.step,
        ):
            ghosts = Counter(figure.look for figure in picture.figures if figure.kind == "ghost")
            self._cast = tuple(ghosts.items())[:_LARGEST_CAST]
        self.board.show(picture)
        self._effects.show(picture)

    def xray(self, thoughts: Sequence[GhostDebug] | None, timings: Mapping[str, float] | None = None) -> None:
        """Show these thoughts, and microseconds a tick for each system, until told otherwise. None is off."""
        self._xray.thoughts = thoughts or ()
        self._looks = {each.id: each.look for each in self.board.picture.figures if each.kind == "ghost"}
        period = self.board.picture.step // _TIMINGS_STAY
        if thoughts is None:
            self._timings = None
        elif self._timings is None or period != self._period:
            self._timings, self._period = timings or {}, period

    def draw(self, blend: float = 1.0) -> None:
        """`blend` runs from the picture before, at 0, to the latest, at 1."""
        board, painter = self.board, self._painter
        area = pixel_area(self.rect, board.density)
        layout = self._lay_out(area)
        seen = self._aim(layout, blend)

        # The HUD is listed first: baking a letter after drawing has begun would wait for that drawing.
        if self.hud_visible:
            if self._minimap and seen:
                self._minimap.paint(board.picture, layout.board, seen)
            self._hud.paint(self._readings())
        if layout.panel:
            shown, timings = self._xray.thoughts, self._timings or {}
            self._panel.paint(layout.panel, layout.unit, self.style, self.assets, shown, self._looks, timings)

        board.style, board.assets, board.speed = self.style, self.assets, self.speed
        board.opacity = 0.6 if layout.panel else 1
        self._effects.banners = self.hud_visible
        with painting(painter.ctx):
            board.paint(blend, (self._xray, self._effects) if layout.panel else (self._effects,))
            painter.aim(area)
            painter.flush()

    def _lay_out(self, area: tuple[int, int, int, int]) -> Layout:
        maze, density, xray = self.board.picture.board, self.board.density, self._timings is not None
        wanted = (area, density, maze.size, self.hud_visible, xray, self.style, self.assets)
        if wanted != self._laid_out_for or self._painter.overgrown:
            left, bottom, width, height = area
            layout = self._layout = lay_out(maze, width, height, density, self.hud_visible, xray)
            room = layout.board
            place = (left + room.left, bottom + height - room.bottom, room.width, room.height)
            self.board.fit(arcade.LBWH(*(measure / density for measure in place)))
            self._painter.forget()
            self._hud = Hud(self._painter, self._lettering, layout, self.style, self.assets)
            self._minimap = (
                Minimap(self._painter, maze.size, layout.unit, self.style) if layout.scrolls else None
            )
            self._laid_out_for = wanted
        return self._layout

    def _aim(self, layout: Layout, blend: float) -> Box | None:
        """Point the board's camera. If it scrolls, returns the tiles in view."""
        board, room = self.board, layout.board
        width, height = board.picture.board.size
        if not layout.scrolls:
            board.look_at(((width - 1) / 2, (height - 1) / 2), layout.tile / board.density)
            return None
        places = [board.motion.place(player, blend) for player in players(board.picture)]
        xs, ys = zip(*places or [((width - 1) / 2, (height - 1) / 2)], strict=True)
        board.look_at(
            board.centre, self._tile_for(layout, max(xs) - min(xs), max(ys) - min(ys)) / board.density
        )
        tile = board.tile_size * board.density
        wide, high = room.width / tile, room.height / tile
        x, y = _held((min(xs) + max(xs)) / 2, wide, width), _held((min(ys) + max(ys)) / 2, high, height)
        board.look_at((x, y), board.tile_size)
        return Box(x + 0.5 - wide / 2, y + 0.5 - high / 2, wide, high)

    def _tile_for(self, layout: Layout, across: float, down: float) -> float:
        """Zoom out, a step at a time, until players this far apart both show. Zoom in again reluctantly."""
        room = layout.board
        whole = fitting_tile(self.board.picture.board, room.width, room.height)
        needed = min(room.width / (across + _ELBOW_ROOM), room.height / (down + _ELBOW_ROOM))
        while layout.tile * _ZOOM_STEP**self._zoom > max(needed, whole):
            self._zoom += 1
        while self._zoom and layout.tile * _ZOOM_STEP ** (self._zoom - 1) < needed * 0.85:
            self._zoom -= 1
        return max(layout.tile * _ZOOM_STEP**self._zoom, min(whole, layout.tile))

    def _readings(self) -> Readings:
        picture = self.board.picture
        return Readings(
            self.title,
            self.seed,
            picture.score,
            self.best,
            picture.round,
            picture.lives,
            self._hero,
            picture.dots_left,
            picture.dots_total,
            picture.flee_left,
            self._flee_total,
            picture.hud,
            self._cast,
        )


def _held(wanted: float, seen: float, tiles: int) -> float:
    """The camera's place on one axis, kept from looking past the board's edge."""
    slack = max(0, tiles / 2 + MARGIN - seen / 2)
    return min(max(wanted, (tiles - 1) / 2 - slack), (tiles - 1) / 2 + slack)

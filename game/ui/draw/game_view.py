"""The one renderer of a game: live, replayed, on trial in the editor or on its way into a GIF."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import Final

import arcade

from components import TICKS_PER_SECOND, Look, Stage
from game.picture import GhostDebug, Picture
from game.ui.draw import palette
from game.ui.draw.art.looks import Assets, no_assets
from game.ui.draw.baker import Baker
from game.ui.draw.board_view import BoardView
from game.ui.draw.camera import Camera
from game.ui.draw.effects.layer import Effects
from game.ui.draw.gpu import Area
from game.ui.draw.hud.banner import Banners, is_hint
from game.ui.draw.hud.layout import ScreenLayout, lay_out
from game.ui.draw.hud.minimap import Minimap
from game.ui.draw.hud.panel import Caption, Panel
from game.ui.draw.hud.readings import Reader
from game.ui.draw.hud.xray_panel import XrayPanel
from game.ui.draw.painter import Bounds, Painter, painting, pixel_area
from game.ui.draw.quality import Governor, Quality
from game.ui.draw.sea.backdrop import Backdrop, Water
from game.ui.draw.sea.scheme import Scheme, scheme_of
from game.ui.draw.sprites import Sprites
from game.ui.draw.style import Style
from game.ui.draw.text.lettering import Lettering
from game.ui.draw.xray import Xray

_TIMINGS_STAY: Final = 15
"""Steps. Figures that changed in every frame could not be read."""
_DARK_WATER: Final = 50
_LONGEST_WAIT: Final = 2
"""The most steps by which the HUD may lag."""
_HUD_ROWS: Final = 230
"""Of the atlas, in units."""
_REWIND_FRAMES: Final = 20
"""Frames with no new picture, after which a rewind is taken to have stopped."""


class GameView:
    """Call `fit` on a resize, `show` once a tick and `draw` once a frame."""

    def __init__(self, style: Style, assets: Assets = no_assets, density: float | None = None) -> None:
        """`density` is pixels to a window unit. Give it only to draw somewhere other than the window."""
        self.style, self.assets = style, assets
        self.themes: Mapping[str, Path] = {}
        """`registry.themes`, for those of mods."""
        self.title = ""
        self.seed: int | None = None
        self.best: int | None = None
        """The score to beat. None, as in a replay, leaves it out."""
        self.unranked = ""
        """Why the game sets no high score, in a word or two."""
        self.spotlight = False
        """Ring whatever a seat steers."""
        self.own_seat: int | None = None
        """That of a lone person among bots, which is marked before play."""
        self.hud_visible = True
        """True fills the whole window with water. False draws the board alone."""
        self.speed = 1.0
        """How fast pictures are shown, against normal play. Flashing stops when it would be too quick."""
        self.governor = Governor() if density is None else None
        """None holds `quality` as it is."""
        self.quality = Quality.FULL
        self.hurried = False
        """The next frame is short of time, so the HUD and the water may lag by a step or two."""
        self.steady = False
        """Hold the water and the camera still, which makes a GIF far smaller."""
        self.board = BoardView(style, assets, density)
        self.board.effects = self._effects = Effects()
        self.rect = self.board.rect
        self._painter = Painter()
        self._lettering = Lettering(self._painter)
        self._backdrop, self._camera, self._reader = Backdrop(), Camera(), Reader()
        self._banners = Banners(self._painter, self._lettering)
        self._xray, self._xray_panel = Xray(), XrayPanel(self._painter, self._lettering)
        self._timings: Mapping[str, float] | None = None
        """None while the X-ray is off."""
        self._period = self._idle_frames = 0
        self._looks: dict[int, Look] = {}
        self._laid_out_for: object = None
        self._layout: ScreenLayout
        self._panel: Panel
        self._baker, self._is_live = Baker(self.board, self._prepare), density is None
        self._hud_step = self._hud_edition = 0
        self._minimap: Minimap | None = None

    @property
    def time_scale(self) -> float:
        """What live play should multiply its speed by: below 1 for an instant after a near miss."""
        return 1 if self.style.reduce_effects else self._effects.time_scale

    def fit(self, rect: arcade.Rect) -> None:
        """Draw inside this rect, in window units."""
        self.rect = rect

    def show(self, picture: Picture) -> None:
        """Pictures may come in any order. Figures glide only between neighbouring steps."""
        board = self._board()
        board.show(picture)
        self._effects.show(board.motion, self.style, board.calm, board.scheme().theme.light.dark)
        self._reader.show(picture, self._effects.finder.chain)
        self._banners.show(picture, wait=self._effects.finder.defeat is not None)
        self._idle_frames = 0

    def xray(self, ghosts: Sequence[GhostDebug] | None, timings: Mapping[str, float] | None = None) -> None:
        """Show these searches, and microseconds a tick for each system, until told otherwise. None is off."""
        self._xray.ghosts, self._xray.routes_only = ghosts or (), False
        if ghosts is None:
            self._timings = None
            return
        self._looks = {each.id: each.look for each in self.board.picture.figures if each.kind == "ghost"}
        period = self.board.picture.step // _TIMINGS_STAY
        if self._timings is None or period != self._period:
            self._timings, self._period = timings or {}, period

    def sonar(self, ghosts: Sequence[GhostDebug]) -> None:
        """Show only these ghosts' routes, with no panel, until given none. The X-ray comes first."""
        if self._timings is None:
            self._xray.ghosts, self._xray.routes_only = ghosts, True

    def draw(self, blend: float = 1.0) -> None:
        """`blend` runs from the picture before, at 0, to the latest, at 1."""
        board, painter, effects = self._board(), self._painter, self._effects
        self._baker.wait()
        hurried, self.hurried = self.hurried, False
        if self.governor:
            is_playing = board.picture.stage is Stage.PLAYING
            self.quality = self.governor.frame(perf_counter()) if is_playing else self.governor.quality
        self._idle_frames += 1
        if self._idle_frames > _REWIND_FRAMES:
            effects.rewound = 0
        area, scheme = pixel_area(self.rect, board.density), board.scheme(blend)
        layout = self._lay_out(area, scheme)
        seen = self._camera.aim(board, layout, blend)

        # The HUD is listed first, so that a software renderer's threads do not slow that down.
        if self.hud_visible:
            if self._is_hud_due(hurried):
                self._hud_step, self._hud_edition = board.picture.step, self._hud_edition + 1
            painter.keep("hud", self._hud_edition, partial(self._paint_hud, layout, area, scheme, seen))
        if layout.panel:
            ghosts, timings = self._xray.ghosts, self._timings or {}
            self._xray_panel.paint(
                layout.panel, layout.unit, self.style, self.assets, ghosts, self._looks, timings
            )

        effects.steady, effects.own_seat = self.steady, self.own_seat
        board.opacity = 0.62 if layout.panel else 1
        effects.quality, effects.spotlight, effects.revealing = (
            self.quality,
            self.spotlight,
            bool(layout.panel),
        )
        layers = (self._xray,) if self._xray.ghosts else ()
        with painting(painter.ctx):
            if self.hud_visible:
                board.paint(blend, layers, partial(self._backdrop.draw, self._water(scheme, blend, hurried)))
            else:
                board.paint(blend, layers)
            painter.aim(area)
            painter.flush()
        if self._is_live:
            self._baker.start()

    def _is_hud_due(self, hurried: bool) -> bool:
        """In live play the HUD and the water take turns, and both sit out a hurried frame."""
        picture = self.board.picture
        may_wait = picture.stage is Stage.PLAYING and 0 < picture.step - self._hud_step <= _LONGEST_WAIT
        return not (may_wait and (hurried or (self._is_live and self._backdrop.is_due)))

    def _prepare(self) -> Iterator[object]:
        if self.hud_visible:
            yield from self._panel.prepare(self.board.picture.figures)
            yield from self._banners.prepare(self._layout.unit)
            yield from self._backdrop.prepare()

    def _board(self) -> BoardView:
        board = self.board
        board.style, board.assets, board.speed, board.themes = (
            self.style,
            self.assets,
            self.speed,
            self.themes,
        )
        return board

    def _water(self, scheme: Scheme, blend: float, hurried: bool) -> Water:
        board, picture = self.board, self.board.picture
        (width, height), (x, y) = picture.board.size, board.centre
        sunk = (y + picture.board.origin[1]) / 30 if self._layout.scrolls else 0
        for hero in board.motion.players[:1]:
            x, y = board.motion.place(hero, blend)
        eye = 2 * x / width - 1, 0 if picture.board.endless else 2 * y / height - 1
        quality = min(self.quality, Quality.LEAN) if board.calm or self.steady else self.quality
        brightness = 1.0
        if darkness := self._effects.darkness:  # even sunlit water must be dimmer than what the lamp lights
            brightness -= (1 - min(0.55, _DARK_WATER / max(1, *scheme.top[:3]))) * round(darkness, 1)
        seconds = board.motion.clock(blend) / TICKS_PER_SECOND
        return Water(scheme, seconds, quality, brightness, eye, sunk, hurried)

    def _paint_hud(self, layout: ScreenLayout, area: Area, scheme: Scheme, seen: Bounds | None) -> None:
        board, picture, unit = self.board, self.board.picture, layout.unit
        if self._minimap and seen and not self._effects.darkness:
            wall = scheme_of(scheme.theme, 1, self.style).wall_top
            self._minimap.paint(picture, wall, layout.board, seen)
        rewinding, hinting = self._effects.rewound > 2, is_hint(picture)
        accent = palette.mix(scheme.wall_top, palette.WHITE, 0.3)
        readings = self._reader.read(picture, self.best, accent, self.style, rewinding)
        self._panel.paint(readings, Caption(self.title, self.seed, self.unranked), hinting)
        if (picture.banner or picture.stage is not Stage.PLAYING) and not rewinding:
            spots = [] if hinting else [self._bounds_of(hero.tile, area) for hero in board.motion.players]
            self._banners.paint(picture, layout.board, self._panel.spare, unit, spots, board.calm)

    def _bounds_of(self, tile: tuple[int, int], area: Area) -> Bounds:
        """The room that a player on that tile needs, in the HUD's pixels."""
        left, bottom, size, _ = pixel_area(self.board.rect_of(tile), self.board.density)
        return Bounds(left - area[0], area[1] + area[3] - bottom - size, size, size).grown(1.8 * size)

    def _lay_out(self, area: Area, scheme: Scheme) -> ScreenLayout:
        maze, density, xray = self.board.picture.board, self.board.density, self._timings is not None
        size = maze.size[0] if maze.endless else maze.size
        wanted = (area, density, size, self.hud_visible, xray, self.style, self.assets, scheme.theme.sprites)
        if wanted != self._laid_out_for or self._painter.overgrown:
            left, bottom, width, height = area
            layout = self._layout = lay_out(maze, width, height, density, self.hud_visible, xray)
            room, spill = layout.board, 2 * layout.tile
            if not layout.scrolls:
                room = room.grown(spill)
            elif maze.endless:
                room = room._replace(left=room.left - spill, width=room.width + 2 * spill)
            place = (left + room.left, bottom + height - room.bottom, room.width, room.height)
            self.board.fit(arcade.LBWH(*(measure / density for measure in place)))
            self._painter.forget()
            sprites = Sprites(self._painter, self.style, self.assets, scheme.theme)
            self._panel = Panel(self._painter, self._lettering, layout, sprites)
            if self.hud_visible:
                self._painter.reserve(round(_HUD_ROWS * layout.unit))
            self._baker.restart()
            mapped = layout.scrolls and not maze.endless
            self._minimap = Minimap(self._painter, maze.size, layout.unit, self.style) if mapped else None
            self._laid_out_for = wanted
        return self._layout

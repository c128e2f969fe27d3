"""A theme's colours for one round, and the fade from one theme or round to the next."""

from collections.abc import Mapping
from pathlib import Path
from typing import Final, NamedTuple

from arcade.types import Color

from game.assets import Assets
from game.picture import Picture
from game.themes import Theme, find_theme
from game.ui.draw import palette
from game.ui.draw.style import Style

_FADE_STEPS: Final = 45
_FADE_STAGES: Final = 15
"""Each bakes the whole maze and the water again."""


class Scheme(NamedTuple):
    theme: Theme
    top: Color
    bottom: Color
    floor: Color
    glow: Color
    wall_top: Color
    wall_bottom: Color
    lamp: Color
    detail: float = 1
    """How much of the theme's scenery and texture shows. It dips to 0 halfway between two themes."""


def scheme_of(theme: Theme, round_number: int, style: Style) -> Scheme:
    water, pairs = theme.water, theme.walls.colours
    walls = [palette.wall_tint(name, style) for name in pairs[(round_number - 1) % len(pairs)]]
    top, bottom, floor, glow, lamp = (
        palette.colour(name, style)
        for name in (water.top, water.bottom, water.floor, water.glow, theme.light.lamp)
    )
    return Scheme(theme, top, bottom, floor, glow, walls[0], walls[1], lamp)


class SchemeFader:
    def __init__(self) -> None:
        self._wanted: object = None
        self._old = self._new = scheme_of(find_theme(""), 1, Style())
        self._began = self._step = 0

    def at(
        self, picture: Picture, clock: float, style: Style, themes: Mapping[str, Path], assets: Assets
    ) -> Scheme:
        """It fades only while pictures follow one another."""
        wanted = picture.theme, picture.round, style, themes, assets
        if wanted != self._wanted:
            new = scheme_of(find_theme(picture.theme, themes, assets), picture.round, style)
            self._old = self._new if self._wanted and follows(self._step, picture.step) else new
            self._wanted, self._new, self._began = wanted, new, picture.step
        self._step = picture.step
        old, new, share = self._old, self._new, (clock + 1 - self._began) / _FADE_STEPS
        if old is new or not 0 <= share < 1:
            self._old = new
            return new
        share = round(share * _FADE_STAGES) / _FADE_STAGES
        top, bottom, floor, glow, lamp = (
            palette.mix(getattr(old, name), getattr(new, name), share)
            for name in ("top", "bottom", "floor", "glow", "lamp")
        )
        upper = palette.blend_hues(old.wall_top, new.wall_top, share)
        lower = palette.blend_hues(old.wall_bottom, new.wall_bottom, share)
        detail = 1 if old.theme == new.theme else abs(2 * share - 1)
        return Scheme(
            (old if share < 0.5 else new).theme, top, bottom, floor, glow, upper, lower, lamp, detail
        )


def follows(drawn: int, step: int) -> bool:
    """Whether play has run on from the step last drawn, with no seek or rewind."""
    return 0 < step - drawn <= 16

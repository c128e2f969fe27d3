"""The water behind the menus."""

from game.themes import find_theme
from game.ui.draw.painter import painting
from game.ui.draw.quality import Governor, Quality
from game.ui.draw.sea.backdrop import Backdrop, Water
from game.ui.draw.sea.scheme import scheme_of
from game.ui.draw.style import Style

_BRIGHTNESS = 0.6
"""Dimmer than in play, so that small text can lie on it."""
_DETAIL = 0.8


class MenuBackdrop:
    def __init__(self) -> None:
        self.theme = ""
        """A zone's name."""
        self._backdrop, self._governor = Backdrop(), Governor()
        self._seconds = 0.0
        self._drawn = False
        self._style = Style()

    def update(self, seconds: float, style: Style) -> None:
        self._seconds, self._style = self._seconds + seconds, style
        self._governor.frame(self._seconds)

    def draw(self) -> None:
        """Fill the window."""
        quality = Quality.LEAN if self._style.reduce_effects else max(Quality.LEAN, self._governor.quality)
        detail = min(_DETAIL, round(self._seconds * 2, 1))
        if not self._drawn:  # the first frame need not wait for the scenery or the specks
            quality, detail, self._drawn = Quality.LEAN, 0, True
        scheme = scheme_of(find_theme(self.theme), 1, self._style)._replace(detail=detail)
        with painting(self._backdrop.ctx):
            self._backdrop.draw(Water(scheme, self._seconds, quality, _BRIGHTNESS))

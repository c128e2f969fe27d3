"""Shows pictures for a program that runs the game itself, in a window or as images."""

import os
import sys
from collections.abc import Sequence
from time import perf_counter, sleep
from typing import Final

from PIL import Image

from game.levels import Level
from game.levels.assets import assets_for
from game.mods import Registry
from game.picture import Picture
from game.ui.graphics import graphics

SIZE: Final = (800, 520)


class Viewer:
    def __init__(self, registry: Registry, levels: Sequence[Level], visible: bool) -> None:
        """One that is not `visible` also works on Linux with no display, through EGL."""
        if not visible and sys.platform == "linux" and not os.environ.get("DISPLAY"):
            os.environ["ARCADE_HEADLESS"] = "1"
        with graphics():
            import arcade

            from game.ui.draw.game_view import GameView
            from game.ui.draw.offscreen import Offscreen
            from game.ui.draw.style import Style

            # All viewers share one window, because what is drawn in one cannot be drawn in another.
            try:
                arcade.get_window()
            except RuntimeError:
                arcade.Window(*SIZE, "Mazechase", visible=False, antialiasing=False)
        self._window, self._visible, self._due = arcade.get_window(), visible, 0.0
        if visible:
            self._window.set_visible(True)
        self._view = GameView(Style(), assets_for(levels[0], registry.asset), density=None if visible else 1)
        self._view.themes, self._view.title = registry.themes, levels[0].name
        self._view.fit(arcade.LBWH(0, 0, *SIZE))
        self._offscreen = Offscreen(SIZE)

    def image(self, picture: Picture) -> Image.Image:
        self._view.show(picture)
        return self._offscreen.draw(self._view, 1)

    def show(self, picture: Picture, seconds: float) -> None:
        """No sooner than this long after the last. Once the user has closed the window, it does nothing."""
        window = self._window
        if window.context is None:
            return
        sleep(max(0.0, self._due - perf_counter()))
        self._due = perf_counter() + seconds
        self._view.show(picture)
        window.clear()
        self._view.draw(1)
        window.flip()
        window.dispatch_events()

    def close(self) -> None:
        if self._visible and self._window.context is not None:
            self._window.set_visible(False)

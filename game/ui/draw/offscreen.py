"""Draws a game into an image. It needs an open window, which may be hidden."""

import arcade
from PIL import Image

from game.ui.draw import palette
from game.ui.draw.game_view import GameView


class Offscreen:
    def __init__(self, size: tuple[int, int]) -> None:
        ctx = arcade.get_window().ctx
        self.size, self._canvas = size, ctx.framebuffer(color_attachments=[ctx.texture(size)])

    def draw(self, view: GameView, blend: float) -> Image.Image:
        with self._canvas.activate():
            self._canvas.clear(color=palette.BACKGROUND)
            view.draw(blend)
        return Image.frombytes("RGB", self.size, self._canvas.read(components=4), "raw", "RGBX", 0, -1)

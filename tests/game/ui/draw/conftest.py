"""Drawing tests import Arcade as they are collected, which needs no display but would look for speakers."""

import os

import pytest

os.environ["ARCADE_SOUND_BACKENDS"] = "silent"


@pytest.fixture
def shoot(window):
    """Draws a view, fitted to that many pixels, and returns the image."""
    import arcade
    from PIL import Image

    from game.ui.draw.palette import BACKGROUND

    window.switch_to()
    arcade.set_window(window)

    def shoot(view, size=(400, 300), blend=1.0, rect=None):
        canvas = window.ctx.framebuffer(color_attachments=[window.ctx.texture(size)])
        view.fit(rect or arcade.LBWH(0, 0, *size))
        with canvas.activate():
            canvas.clear(color=BACKGROUND)
            view.draw(blend)
        image = Image.frombytes("RGB", size, canvas.read(), "raw", "RGB", 0, -1)
        window.ctx.gc()
        return image

    return shoot

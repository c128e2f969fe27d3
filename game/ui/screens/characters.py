"""The hero and the ghosts, as the menus show them."""

from collections.abc import Sequence
from typing import Final

from components import Look
from game.ui.draw import texture
from game.ui.widgets import Box
from game.ui.window import GameWindow

HERO: Final = Look("player", "yellow")
GHOSTS: Final = (
    Look("chaser", "red"),
    Look("ambusher", "pink"),
    Look("flanker", "cyan"),
    Look("drifter", "orange"),
)


def paint_looks(window: GameWindow, looks: Sequence[Look], box: Box) -> None:
    """In a row across `box`, and as tall as it is."""
    canvas = window.page_canvas
    for look, column in zip(looks, box.columns(len(looks), 0), strict=True):
        picture = texture(look, round(box.height * canvas.scale), window.look)
        canvas.image(picture, column.centred(box.height, box.height))

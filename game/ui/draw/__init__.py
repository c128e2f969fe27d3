"""Turns `Picture`s into pixels. Nothing here changes the game.

`GameView` shows a game: a `BoardView` in the `sea`, with the `hud`, `effects` and `xray` round and over it.
A `BoardView` is a `tilemap` of walls and dots with `figures` on top, which `interpolation` moves between
ticks. They draw through a `painter` or a `shader` (both use `gpu`),
from the Pillow drawings in `art`, which the `baker` makes at their size on screen.
`gif` and `preview` make images to keep; `palette`, `text` and `style` are shared with every screen.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Final

from game.ui.draw.art.looks import Assets, icon, texture
from game.ui.draw.style import Style

_LATE: Final = {"BoardView": "board_view", "GameView": "game_view", "thumbnail": "preview"}
"""Imported from these modules on first use, so that the title screen need not wait for them."""

if TYPE_CHECKING:
    from game.ui.draw.board_view import BoardView
    from game.ui.draw.game_view import GameView
    from game.ui.draw.preview import thumbnail
else:

    def __getattr__(name: str) -> object:
        if name not in _LATE:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_LATE[name]}"), name)


__all__ = ["Assets", "BoardView", "GameView", "Style", "icon", "texture", "thumbnail"]

"""Turns `Picture`s into pixels. Nothing here changes the game.

`GameView` shows a game: a `BoardView` in the `sea`, with the `hud`, `effects` and `xray` round and over it.
A `BoardView` is a `tilemap` of walls and dots with `figures` on top, which `interpolation` moves between
ticks. They draw through a `painter`, from the Pillow drawings in `art`, baked at their size on screen.
`gif` and `preview` make images to keep; `palette`, `text` and `style` are shared with every screen.
"""

from game.ui.draw.art.looks import Assets, icon, texture
from game.ui.draw.board_view import BoardView
from game.ui.draw.game_view import GameView
from game.ui.draw.preview import thumbnail
from game.ui.draw.style import Style

__all__ = ["Assets", "BoardView", "GameView", "Style", "icon", "texture", "thumbnail"]

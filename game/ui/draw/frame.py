"""What the layers of a board need to know about the frame being drawn."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Protocol

from game.assets import Assets
from game.picture import Figure, Picture
from game.ui.draw.painter import Bounds, Painter
from game.ui.draw.sea.light import Lighting
from game.ui.draw.sea.scheme import Scheme
from game.ui.draw.sprites import Sprites
from game.ui.draw.style import Style
from game.ui.draw.text.lettering import Lettering


@dataclass(slots=True)
class Frame:
    """Positions are pixels from the board's top left corner."""

    picture: Picture
    painter: Painter
    lettering: Lettering
    style: Style
    assets: Assets
    sprites: Sprites
    scheme: Scheme
    tile: float
    """Pixels along a tile's side."""
    view: Bounds
    """The part of the board that can be seen."""
    columns: range
    rows: range
    clock: float
    seconds: float
    """The clock for whatever drifts. It stands still when all must be calm."""
    calm: bool
    """Nothing may flash or pulse, and there are no particles."""
    placed: list[tuple[Figure, float, float]]
    """The figures in view, and where they are in tiles."""
    lighting: Lighting

    def seen(self, x: float, y: float) -> float:
        """How visible something on that tile is, from 0 to 1."""
        return self.lighting.seen(x, y, self.picture.board.terrain) if self.lighting.darkness else 1

    def place_of(self, id: int) -> tuple[float, float] | None:
        """In tiles, if that figure is in view."""
        for figure, x, y in self.placed:
            if figure.id == id:
                return x, y
        return None

    def at(self, x: float, y: float) -> tuple[float, float]:
        """The middle of a tile."""
        return (x + 0.5) * self.tile, (y + 0.5) * self.tile

    def pixels(self, tiles: float) -> int:
        """A size at which to bake, odd or even as the tile is, so that it can be centred on one."""
        return _pixels(tiles, self.tile)


@lru_cache(maxsize=64)
def _pixels(tiles: float, tile: float) -> int:
    spare = round(tile) % 2
    return max(2, 2 * round((tiles * tile - spare) / 2) + spare)


class BoardLayer(Protocol):
    """Something more to draw on a board."""

    def under(self, frame: Frame) -> None:
        """Paint on the maze, below the figures."""

    def over(self, frame: Frame) -> None:
        """Paint above the figures."""

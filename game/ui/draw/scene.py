"""What the layers of a board need to know about the frame being drawn."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Protocol

from game.picture import Figure, Picture
from game.ui.draw.art.looks import Assets
from game.ui.draw.lettering import Lettering
from game.ui.draw.painter import Box, Painter
from game.ui.draw.style import Style


@dataclass(slots=True)
class Scene:
    """Positions are pixels from the board's top left corner."""

    picture: Picture
    painter: Painter
    lettering: Lettering
    style: Style
    assets: Assets
    tile: float
    """Pixels along a tile's side."""
    view: Box
    """The part of the board that can be seen."""
    columns: range
    rows: range
    clock: float
    calm: bool
    """Nothing may flash or pulse, and there are no particles."""
    placed: list[tuple[Figure, float, float]] = field(default_factory=list)
    """The figures in view, and where they are in tiles."""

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


class Layer(Protocol):
    """Something more to draw on a board."""

    def under(self, scene: Scene) -> None:
        """Paint on the maze, below the figures."""

    def over(self, scene: Scene) -> None:
        """Paint above the figures."""

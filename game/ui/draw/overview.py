"""A board at one pixel to a tile: for the minimap, and wherever tiles are too small for their artwork."""

from itertools import groupby

from arcade.types import Color
from PIL import Image

from game.picture import Board, Item
from game.ui.draw import palette
from game.ui.draw.art.looks import colour_of
from game.ui.draw.painter import Bounds, Painter
from game.ui.draw.style import Style


def _row(terrain: str, items: tuple[Item, ...], wall: Color, style: Style) -> bytes:
    """RGBA pixels."""
    ground = {
        "#": bytes(palette.mix(palette.BACKGROUND, wall, 0.45)),
        "-": bytes(palette.DOOR),
        "?": bytes(palette.BORDER),
        " ": bytes(palette.BACKGROUND),
    }
    pixels = list(map(ground.__getitem__, terrain))
    last, pixel = None, b""
    for item in items:
        look = item.look
        if look is not last and look != last:
            strength = 0.45 if look.shape == "dot" else 1
            pixel = bytes(palette.mix(palette.BACKGROUND, colour_of(look, style), strength))
            last = look
        pixels[item.x] = pixel
    return b"".join(pixels)


def overview_image(board: Board, wall: Color, style: Style, rows: slice = slice(None)) -> Image.Image:
    lines = [_row(*row, wall, style) for row in zip(board.terrain[rows], board.items[rows], strict=True)]
    return Image.frombytes("RGBA", (board.size[0], len(lines)), b"".join(lines))


class Overview:
    """Keeps that image on a painter's atlas, shrunk to `pixels` if they are fewer than the tiles."""

    def __init__(
        self, painter: Painter, size: tuple[int, int], pixels: tuple[int, int], style: Style
    ) -> None:
        self._painter, self._style = painter, style
        self._image = Image.new("RGB", size)
        self._size = max(1, min(size[0], pixels[0])), max(1, min(size[1], pixels[1]))
        self._patch = painter.add(Image.new("RGBA", self._size))
        self._seen: tuple[Board, Color] | None = None
        self._stale: set[int] = set()

    def paint(self, board: Board, wall: Color, box: Bounds, budget: int | None = None) -> None:
        """With a `budget`, only about that many tiles are redrawn in each call."""
        width, height = board.size
        if self._seen is None or self._seen[1] != wall:
            self._stale.update(range(height))
        elif (old := self._seen[0]) is not board:
            for y, (items, terrain) in enumerate(zip(board.items, board.terrain, strict=True)):
                if items is not old.items[y] or terrain != old.terrain[y]:
                    self._stale.add(y)
        self._seen = board, wall
        due = sorted(self._stale)[: budget and max(1, budget // width)]
        self._stale.difference_update(due)
        for _, run in groupby(enumerate(due), lambda pair: pair[1] - pair[0]):
            rows = [y for _, y in run]
            self._redraw(board, wall, rows[0], rows[-1] + 1)
        self._painter.stretch(self._patch, box)

    def _redraw(self, board: Board, wall: Color, first: int, end: int) -> None:
        self._image.paste(overview_image(board, wall, self._style, slice(first, end)), (0, first))
        width, height = self._size
        columns, rows = self._image.size
        top, bottom = max(0, first * height // rows - 1), min(height, end * height // rows + 2)
        band = (0, top * rows / height, columns, bottom * rows / height)
        shrunk = self._image.resize((width, bottom - top), Image.Resampling.BILINEAR, band)
        self._painter.overwrite(shrunk.convert("RGBA"), self._patch.left, self._patch.top + top)

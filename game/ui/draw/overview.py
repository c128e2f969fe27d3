"""A board at one pixel to a tile: for the minimap, and wherever tiles are too small for their artwork."""

from arcade.types import Color
from PIL import Image

from game.picture import Board, Item
from game.ui.draw import palette
from game.ui.draw.art.looks import colour_of
from game.ui.draw.painter import Box, Painter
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
    """Keeps that image on a painter's sheet, shrunk to `pixels` if they are fewer than the tiles."""

    def __init__(
        self, painter: Painter, size: tuple[int, int], pixels: tuple[int, int], style: Style
    ) -> None:
        self._painter, self._style = painter, style
        self._image = Image.new("RGB", size)
        self._size = max(1, min(size[0], pixels[0])), max(1, min(size[1], pixels[1]))
        self._patch = painter.add(Image.new("RGBA", self._size))
        self._seen: tuple[Board, Color] | None = None

    def paint(self, board: Board, wall: Color, box: Box) -> None:
        if self._seen is None or self._seen[1] != wall:
            self._redraw(board, wall, 0, len(board.terrain))
        elif (old := self._seen[0]) is not board:
            for y, items in enumerate(board.items):
                if (items is not old.items[y] and items != old.items[y]) or board.terrain[y] != old.terrain[
                    y
                ]:
                    self._redraw(board, wall, y, y + 1)
        self._seen = board, wall
        self._painter.stretch(self._patch, box)

    def _redraw(self, board: Board, wall: Color, first: int, end: int) -> None:
        self._image.paste(overview_image(board, wall, self._style, slice(first, end)), (0, first))
        width, height = self._size
        columns, rows = self._image.size
        top, bottom = max(0, first * height // rows - 1), min(height, end * height // rows + 2)
        band = (0, top * rows / height, columns, bottom * rows / height)
        shrunk = self._image.resize((width, bottom - top), Image.Resampling.BILINEAR, band)
        self._painter.overwrite(shrunk.convert("RGBA"), self._patch.left, self._patch.top + top)

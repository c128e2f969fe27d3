"""A level's preview as a plain image. It needs no window."""

from functools import cache, partial
from math import ceil
from typing import Final

from PIL import Image

from components import TILE
from game.picture import Picture
from game.themes import find_theme
from game.ui.draw import palette
from game.ui.draw.art import looks, marks, walls
from game.ui.draw.overview import overview_image
from game.ui.draw.placement import DETAILED
from game.ui.draw.sea.scheme import Scheme, scheme_of
from game.ui.draw.style import Style
from game.ui.draw.tile_rows import around, doors_in

_FEW_TILES: Final = 2500


def thumbnail(
    picture: Picture, width: int, height: int, style: Style, assets: looks.Assets = looks.no_assets
) -> Image.Image:
    """An RGBA image of exactly that size: the board in the middle, as large as fits, and clear margins."""
    columns, rows = picture.board.size
    tile = min(width / columns, height / rows, max(width, height) / 8)
    detailed = tile >= DETAILED or columns * rows <= _FEW_TILES
    board = (
        _detailed(picture, max(6, ceil(tile)), style, assets) if detailed else _plain(picture, style, assets)
    )
    size = max(1, round(columns * tile)), max(1, round(rows * tile))
    method = Image.Resampling.LANCZOS if detailed else Image.Resampling.HAMMING
    framed = Image.new("RGBA", (max(1, width), max(1, height)))
    framed.paste(board.resize(size, method), ((width - size[0]) // 2, (height - size[1]) // 2))
    return framed


def _scheme(picture: Picture, style: Style, assets: looks.Assets) -> Scheme:
    return scheme_of(find_theme(picture.theme, assets=assets), picture.round, style)


def _plain(picture: Picture, style: Style, assets: looks.Assets) -> Image.Image:
    image = overview_image(picture.board, _scheme(picture, style, assets).wall_top, style)
    for figure in reversed(picture.figures):
        x, y = round(figure.x / TILE), round(figure.y / TILE)
        image.paste(palette.colour(figure.look.colour, style), (x, y, x + 1, y + 1))
    return image


def _detailed(picture: Picture, tile: int, style: Style, assets: looks.Assets) -> Image.Image:
    board, scheme = picture.board, _scheme(picture, style, assets)
    image = Image.new("RGB", (board.size[0] * tile, board.size[1] * tile), scheme.floor[:3])
    wall = cache(partial(walls.coloured_wall, tile))
    sprite = cache(partial(looks.image, style=style, assets=assets))
    door, hatch = cache(partial(marks.door, tile)), marks.hatch(tile)

    def put(part: Image.Image, x: float, y: float) -> None:
        inset = (tile - part.width) // 2
        image.paste(part, (round(x * tile) + inset, round(y * tile) + inset), part)

    for y, row in enumerate(board.terrain):
        terrain = around(board.terrain, y)
        colour = palette.blend_hues(scheme.wall_top, scheme.wall_bottom, y * 10 // board.size[1] / 9)
        for x, bits in enumerate(walls.neighbourhoods(*terrain)):
            if row[x] in "#?":
                put(wall(bits, colour) if row[x] == "#" else hatch, x, y)
        for x, upright in doors_in(*terrain):
            put(door(upright), x, y)
        for item in board.items[y]:
            put(sprite(item.look, tile), item.x, y)
    for figure in reversed(picture.figures):
        put(sprite(figure.look, round(tile * 1.6)), figure.x / TILE, figure.y / TILE)
    return image

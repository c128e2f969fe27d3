"""The editor's small pictures: white icons for its buttons, and each brush as the game draws it."""

from functools import lru_cache
from typing import Final

import arcade
from PIL import Image

from components import Look
from game.editor.brushes import look_of
from game.levels import Entry
from game.ui.draw import Assets, Style, palette
from game.ui.draw.art import looks, marks, walls
from game.ui.draw.art.looks import texture_of
from game.ui.draw.art.pen import Path, Pen, arc, box, mirrored, moved, oval, path, turned
from resources import Catalog


def _closed(points: Path) -> Path:
    return [*points, points[0]]


def _spots(radius: float, *numbers: float) -> list[Path]:
    return [oval(x, y, radius) for x, y in path(*numbers)]


_FRAME: Final = _closed(box(-0.75, -0.75, 0.75, 0.75, 0.2))
_LENS: Final = [oval(-0.15, -0.15, 0.62), path(0.33, 0.33, 0.8, 0.8)]
_UNDO: Final = [
    [(-0.7, -0.3), *arc(0.25, 0.2, 0.5, 0.5, -90, 90), (-0.3, 0.7)],
    path(-0.35, -0.7, -0.75, -0.3, -0.35, 0.1),
]
_CORNER: Final = path(-0.75, -0.45, -0.75, -0.75, -0.45, -0.75)
_FLIP: Final = [
    path(-0.8, 0, 0.8, 0),
    path(-0.4, -0.4, -0.85, 0, -0.4, 0.4),
    path(0.4, -0.4, 0.85, 0, 0.4, 0.4),
]
_DISK: Final = [
    _closed(path(-0.75, -0.75, 0.4, -0.75, 0.75, -0.4, 0.75, 0.75, -0.75, 0.75)),
    path(-0.35, -0.7, -0.35, -0.3, 0.2, -0.3),
]

# name: (lines, solid shapes)
_ICONS: Final[dict[str, tuple[list[Path], list[Path]]]] = {
    "pen": (
        [
            turned(_closed(path(-0.25, -0.9, 0.25, -0.9, 0.25, 0.5, 0, 1.05, -0.25, 0.5)), 45),
            turned(path(-0.25, -0.5, 0.25, -0.5), 45),
        ],
        [],
    ),
    "eraser": (
        [turned(_closed(box(-0.4, -0.8, 0.4, 0.7, 0.14)), 45), path(0, 0.8, 0.8, 0.8)],
        [turned(box(-0.4, 0.1, 0.4, 0.7, 0.1), 45)],
    ),
    "line": ([path(-0.65, 0.65, 0.65, -0.65)], _spots(0.25, -0.65, 0.65, 0.65, -0.65)),
    "rectangle": ([_closed(box(-0.8, -0.6, 0.8, 0.6, 0.08))], []),
    "fill": (
        [path(-0.4, -0.85, 0.5, 0.05, -0.15, 0.7, -0.8, 0.05, -0.15, -0.6)],
        [path(-0.8, 0.05, 0.5, 0.05, -0.15, 0.7), [(0.72, 0.2), *arc(0.72, 0.66, 0.22, 0.22, -30, 210)]],
    ),
    "pick": (
        [
            turned(path(-0.18, -0.3, -0.18, 0.7, 0, 1.05, 0.18, 0.7, 0.18, -0.3), 45),
            turned(path(-0.42, -0.3, 0.42, -0.3), 45),
        ],
        [turned(box(-0.28, -1.12, 0.28, -0.3, 0.26), 45)],
    ),
    "select": (
        [
            turned(line, angle)
            for angle in range(0, 360, 90)
            for line in (_CORNER, path(-0.1, -0.75, 0.1, -0.75))
        ],
        [],
    ),
    "cut": (
        [
            path(-0.5, -0.85, 0.3, 0.35),
            path(0.5, -0.85, -0.3, 0.35),
            oval(-0.48, 0.58, 0.28),
            oval(0.48, 0.58, 0.28),
        ],
        [],
    ),
    "copy": ([_closed(box(-0.3, -0.3, 0.8, 0.8, 0.14)), path(-0.8, 0.3, -0.8, -0.8, 0.3, -0.8)], []),
    "paste": ([_closed(box(-0.65, -0.65, 0.65, 0.85, 0.14))], [box(-0.35, -0.95, 0.35, -0.35, 0.12)]),
    "flip": (_FLIP, []),
    "upend": ([turned(line, 90) for line in _FLIP], []),
    "rotate": (
        [arc(0, 0.2, 0.65, 0.65, 90, 290), path(0, -0.85, 0.4, -0.42, -0.02, -0.05)],
        [box(0.3, 0.3, 0.85, 0.85, 0.08)],
    ),
    "pack": (
        [
            _closed(path(0, -0.8, 0.85, -0.35, 0, 0.1, -0.85, -0.35)),
            *(path(-0.85, y, 0, y + 0.45, 0.85, y) for y in (0.03, 0.4)),
        ],
        [],
    ),
    "mirror": (
        [path(0, -0.85, 0, 0.85), _closed(path(0.35, -0.5, 0.85, 0.55, 0.35, 0.55))],
        [path(-0.28, -0.75, -0.95, 0.63, -0.28, 0.63)],
    ),
    "dots": ([], [oval(x, y, 0.17) for x in (-0.62, 0, 0.62) for y in (-0.62, 0, 0.62)]),
    "resize": (
        [
            path(-0.7, 0.7, 0.7, -0.7),
            path(0.1, -0.75, 0.75, -0.75, 0.75, -0.1),
            path(-0.1, 0.75, -0.75, 0.75, -0.75, 0.1),
        ],
        [],
    ),
    "rules": ([path(-0.8, y, 0.8, y) for y in (-0.6, 0, 0.6)], _spots(0.24, -0.35, -0.6, 0.4, 0, -0.15, 0.6)),
    "reload": ([arc(0, 0, 0.7, 0.7, 25, 325), path(0.72, -0.8, 0.72, -0.27, 0.2, -0.27)], []),
    "eye": ([arc(0, 0.5, 1, 1.05, 209, 331), arc(0, -0.5, 1, 1.05, 29, 151)], _spots(0.28, 0, 0)),
    "die": ([_FRAME], _spots(0.15, -0.35, -0.35, 0, 0, 0.35, 0.35)),
    "tick": ([path(-0.7, 0.05, -0.22, 0.55, 0.72, -0.55)], []),
    "warning": (
        [_closed(path(0, -0.8, 0.88, 0.72, -0.88, 0.72)), path(0, -0.2, 0, 0.15)],
        _spots(0.1, 0, 0.43),
    ),
    "zoom in": ([*_LENS, path(-0.42, -0.15, 0.12, -0.15), path(-0.15, -0.42, -0.15, 0.12)], []),
    "zoom out": ([*_LENS, path(-0.42, -0.15, 0.12, -0.15)], []),
    "fit": ([turned(path(-0.75, -0.3, -0.75, -0.75, -0.3, -0.75), angle) for angle in range(0, 360, 90)], []),
    "back": ([path(0.3, -0.65, -0.35, 0, 0.3, 0.65)], []),
    "new": (
        [
            _closed(path(-0.6, -0.82, 0.15, -0.82, 0.62, -0.35, 0.62, 0.82, -0.6, 0.82)),
            path(-0.25, 0.15, 0.25, 0.15),
            path(0, -0.1, 0, 0.4),
        ],
        [],
    ),
    "open": ([_closed(path(-0.82, -0.65, -0.25, -0.65, 0, -0.35, 0.82, -0.35, 0.82, 0.68, -0.82, 0.68))], []),
    "save": (_DISK, _spots(0.24, 0, 0.25)),
    "save as": (_DISK, _spots(0.11, -0.36, 0.3, 0, 0.3, 0.36, 0.3)),
    "undo": (_UNDO, []),
    "redo": ([mirrored(line) for line in _UNDO], []),
    "help": ([[*arc(0, -0.38, 0.42, 0.42, 185, 420), (0, 0.25)]], _spots(0.14, 0, 0.72)),
    "play": ([], [moved(path(-0.6, -0.8, 0.75, 0, -0.6, 0.8), 0.05, 0)]),
}


@lru_cache(maxsize=96)
def icon(name: str, pixels: int) -> arcade.Texture:
    pen, (lines, solids) = Pen(max(1, pixels)), _ICONS[name]
    for line in lines:
        pen.line(line, 0.17, palette.WHITE)
    for solid in solids:
        pen.fill(solid, palette.WHITE)
    return texture_of(pen.finish())


def brush_texture(
    brush: Entry, pixels: int, style: Style, registry: Catalog, assets: Assets
) -> arcade.Texture:
    return _texture(look_of(brush, registry) or brush.prefab, max(4, pixels), style, assets)


@lru_cache(maxsize=128)
def _texture(what: Look | str, pixels: int, style: Style, assets: Assets) -> arcade.Texture:
    return texture_of(
        looks.image(what, pixels, style, assets) if isinstance(what, Look) else _terrain(what, pixels, style)
    )


def _terrain(name: str, pixels: int, style: Style) -> Image.Image:
    if name == "door":
        return marks.door(pixels, False)
    if name == "floor":
        pen = Pen(pixels)
        pen.fill(box(-0.8, -0.8, 0.8, 0.8, 0.16), palette.BORDER)
        pen.fill(box(-0.74, -0.74, 0.74, 0.74, 0.12), palette.BACKGROUND)
        return pen.finish()
    half, image = pixels // 2, Image.new("RGBA", (pixels, pixels))
    for y, rows in enumerate((("    ", " ## ", " ## "), (" ## ", " ## ", "    "))):
        for x, bits in enumerate(list(walls.neighbourhoods(*rows))[1:3]):
            tile = (
                walls.coloured_wall(half, bits, palette.wall_colour(1, style))
                if name == "wall"
                else marks.hatch(half)
            )
            image.paste(tile, (x * half, y * half))
    if name == "random":
        image.alpha_composite(icon("help", half).image, (half // 2, half // 2))
    return image

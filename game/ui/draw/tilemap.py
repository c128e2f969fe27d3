"""The still part of a board, drawn as one rectangle however large it is.

A texture with a texel for each tile says where on the painter's sheet that tile's picture is, and a shader
looks it up. Changing a tile rewrites a row of that texture, and only rows in view are ever worked out.
"""

from array import array
from collections.abc import Iterator
from functools import cache
from typing import Final, NamedTuple

import arcade
from arcade.gl import Program
from arcade.types import Color

from components import Look
from game.picture import Board, Item
from game.ui.draw.art import looks, marks, walls
from game.ui.draw.painter import Box, Painter
from game.ui.draw.style import Style

_CROWD: Final = 24
"""A row with more items than this, dots apart, has them in the map, where they are small and still."""
_TINTED: Final = 1 << 15

_VERTEX: Final = """#version 330
uniform vec4 view;  // the board's top left corner, and the size of the area
out vec2 at;
void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4((corner * 2.0 - 1.0) * vec2(1, -1), 0, 1);
    at = corner * view.zw - view.xy;
}
"""
_FRAGMENT: Final = """#version 330
uniform sampler2D sheet;
uniform usampler2D map;
uniform float tile;
uniform vec4 tint;
in vec2 at;
out vec4 pixel;
void main() {
    vec2 cell = floor(at / tile);
    uint code = texelFetch(map, ivec2(cell), 0).r;
    vec4 found = texelFetch(sheet, ivec2(code & 32767u, code >> 16) + ivec2(at - cell * tile), 0);
    vec4 wall = vec4(mix(tint.rgb * found.r, vec3(1), found.g), found.r);
    pixel = ((code & 32768u) == 0u ? found : wall) * tint.a;
}
"""


@cache
def _program(ctx: arcade.ArcadeContext) -> Program:
    program = ctx.program(vertex_shader=_VERTEX, fragment_shader=_FRAGMENT)
    program["map"] = 1
    return program


class _Row(NamedTuple):
    terrain: tuple[str, str, str]
    """With the rows above and below, which shape its walls."""
    ground: "array[int]"
    doors: list[tuple[int, bool]]
    items: tuple[Item, ...] | None = None
    loose: tuple[Item, ...] = ()


def around(terrain: tuple[str, ...], y: int) -> tuple[str, str, str]:
    return terrain[y - 1] if y else "", terrain[y], terrain[y + 1] if y + 1 < len(terrain) else ""


def doors_in(above: str, row: str, below: str) -> list[tuple[int, bool]]:
    """The column of each door in `row`, and whether it stands upright between walls above and below."""

    def upright(x: int) -> bool:
        beside, over = row[x - 1 : x] + row[x + 1 : x + 2], above[x : x + 1] + below[x : x + 1]
        return over.count(" ") < beside.count(" ")

    return [(x, upright(x)) for x, kind in enumerate(row) if kind == "-"] if "-" in row else []


class TileMap:
    """For one size of board and of tile, and one edition of the painter's sheet."""

    def __init__(
        self, painter: Painter, size: tuple[int, int], tile: int, style: Style, assets: looks.Assets
    ) -> None:
        self._painter, self._tile, self._style, self._assets = painter, tile, style, assets
        ctx = painter.ctx
        self._map = ctx.texture(size, components=1, dtype="u4", filter=(ctx.NEAREST, ctx.NEAREST))
        self._geometry = ctx.geometry()
        self._rows: dict[int, _Row] = {}
        self._walls: dict[int, int] = {}
        self._floor = _code(painter.patch(marks.nothing, tile))
        self._seen: tuple[Board, range] | None = None
        self.loose: list[tuple[int, Item]] = []
        """The items in view that the map leaves to be drawn as sprites, each with its row."""
        self.doors: list[tuple[int, int, bool]] = []

    def update(self, board: Board, rows: range) -> None:
        """Bring these rows up to date."""
        if self._seen and self._seen[0] is board and self._seen[1] == rows:
            return
        settled = self._seen[1] if self._seen and self._seen[0].terrain is board.terrain else range(0)
        self._seen = board, rows
        self.loose, self.doors = [], []
        for y in rows:
            row = self._rows.get(y)
            if row is None or (y not in settled and row.terrain != around(board.terrain, y)):
                row = self._lay_ground(around(board.terrain, y))
            if row.items is not board.items[y]:
                row = self._rows[y] = self._lay_items(row, board.items[y], y)
            if row.loose:
                self.loose += [(y, item) for item in row.loose]
            if row.doors:
                self.doors += [(x, y, upright) for x, upright in row.doors]

    def prepare(self) -> Iterator[None]:
        """Bake, one at a time, the walls that a later maze may need."""
        for bits in walls.NEIGHBOURHOODS:
            self._wall(bits)
            yield

    def draw(self, origin: tuple[float, float], area: tuple[int, int], tint: Color) -> None:
        """Fill the painter's clip, which must lie within the board. The tint's alpha fades everything."""
        program = _program(self._painter.ctx)
        program["view"] = (*origin, *area)
        program["tile"] = self._tile
        program["tint"] = tint.normalized
        self._map.use(1)
        self._painter.sheet.use(0)
        self._geometry.render(program, vertices=3)

    def _wall(self, bits: int) -> int:
        if bits not in self._walls:
            self._walls[bits] = _code(self._painter.patch(walls.wall, self._tile, bits)) | _TINTED
        return self._walls[bits]

    def _lay_ground(self, terrain: tuple[str, str, str]) -> _Row:
        row, floor, known = terrain[1], self._floor, self._walls
        hatch = _code(self._painter.patch(marks.hatch, self._tile)) if "?" in row else floor
        ground = array(
            "I",
            [
                (known.get(bits) or self._wall(bits)) if kind == "#" else hatch if kind == "?" else floor
                for kind, bits in zip(row, walls.neighbourhoods(*terrain), strict=True)
            ],
        )
        doors = doors_in(*terrain)
        if len(doors) > _CROWD:
            for x, upright in doors:
                ground[x] = _code(self._painter.patch(marks.door, self._tile, upright))
            doors = []
        return _Row(terrain, ground, doors)

    def _lay_items(self, row: _Row, items: tuple[Item, ...], y: int) -> _Row:
        cells, floor, loose = row.ground[:], self._floor, []
        crowded = len([item for item in items if item.look.shape != "dot"]) > _CROWD
        last: Look | None = None
        code = floor
        for item in items:
            x, look = item.x, item.look
            if crowded or (look.shape == "dot" and cells[x] == floor):
                if look is not last and look != last:
                    patch = self._painter.patch(looks.image, look, self._tile, self._style, self._assets)
                    last, code = look, _code(patch)
                cells[x] = code
            else:
                loose.append(item)
        self._map.write(cells.tobytes(), viewport=(0, y, len(cells), 1))
        return row._replace(items=items, loose=tuple(loose))


def _code(patch: Box) -> int:
    return int(patch.left) | int(patch.top) << 16

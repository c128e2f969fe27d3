"""Makes a `CellGrid` of a Tiled map. A cell is a tile's class, its layer's name, or else its number.

`pytiled_parser` decodes the layers. Its `parse_map` is not used, because that opens any path that the map
names, and fails when a tileset is missing.
"""

import base64
import json
import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, Final, NamedTuple
from xml.etree import ElementTree

from pytiled_parser import OrderedPair, TileLayer
from pytiled_parser.parsers.json.layer import parse as parse_layer

from components import Tile
from game.errors import LevelError
from game.files import decode_text
from game.levels.folders import find_file
from game.levels.importing.grid import BLANK, MAX_KINDS, CellGrid
from game.levels.importing.guessing import named
from game.levels.model import MAX_SIZE
from game.levels.read import check_size
from resources import Catalog

_NUMBER: Final = 0x0FFFFFFF
"""The other bits say how a tile is flipped."""
_MOST_TILES: Final = 8 * MAX_SIZE * MAX_SIZE
"""In all layers."""
_MOST_TILESETS: Final = 64
_MALFORMED: Final = (
    ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError, zlib.error, EOFError,
    OSError, ElementTree.ParseError,
)  # fmt: skip

Table = dict[str, Any]
"""Part of a map, as Tiled's JSON has it."""


class _TileNumbers(NamedTuple):
    name: str
    is_visible: bool
    numbers: dict[Tile, int]


def read_tiled(text: str, source: str, folder: Path | None, registry: Catalog) -> CellGrid:
    """`folder` is where to look for tilesets."""
    try:
        return _grid(_table(text), source, folder, registry)
    except _MALFORMED as error:
        why = f"it has no {error}" if isinstance(error, KeyError) else str(error)[:200]
        if isinstance(error, TypeError | AttributeError | ArithmeticError) or re.search(r"int\(|float", why):
            why = "a value in it is of the wrong kind"
        raise LevelError(f"{source}: this Tiled map cannot be read: {why}") from error


def _grid(map_: Table, source: str, folder: Path | None, registry: Catalog) -> CellGrid:
    if map_.get("orientation", "orthogonal") not in ("orthogonal", "isometric"):
        raise LevelError(f"{source}: this Tiled map is {map_['orientation']}, and a maze needs square tiles")
    raw = list(_flattened(map_["layers"]))
    tiled = [each for each in raw if each["type"] == "tilelayer"]
    parts = [part for each in tiled for part in each.get("chunks") or [each]]
    for part in parts:
        check_size(int(part["width"]), int(part["height"]), source)
    if sum(abs(int(part["width"]) * int(part["height"])) for part in parts) > _MOST_TILES:
        raise LevelError(f"{source}: its layers are over the limit of {_MOST_TILES:,} tiles in all")
    layers = [layer for layer in map(_tile_layer, tiled) if layer.numbers]
    if not layers:
        raise LevelError(f"{source}: this Tiled map has no tiles")
    left, top, width, height = _bounds(map_, layers)
    check_size(width, height, source)
    classes, cells = _classes(map_.get("tilesets", []), folder), dict[Tile, str]()
    for layer in layers:
        # One layer among several, and with gaps in it, is likely to be named for all that it holds.
        is_named = len(layers) > 1 and 4 * len(layer.numbers) < 3 * width * height
        name = layer.name if is_named and named(layer.name, registry) else ""
        if layer.is_visible or named(name, registry) == "wall":
            cells |= {
                tile: classes.get(number) or name or str(number) for tile, number in layer.numbers.items()
            }
    objects = [(each, layer) for layer in raw if layer["type"] == "objectgroup" for each in layer["objects"]]
    budget = _MOST_TILES
    for each, group in objects:
        words = each.get("class"), each.get("type"), classes.get(int(each.get("gid", 0)) & _NUMBER)
        names = [str(word) for word in (*words, each.get("name"), group.get("name")) if word]
        if name := next((word for word in names if named(word, registry)), ""):
            covered = _covered(each, map_, is_area=named(name, registry) in ("wall", "door"))
            cells |= dict.fromkeys(covered, name)
            if (budget := budget - len(covered)) < 0:
                raise LevelError(f"{source}: its objects are over the limit of {_MOST_TILES:,} tiles in all")
    grid = CellGrid(
        tuple(
            tuple([cells.get((x, y), BLANK) for x in range(left, left + width)])
            for y in range(top, top + height)
        ),
        is_split=True,
    )
    if len(grid.counts) > MAX_KINDS:
        raise LevelError(
            f"{source}: there are {len(grid.counts):,} kinds of tile; the limit is {MAX_KINDS:,}"
        )
    return grid


def _flattened(layers: list[Table], is_visible: bool = True) -> Iterator[Table]:
    """From the bottom up, without groups."""
    for layer in layers:
        shown = is_visible and bool(layer.get("visible", True))
        yield from (
            _flattened(layer["layers"], shown) if layer["type"] == "group" else [layer | {"visible": shown}]
        )


def _tile_layer(raw: Table) -> _TileNumbers:
    keys = ["type", "width", "height", "data", "chunks", *["encoding"] * (raw.get("encoding") == "base64")]
    plain: Any = {key: raw[key] for key in keys if raw.get(key) is not None}
    plain |= {"name": "", "opacity": 1, "visible": True, "compression": raw.get("compression") or ""}
    for part in raw.get("chunks") or [raw]:
        _require_size(part, plain["compression"] if "encoding" in plain else "")
    layer = parse_layer(plain, "utf-8")
    assert isinstance(layer, TileLayer)
    pieces = [(chunk.coordinates, chunk.data) for chunk in layer.chunks or ()] or [
        (OrderedPair(0, 0), layer.data or [])
    ]
    numbers = {
        (x, y): number & _NUMBER
        for (left, top), rows in pieces
        for y, row in enumerate(rows, int(top))
        for x, number in enumerate(row, int(left))
        if number
    }
    return _TileNumbers(str(raw.get("name", "")), raw["visible"], numbers)


def _require_size(part: Table, compression: str) -> None:
    """Before it is unpacked without any limit."""
    count, data = int(part["width"]) * int(part["height"]), part["data"]
    if compression not in ("", "zlib", "gzip"):
        raise ValueError(f"its layers are compressed with {compression}; save it again as CSV or zlib")
    if isinstance(data, str):
        data = base64.b64decode(data)
        if compression:
            unpacker = zlib.decompressobj(zlib.MAX_WBITS | 32)
            data = unpacker.decompress(data, 4 * abs(count) + 4) + unpacker.unused_data
        count *= 4
    if len(data) != count:
        raise ValueError(f"a layer does not hold {part['width']} x {part['height']} tiles")


def _bounds(map_: Table, layers: list[_TileNumbers]) -> tuple[int, int, int, int]:
    if not map_.get("infinite"):
        width, height = int(map_["width"]), int(map_["height"])
        if min(width, height) < 1:
            raise ValueError(f"it is {width} x {height} tiles")
        return 0, 0, width, height
    columns, rows = zip(*(tile for layer in layers for tile in layer.numbers), strict=True)
    return min(columns), min(rows), max(columns) - min(columns) + 1, max(rows) - min(rows) + 1


def _covered(thing: Table, map_: Table, *, is_area: bool) -> list[Tile]:
    """The tiles that an object stands on."""
    across, down = float(map_["tilewidth"]), float(map_["tileheight"])
    width, height = float(thing.get("width", 0)) / across, float(thing.get("height", 0)) / down
    x, y = float(thing["x"]) / across, float(thing["y"]) / down - height * ("gid" in thing)  # a tile's foot
    if not is_area or min(width, height) < 1:
        return [(int((x + width / 2) // 1), int((y + height / 2) // 1))]
    columns, rows = (
        range(round(at), round(at + min(size, MAX_SIZE))) for at, size in ((x, width), (y, height))
    )
    return [(column, row) for row in rows for column in columns]


def _classes(tilesets: list[Table], folder: Path | None) -> dict[int, str]:
    """By tile number. A tileset that is missing or damaged gives none."""
    classes = {}
    for entry in tilesets[:_MOST_TILESETS]:
        with suppress(*_MALFORMED):
            name = str(entry.get("source", ""))
            file = folder and (find_file(folder, name) or find_file(folder, re.split(r"[/\\]", name)[-1]))
            tileset = _table(decode_text(file.read_bytes())) if file else entry
            for tile in tileset.get("tiles", []):
                if word := str(tile.get("class") or tile.get("type") or "").strip():
                    classes[int(entry["firstgid"]) + int(tile["id"])] = word
    return classes


def _table(text: str) -> Table:
    """A map or a tileset in either of Tiled's formats."""
    if not text.lstrip().startswith("<"):
        return dict(json.loads(text))
    if "<!ENTITY" in text:
        raise ValueError("it defines XML entities, which Tiled never does")
    return _from_xml(ElementTree.fromstring(re.sub(r"\A\s*<\?xml[^>]*>", "", text)))


def _from_xml(element: ElementTree.Element) -> Table:
    table: Table = dict(element.attrib)
    table |= {key: table[key] == "1" for key in ("visible", "infinite") if key in table}
    kinds = {"layer": "tilelayer", "objectgroup": "objectgroup", "group": "group"}
    if element.tag in kinds:
        table["type"] = kinds[element.tag]
    table["layers"] = [_from_xml(child) for child in element if child.tag in kinds]
    for tag, key in ("tileset", "tilesets"), ("object", "objects"), ("tile", "tiles"):
        table[key] = [_from_xml(child) for child in element.findall(tag)]
    if (data := element.find("data")) is not None:
        encoding = data.get("encoding")
        table |= {"encoding": encoding, "compression": data.get("compression")}
        table["chunks"] = [_xml_chunk(chunk, encoding) for chunk in data.findall("chunk")] or None
        table["data"] = None if table["chunks"] else _xml_data(data, encoding)
    return table | {key: int(table[key]) for key in ("width", "height") if element.tag == "layer"}


def _xml_chunk(chunk: ElementTree.Element, encoding: str | None) -> Table:
    return {key: int(chunk.attrib[key]) for key in ("x", "y", "width", "height")} | {
        "data": _xml_data(chunk, encoding)
    }


def _xml_data(element: ElementTree.Element, encoding: str | None) -> str | list[int]:
    if encoding == "base64":
        return element.text or ""
    if encoding == "csv":
        return list(map(int, (element.text or "").replace(",", " ").split()))
    return [int(tile.get("gid", 0)) for tile in element.findall("tile")]

"""Makes Tiled maps."""

import base64
import gzip
import json
import struct
import zlib

MAZE = ["1111111", "1422231", "1211121", "1222251", "1111111"]
CLASSES = ["wall", "dot", "pellet", "player", "ghost"]
TILES = "".join(f'<tile id="{number}" type="{name}"/>' for number, name in enumerate(CLASSES))
EMBEDDED = f'<tileset firstgid="1" name="t">{TILES}</tileset>'
MISSING = '<tileset firstgid="1" source="../art/gone.tsx"/>'
OBJECTS = '<objectgroup name="things"><object name="Enemy" x="8" y="24" width="8" height="8"/></objectgroup>'


def numbers(rows):
    return [int(cell) for row in rows for cell in row]


def layer(rows, encoding="csv", name="maze", flip=0):
    tiles = [number | flip * bool(number) for number in numbers(rows)]
    if encoding == "csv":
        data = f'<data encoding="csv">\n{",".join(map(str, tiles))}\n</data>'
    elif encoding == "xml":
        data = "<data>" + "".join(f'<tile gid="{number}"/>' for number in tiles) + "</data>"
    else:
        pack = {"zlib": zlib.compress, "gzip": gzip.compress, "": bytes}[encoding]
        text = base64.b64encode(pack(struct.pack(f"<{len(tiles)}I", *tiles))).decode()
        data = f'<data encoding="base64" compression="{encoding}">\n   {text}\n  </data>'
    return f'<layer name="{name}" width="{len(rows[0])}" height="{len(rows)}">{data}</layer>'


def tmx(*layers, tileset=EMBEDDED, more='orientation="orthogonal"'):
    head = f'<?xml version="1.0"?>\n<map {more} width="7" height="5" tilewidth="8" tileheight="8">'
    return "\n".join([head, tileset, *layers, "</map>"])


def tmj(rows):
    size = {"width": len(rows[0]), "height": len(rows)}
    tiles = [{"id": number, "type": name} for number, name in enumerate(CLASSES)]
    things = {
        "type": "objectgroup",
        "objects": [{"name": "ghost", "x": 40, "y": 24, "width": 8, "height": 8}],
    }
    layers = [{"type": "group", "layers": [{"type": "tilelayer", "data": numbers(rows), **size}]}, things]
    return json.dumps(
        {
            **size,
            "tilewidth": 8,
            "tileheight": 8,
            "layers": layers,
            "tilesets": [{"firstgid": 1, "tiles": tiles}],
        }
    )

"""Whatever a file holds, it works or gets one of our own errors. FUZZ=100 tries 100 times as many."""

import gzip
import io
import json
import os
import re
import zipfile
from pathlib import Path
from random import Random

import pytest

from game.errors import GameError, LevelError, ModError
from game.levels import Entry, load_levels, parse_toml
from game.levels.check import check
from game.levels.importing.completing import completed
from game.levels.importing.converting import converted
from game.levels.importing.guessing import guess
from game.levels.importing.reading import read_grid
from game.levels.loading import find_levels, parse_bytes, text_of
from game.levels.packing import pack_contents, write_pack
from game.levels.write import to_toml
from game.mods import load_mods
from game.play.batch import Batch
from game.replay import Recorder, Replay
from game.replay.verify import first_difference
from resources import Options
from tests.game.levels import tiled

ROOT = Path(__file__).parents[2]
TRIES = 250 * int(os.environ.get("FUZZ", "1"))
FEWER = TRIES // 3
EVERY_FIELD = b"""map = '''
########
#P.o^.G#
#.#-##.#
#.#Z#<*#
########
'''
[legend.P]
prefab = "player"
Player = { safe_until = 9 }
Mover = { boost = 150, doors = false, walls = false, coasts = true, corners = true, turn = "right" }
[legend.G]
prefab = "ghost"
on = "pellet"
Ghost = { finder = "dead-end", personality = "flanker" }
Mover = { boost = 90, held_until = 3, doors = false, walls = false, coasts = false, corners = false }
Look = { shape = "star", colour = "red", image = "" }
[legend."."]
prefab = "dot"
Collectible = { tag = "dot", points = 10 }
"""
LEVELS = {
    "toml": (".toml", (ROOT / "tests" / "samples" / "level-1.toml").read_bytes()),
    "legend": (".toml", EVERY_FIELD),
    "txt": (".txt", b"#######\n#P.?.G#\n_o?-?C_\n#######\n"),
    "format 2": (
        ".toml",
        (ROOT / "tests" / "samples" / "level-2.toml").read_bytes().partition(b"[rules]")[0],
    ),
    "split": (".csv", b"Title\n5 4\n#,#,#,#,#\n#,P,.,o,#\n#,.,,G,#\n#,#,#,#,#\n"),
    "tmx": (".tmx", tiled.tmx(tiled.layer(tiled.MAZE, "zlib")).encode()),
    "tmj": (".tmj", tiled.tmj(tiled.MAZE).encode()),
    "lay": (".lay", b"%%%%%%\n%P.o1%\n%%%%%%"),
    "board": (".board", b'{"class": "a", "b": [1]}\n---\n%%%%%\n%0.1%\n%%%%%'),
    "map": (".map", b"type octile\nheight 2\nwidth 3\nmap\n..@\nT..\n"),
    "dat": (".dat", b"C.\xa7\x83".ljust(600) + bytes([2, 0, 2, 0, 3, 0, 3, 0, 4, 0, 4, 0])),
}
VALUES = [
    0,
    -1,
    1,
    7,
    321,
    2**31,
    2**53,
    10**30,
    -(10**30),
    0.5,
    1e308,
    True,
    False,
    "",
    "a\0",
    "G",
    [],
    [[1]],
]
TOKENS = [
    "inf",
    "nan",
    "{}",
    "'''",
    "\n",
    "\r",
    "\t",
    "[",
    "\u2028",
    "\ufeff",
    "\x01",
    "1979-05-27",
    "9" * 5000,
]


def mutated(data, rng):
    for _ in range(rng.randint(1, 3)):
        at, values = rng.randrange(len(data) + 1), list(re.finditer(rb'(?<== )("[^"]*"|[\w.]+)', data))
        start, end = at, at + rng.choice([0, 1, 1, 6])
        new = rng.choice(
            [rng.choice(TOKENS).encode(), rng.randbytes(1), rng.choice(b"#.?-PG% ").to_bytes(), b""]
        )
        if values and rng.random() < 0.7:
            start, end = rng.choice(values).span()
            new = json.dumps(rng.choice(VALUES)).encode()
        data = data[:start] + new + data[end:]
    return data


@pytest.fixture(scope="module")
def registry():
    return load_mods(
        [ROOT / "examples" / "snares.py", *sorted((ROOT / "tests" / "samples" / "mods").glob("*.py"))]
    )


@pytest.mark.parametrize("kind", LEVELS)
def test_levels(kind, registry):
    (suffix, sample), refused = LEVELS[kind], 0
    tries = FEWER if kind in ("format 2", "split", "tmx", "tmj") else TRIES
    for seed in range(tries):
        data = mutated(sample, Random(seed))
        try:
            level = parse_bytes(data, suffix, "it", registry)
            if not any(problem.is_error for problem in check(level, registry)):
                assert parse_toml(to_toml(level)) == level, data
                batch = Batch([level], Options(), "reckless", 180)
                with batch.start(seed, registry) as simulation:
                    recorder = Recorder(simulation)
                    for commands, _ in batch.steps(simulation):
                        recorder.add(commands, simulation.observe())
                    assert Replay.from_bytes(recorder.replay().to_bytes())[-1] == simulation.observe(), data
        except LevelError:
            refused += 1
        except Exception as error:
            raise AssertionError(data) from error
    assert 0 < refused < tries


GRIDS = {
    "characters": b"Level 1\n7x5\n\n  XXXXXXX\n  Xp...*X\n  X.X=X.X\n  X.XbX X\n  XXXXXXX\nspeed 2\n",
    "source": b"maze = [[1, 1, 1, 1],\n  [1, 0, 2, 1], // a\n  [1, 9, 0, 1],\n  [1, 1, 1, 1]];\n",
    "strings": b'rows = ["WWWW",\n  "W 9W" +\n  "W@ W\\n",\n  "WWWW"]\n',
    "tmx": tiled.tmx(tiled.layer(tiled.MAZE), tiled.OBJECTS, tileset=tiled.MISSING).encode(),
}


def import_all_the_way(text, registry):
    grid = read_grid(text, "it", None, registry)
    meanings = {cell: Entry(name) for cell, name in guess(grid, registry).items()}
    level = completed(converted(grid, meanings, registry), registry)
    check(level, registry)
    assert (parse_toml(to_toml(level)), level.size) == (level, grid.size)


@pytest.mark.parametrize("kind", GRIDS)
def test_the_importer(kind, registry):
    refused = 0
    for seed in range(FEWER):
        data = mutated(GRIDS[kind], Random(seed))
        try:
            import_all_the_way(text_of(data, "it"), registry)
        except LevelError:
            refused += 1
        except Exception as error:
            raise AssertionError(data) from error
    assert 0 < refused < FEWER


def test_tiled_maps_with_any_value_in_any_place(registry):
    sample, refused = json.loads(tiled.tmj(tiled.MAZE)), 0
    for seed in range(FEWER):
        text = json.dumps(bent(sample, Random(seed)))
        try:
            import_all_the_way(text, registry)
        except LevelError:
            refused += 1
        except Exception as error:
            raise AssertionError(text) from error
    assert 0 < refused < FEWER


def test_packs(registry, tmp_path):
    files = {
        "p/1.txt": b"#P.#",
        "p/2.toml": b"map = '#P.#'\n[legend]\n'.' = { prefab = 'dot', Look = { image = \"a/b.png\" } }",
        "p/a/b.png": b"x" * 50,
        "p/pack.toml": b'format = 1\nlevels = ["2.toml"]',
    }
    refused = 0
    for seed in range(FEWER):
        rng, packed = Random(seed), io.BytesIO()
        with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, data in files.items():
                if seed % 2 and rng.random() < 0.3:
                    name = mutated(name.encode(), rng).decode("latin-1")[:99] if seed % 4 == 1 else name
                    data = mutated(data, rng)
                archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
        data = bytearray(packed.getvalue())
        for _ in range(0 if seed % 2 else rng.randint(1, 3)):
            data[rng.randrange(len(data))] = rng.choice([0, 255, rng.randrange(256)])
        (path := tmp_path / f"{seed}.zip").write_bytes(data)
        try:
            levels = load_levels(path, registry)
            if seed % 10 < 2:
                write_pack(
                    pack_contents(find_levels(path, registry), registry), tmp_path / "b.zip", replace=True
                )
                assert load_levels(tmp_path / "b.zip", registry) == levels
        except LevelError:
            refused += 1
        except Exception as error:
            raise AssertionError(seed) from error
        path.unlink()
    assert 0 < refused < FEWER
    assert {path.name for path in tmp_path.iterdir()} == {"b.zip"}


def bent(value, rng):
    """JSON with one part of it changed, lost or doubled."""
    if not (isinstance(value, list | dict) and value and rng.random() < 0.93):
        return rng.choice([*VALUES, None, {}, value * 2 if isinstance(value, str | list | int) else 0])
    copy, key = value.copy(), rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if rng.random() < 0.05:
        del copy[key]
    else:
        copy[key] = bent(value[key], rng)
    return copy


def test_replays():
    sample = (ROOT / "tests" / "samples" / "replay-1.replay").read_bytes()
    header, chunk = map(json.loads, gzip.decompress(sample).splitlines()[:2])
    header |= {"steps": 149}
    chunk = {"commands": chunk["commands"][:150], "changes": [c for c in chunk["changes"] if c["step"] < 150]}
    registry, loaded = (
        load_mods([ROOT / "tests" / "samples" / "mods" / f"{name}.py" for name in header["mods"]]),
        0,
    )
    for seed in range(2 * TRIES):
        rng = Random(seed)
        text = "\n".join(
            map(json.dumps, [header, bent(chunk, rng)] if seed % 2 else [bent(header, rng), chunk])
        )
        data = gzip.compress(text.encode(), 1) if seed % 10 else mutated(sample, rng)
        try:
            replay = Replay.from_bytes(data)
            assert [picture.step for picture in replay[::-50]] == list(range(len(replay))[::-50])
            loaded += 1
            first_difference(replay, registry)
        except GameError as error:
            assert not isinstance(error, ModError), seed
        except Exception as error:
            raise AssertionError(seed) from error
    assert 0 < loaded < 2 * TRIES

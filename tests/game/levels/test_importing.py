import base64
import zlib
from random import Random

import pytest

from game.errors import LevelError
from game.levels import Entry, load_level, parse_grid
from game.levels.importing.completing import completed
from game.levels.importing.converting import converted
from game.levels.importing.guessing import guess
from game.levels.importing.reading import read_grid
from game.levels.loading import parse_bytes
from game.levels.model import ForeignGrid
from game.mods import load_mods
from tests.game.levels import tiled

REGISTRY = load_mods()
MAZE = """\
#############
#o....#....o#
#.###.#.###.#
#...........#
###.##-##.###
__ .#GGG#. __
###.#####.###
#.....P.....#
#.###.#.###.#
#o....#....o#
#############""".replace("_", " ").split("\n")
SMALL = ("#######", "#P...o#", "#.###.#", "#....G#", "#######")


def imported(text, folder=None):
    grid = read_grid(text, "it", folder, REGISTRY)
    return converted(grid, {cell: Entry(name) for cell, name in guess(grid, REGISTRY).items()}, REGISTRY)


def disguised(cells, between="", row="{}", around="{}", rows=MAZE):
    table = dict(zip("#.oPG- ", cells, strict=True))
    return around.format("\n".join(row.format(between.join(map(table.get, each))) for each in rows))


def walls(rows):
    return [[glyph == "#" for glyph in row] for row in rows]


STYLES = {
    "letters": disguised("W.*pG= "),
    "digits": disguised("1239540", around="13 11\n{}\n\n6 7\n5 5"),
    "blocks": disguised("█·●CM- ", row="\t{}", around="Level one\n---------\n{}"),
    "aligned numbers": disguised(["-1", " 2", " 3", " 9", "10", " 4", " 0"], " "),
    "lists": disguised("1239540", ", ", "  [{}], // a row", "const maze = [\n{}\n];"),
    "flat list": disguised("1239540", ",", "{},", "int maze[] = {{\n{}\n}};"),
    "lists of strings": disguised([f"'{cell}'" for cell in "X.oPG- "], ", ", "[{}],", "maze = [{}]"),
    "one line of JSON": disguised("1239540", ",", "[{}],", '{{"maze": [{}]}}').replace("\n", ""),
    "strings": disguised("X.oPG- ", row='    "{}\\n" +', around='String maze = ""\n{}\n"";'),
    "long string": disguised("X.oPG- ", around='MAZE = """{}"""\nprint(MAZE)'),
    "web page": disguised("X.oPG-\xa0", row="{}\n", around="Try this:\n```\n{}```"),
}


@pytest.mark.parametrize("style", STYLES)
def test_a_grid_is_found_split_and_guessed(style):
    assert list(imported(STYLES[style]).rows) == MAZE


def test_a_second_character_for_the_outer_wall_is_wall_too():
    inner = [row[0] + row[1:-1].replace("#", "Q") + row[-1] for row in MAZE[1:-1]]
    assert list(imported("\n".join([MAZE[0], *inner, MAZE[-1]]).replace("#", "B")).rows) == MAZE


def test_a_number_for_each_shape_of_wall():
    def cell(x, y):
        near = [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]
        joins = [0 <= b < 11 and 0 <= a < 13 and MAZE[b][a] == "#" for a, b in near]
        return str(20 + sum(bit << n for n, bit in enumerate(joins))) if MAZE[y][x] == "#" else "1"

    assert walls(
        imported("\n".join(",".join(cell(x, y) for x in range(13)) for y in range(11))).rows
    ) == walls(MAZE)


def test_a_maze_without_a_border_is_not_turned_inside_out_and_has_no_tunnels():
    rows = [row[1:-1] for row in MAZE[1:-1]]
    level = imported(disguised("1239540", rows=rows))
    assert (walls(level.rows), level.rules.wrap) == (walls(rows), False)


def test_spaces_are_dots_if_there_are_pellets_but_not_where_the_player_cannot_go():
    level = imported(disguised("X *PG- ").replace("XGGGX", "XG GX"))
    assert (level.rows[1], level.rows[5][4:9]) == (MAZE[1], "#G G#")


def test_real_layouts_in_other_characters_get_the_right_walls(shared):
    right, paths, rng = 0, sorted(shared.glob("corpus/berkeley/*.lay")), Random(0)
    for path in paths:
        rows = load_level(path).rows
        cells = [rng.choice("XxW1"), rng.choice(".C2"), rng.choice("*@3"), rng.choice("p9"), "b", "-", "0"]
        right += walls(imported(disguised(cells, rng.choice(["", " ", ";"]), rows=rows)).rows) == walls(rows)
    assert right >= 0.9 * len(paths) > 30


@pytest.mark.parametrize("text", ["P . .\n. . .\n. . G", "  ####\n  #P.#\n  ####", "Go\n.P\n.."])
def test_what_reads_as_our_glyphs_side_by_side_still_does(text):
    assert parse_bytes(text.encode(), ".txt", "it") == parse_grid(text)


def test_what_is_missing_is_added_and_ghosts_go_in_the_house():
    empty = "\n".join(MAZE).translate(str.maketrans("PG.o ", "_____"))
    rows = completed(parse_grid(empty), REGISTRY).rows
    assert (rows[5], rows[7]) == ("....#GG #....", "#.....P.....#")


def read_tmx(text, folder=None):
    return parse_bytes(text.encode(), ".tmx", "it", REGISTRY, folder).rows


@pytest.mark.parametrize("encoding", ["csv", "xml", "", "zlib", "gzip"])
def test_a_tiled_map_in_each_encoding_with_flipped_tiles(encoding):
    assert read_tmx(tiled.tmx(tiled.layer(tiled.MAZE, encoding, flip=0xA0000000))) == SMALL


def test_a_tileset_beside_the_map_is_read_and_one_elsewhere_is_not(tmp_path):
    (folder := tmp_path / "maps").mkdir()
    (tmp_path / "art").mkdir()
    (tmp_path / "art" / "gone.tsx").write_text(f"<tileset>{tiled.TILES}</tileset>")
    text = tiled.tmx(tiled.layer(tiled.MAZE), tileset=tiled.MISSING)
    with pytest.raises(ForeignGrid, match=r"tile 1 has no class of ours.*mazechase convert"):
        read_tmx(text, folder)
    assert walls(imported(text, folder).rows) == walls(SMALL)
    (tmp_path / "art" / "gone.tsx").rename(folder / "gone.tsx")
    assert read_tmx(text, folder) == SMALL


def test_layers_and_objects_say_what_their_tiles_are():
    ground = tiled.layer(["9" * 7] * 5, name="Background")
    stone = tiled.layer(["1234567", "8000008", "1022201", "8000008", "7654321"], name="Walls")
    food = tiled.layer(["0" * 7, "0333330", *["0" * 7] * 3], name="Coins")
    level = imported(tiled.tmx(ground, stone, food, tiled.OBJECTS, tileset=tiled.MISSING))
    assert level.rows == ("#######", "#.....#", "# ### #", "#G    #", "#######")


def test_an_infinite_map_is_cut_to_its_tiles():
    chunk = '<chunk x="-4" y="0" width="4" height="2">0,0,1,4,0,0,1,2</chunk>'
    layer = f'<layer width="7" height="5"><data encoding="csv">{chunk}</data></layer>'
    assert read_tmx(tiled.tmx(layer, more='infinite="1"')) == ("#P", "#.")


BOMB = base64.b64encode(zlib.compress(bytes(2**22))).decode()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (tiled.tmx(tiled.layer(tiled.MAZE), more='orientation="hexagonal"'), "needs square tiles"),
        (tiled.tmx(tiled.layer(tiled.MAZE))[:-3], "cannot be read"),
        (tiled.tmx(tiled.layer(tiled.MAZE, "").replace('compression=""', 'compression="zstd"')), "with zstd"),
        (tiled.tmx(tiled.layer(tiled.MAZE).replace('"7"', '"9999"')), "the limit is 512 x 512"),
        (tiled.tmx(tiled.layer(["0"], "zlib").replace("\n   ", BOMB, 1)), "does not hold 1 x 1 tiles"),
        (tiled.tmx().replace("<map", '<!DOCTYPE map [<!ENTITY a "b">]><map'), "XML entities"),
        (tiled.tmx(), "has no tiles"),
    ],
    ids=range(7),
)
def test_a_tiled_maps_fault_is_named(text, message):
    with pytest.raises(LevelError, match=message):
        read_tmx(text)

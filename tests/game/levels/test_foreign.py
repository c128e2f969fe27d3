import struct
from dataclasses import replace

import pytest

from game.errors import LevelError
from game.levels import Entry, load_level
from game.levels.loading import parse_bytes
from game.mods import load_mods
from game.play.batch import Batch
from game.simulation import Simulation
from resources import Options


def read(text, suffix):
    return parse_bytes(text if isinstance(text, bytes) else text.encode(), suffix, "it")


def dat(tiles, trailer=()):
    data = bytearray(b" " * 600)
    for (x, y), byte in tiles.items():
        data[x * 15 + y] = byte
    return bytes(data) + struct.pack(f"<{len(trailer)}h", *trailer)


def test_every_corpus_level_plays_and_without_ghosts_is_cleared(shared):
    paths = [*shared.glob("corpus/*/*.lay"), *shared.glob("corpus/*/*.board")]
    paths.remove(shared / "corpus" / "pacai" / "gridworld-book.board")
    assert len(paths) > 40
    registry, outcomes = load_mods(), {}
    for path in paths:
        level = load_level(path)
        assert Batch([level], Options(rounds=1), "reckless", 400).play(0, registry).ticks > 120
        alone = replace(level, rows=tuple(row.replace("G", " ") for row in level.rows))
        outcomes[path.name] = Batch([alone], Options(rounds=1), "reckless", 50_000).play(0, registry).outcome
    assert outcomes == dict.fromkeys(outcomes, "won")


def test_a_lay_is_trimmed_cut_to_its_first_row_and_has_no_tunnel():
    level = read("  %%%%%  \r\n.P-G.\r\n%o%%%%", ".lay")
    assert (level.rows, level.rules.wrap) == (("#####", ".P G.", "#o###"), False)


@pytest.mark.parametrize(
    ("row", "ours"), [("%3.24%", "#G.P #"), ("%1.P2%", "#G.PG#"), ("%13.24%", "#P .GG#")]
)
def test_in_a_lay_with_no_player_the_lowest_digit_is_he_and_his_team_are_no_ghosts(row, ours):
    assert read(row, ".lay").rows == (ours,)


@pytest.mark.parametrize(("row", "ours"), [("%P.gpG%", "#P.  G#"), ("%p.g%", "#P.G#")])
def test_a_small_g_in_a_lay_is_floor_unless_all_is_in_lower_case(row, ours):
    assert read(row, ".lay").rows == (ours,)


def test_in_a_capture_board_the_players_team_are_no_ghosts():
    assert read('{"class": "pacai.capture.board.Board"}\n---\n%02.13%', ".board").rows == ("#P .GG#",)


@pytest.mark.parametrize("header", ["", '{"class": "os.system"}\n---\n', "-----\n"])
def test_a_board_may_have_a_header_whose_class_is_only_a_label(header):
    assert read(header + "\n%%%%%\n\n %0o1% \n", ".board").rows == ("#####", "#PoG#")


def test_a_map_has_terrain_only():
    level = read("type octile\nheight 2\nwidth 3\nmap\n.G@\nSTW\n", ".map")
    assert (level.rows, level.rules.wrap) == (("  #", " ##"), False)


def test_a_dat_is_stored_by_columns_and_brings_its_own_rules():
    level = read(dat({(0, 0): 0x83, (1, 0): 0x43, (2, 0): 0x2E, (0, 1): 0xA7, (39, 14): 0xB6}), ".dat")
    assert [level.rows[0][:4], level.rows[1][:2], level.rows[14][-2:]] == ["#P. ", "G ", " C"]
    res = Simulation(level).res
    assert (res.lives, res.pace.ghost * 3, res.rules.ghosts_return) == (1, res.pace.player * 2, False)
    assert res.pace.flee_ticks > 10**9


def test_an_older_dat_keeps_the_three_things_after_its_grid_and_the_dots_beneath_them():
    level = read(dat({(0, 0): 0x2E, (1, 0): 0x2E}, (1, 1, 3, 1, 40, 15)), ".dat")
    assert (level.rows[0][:3], level.rows[14][-1], level.legend) == ("G.P", "C", {"G": Entry("ghost", "dot")})
    assert "".join(read(dat({}, (99, 99, 3, 1, 99, 99)), ".dat").rows).strip() == "P"


@pytest.mark.parametrize(
    ("data", "suffix", "message"),
    [
        ('{"class": "pacai.gridworld.board.Board"}\n---\n%0%', ".board", "pacai.gridworld.board.Board"),
        ("{oops\n---\n%0%", ".board", "not valid JSON"),
        ("{}\n---\n%%%\n%0x", ".board", "line 4, column 3: 'x' means nothing"),
        ("...\n...", ".map", "begins with the lines type, height, width and map"),
        ("type octile\nheight 3\nwidth 2\nmap\n..\n..", ".map", "says 3 rows, but there are 2"),
        ("type octile\nheight 2\nwidth 2\nmap\n..\n.", ".map", "line 6, column 1: the header says 2 columns"),
        ("type octile\nheight 9999\nwidth 2\nmap\n..", ".map", "the limit is 512 x 512"),
        (b" " * 601, ".dat", "600 or 612 bytes long; this is 601"),
        (dat({(2, 1): 0xFF}), ".dat", "line 2, column 3: byte 0xff"),
        (dat({}, (41, 1, 1, 1, 99, 99)), ".dat", "the ghost is at 41,1, outside"),
    ],
    ids=range(10),
)
def test_a_fault_is_named(data, suffix, message):
    with pytest.raises(LevelError, match=message):
        read(data, suffix)


@pytest.mark.parametrize("indent", ["", "    "])
@pytest.mark.parametrize("suffix", [".lay", ".board"])
@pytest.mark.parametrize(
    "rows", [["%%%%%%", "%0..o%", "  .%  ", "%%%%%%"], [" %%%% ", "%0..o%", "%.%..%", " %%%% "]]
)
def test_a_row_that_begins_in_floor_keeps_its_place(rows, suffix, indent):
    level = read("".join(f"{indent}{row.rstrip()}\n" for row in rows), suffix)
    assert level.rows == tuple(row.replace("%", "#").replace("0", "P") for row in rows)


def test_a_full_row_that_is_indented_by_a_slip_is_still_trimmed():
    assert read("%%%%\n  %P.%\n%%%%", ".lay").rows == ("####", "#P.#", "####")

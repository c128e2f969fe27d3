"""Other games' grids, through the commands."""

import shlex
from pathlib import Path

import pytest

from game.levels import load_level
from game.simulation import Simulation
from tests.game.levels import tiled

MAZE = ("#######", "#P...o#", "#.###.#", "#....G#", "#######")
WALLS = tuple(row.translate(str.maketrans("PG.o", "    ")) for row in MAZE)


def written(cells="#P.oG", between="", above="", below=""):
    table = dict(zip("#P.oG", cells, strict=True))
    return above + "".join(between.join(table[glyph] for glyph in row) + "\n" for row in MAZE) + below


DIRECT = {
    "spaced.txt": written(between=" "),
    "wide.txt": written(between="   "),
    "commas.csv": written(between=",", above="My maze,,,,,,\n,,,,,,\n"),
    "blank-rows.csv": written(between=",").replace("\n", "\n,,,,,,\n", 1).replace("#\n#,.,.", "#\n \n#,.,."),
    "semicolons.txt": written(between="; "),
    "tabs.tsv": written(between="\t"),
    "title.txt": written(above="My first maze\n\n"),
    "title-as-wide.txt": written(above="Level 1\n=======\n"),
    "title-in-our-letters.txt": written(above="GO GO\n"),
    "comments.txt": written(above="# by me\n// easy\n", below="\nlives 3\n"),
    "size.txt": written(above="7 5\n"),
    "sizes.map": written(above="5\n7\n"),
    "size-and-spaces.dat": written(between=" ", above="7x5\n"),
    "hash-walls.lay": written(),
    "title.lay": written("%P.oG", above="Small\n"),
    "tiled.tmx": tiled.tmx(tiled.layer(tiled.MAZE)),
    "tiled.json": tiled.tmj(tiled.MAZE),
}
GUESSED = {
    "x-walls.txt": written("XP.*G"),
    "cells.csv": written("xP.oG", ";"),
    "named-ghost.txt": written("#P.ob"),
    "words.csv": written(["Wall", "Hero", "Coin", "Power", "Enemy"], ","),
    "source.js": "const maze = [\n" + "".join(f'  "{row}",\n' for row in written("W9.@G").split()) + "];\n",
}


@pytest.mark.parametrize("name", DIRECT)
def test_a_grid_in_our_characters_loads_directly(run, name):
    Path(name).write_text(DIRECT[name])
    assert run(f"check {name}").output == f"{name}: ok\n"
    assert run(f"generate {name} --seed 0").stdout == written()


@pytest.mark.parametrize("name", GUESSED)
def test_other_characters_are_never_guessed_silently_and_the_command_given_imports_them(run, name):
    Path(name).write_text(GUESSED[name])
    for command in "check", "simulate":
        refusal = run(f"{command} {name}", 1).stderr
        assert "unknown glyph" in refusal
    assert "wall (guessed)" in run(shlex.split(refusal.partition("run: mazechase ")[2])).stdout
    assert load_level(Path(name).with_suffix(".toml")).rows == MAZE


def test_the_guess_is_printed_and_as_corrects_it(run):
    Path("coins.txt").write_text(written("1PCC2", above="7 5\n"))
    assert run("convert coins.txt a.txt").stdout.splitlines()[:5] == [
        "coins.txt: a grid of 7 x 5, in lines 2 to 6",
        "  '1'      23  wall (guessed)",
        "  'C'      10  dot (guessed)",
        "  'P'       1  player (guessed)",
        "  '2'       1  ghost (guessed)",
    ]
    assert Path("a.txt").read_text() == written("#P..G")
    assert "1  ambusher\n" in run("convert coins.txt b.toml --as 2=Ambusher --as C=pellet").stdout
    assert load_level(Path("b.toml")).rows[3] == "#ooooA#"


@pytest.mark.parametrize(
    ("option", "message"),
    [("X", "write CELL=NAME"), ("Q=wall", "the grid has no 'Q'"), ("X=wal", "did you mean 'wall'?")],
)
def test_a_wrong_correction_is_named(run, option, message):
    Path("a.txt").write_text(written("XP.*G"))
    assert message in run(f"convert a.txt b.txt --as {option}", 2).stderr


def test_a_space_and_an_equals_sign_can_be_corrected(run):
    Path("a.txt").write_text(written("=P  G"))
    run("convert a.txt b.txt --as ' =dot' --as '==wall'")
    assert Path("b.txt").read_text() == written("#P..G")


@pytest.mark.parametrize(
    ("name", "text", "lacking"),
    [("zeros.txt", written("10000"), "a player, ghosts and dots"), ("hunt.lay", written("%P  G"), "dots")],
)
def test_a_grid_without_dots_or_actors_keeps_its_walls_and_is_offered_them(run, name, text, lacking):
    Path(name).write_text(text)
    assert f"mazechase convert {name}" in run(f"check {name}", 1).stderr
    assert f"it lacks {lacking}; --add-missing" in run(f"convert {name} bare.toml").stderr
    run(f"convert {name} full.toml --add-missing")
    assert run("check full.toml").output == "full.toml: ok\n"
    picture = Simulation("full.toml").observe()
    assert (picture.board.terrain, picture.dots_total) == (WALLS, 10)
    assert [figure.kind for figure in picture.figures] == ["player", "ghost"]


def test_a_space_can_be_a_dot(run):
    Path("a.toml").write_text(
        f"map = '''\n{written('XP  r')}'''\n[legend]\nX = 'wall'\nr = 'ghost'\n' ' = 'dot'"
    )
    assert Simulation("a.toml").observe().dots_total == 10


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0", "an image"),
        (b"{\\rtf1\\ansi ####}", "rich text"),
        (b"\x1f\x8b\x08\0\0", "a replay"),
        (b"<!DOCTYPE html>\n<html>\n<body>Hello</body>\n</html>", "a web page"),
        (b'{\n  "name": "app",\n  "version": "1.0",\n  "main": "a.js"\n}', "JSON with no grid"),
        (b"import os\n\ndef main():\n    print(os.name)\n    return 0\n", "source code"),
        (b"Dear Ann,\nthe maze is in the other file.\nHave fun with it.\nYours, Bo", "ordinary text"),
        (b"name,age,town\nAnn,31,Leeds\nBo,45,York\nCy,27,Hull\n", "no grid in it"),
        (b"\1\2\0\3\0\0\4\0\0\0\0", "not text"),
    ],
    ids=range(9),
)
def test_a_file_that_is_no_grid_is_refused_as_what_it_is(run, data, kind):
    Path("it.txt").write_bytes(data)
    assert kind in run("check it.txt", 1).stderr
    assert kind in run("convert it.txt out.toml", 1).stderr


def test_half_a_grid_is_never_taken_for_the_whole(run):
    Path("a.csv").write_text(written(between=",").replace("#\n#,.,.", "#\nsome words\nand more\n#,.,."))
    assert "line 6 looks like a row, but is cut off" in run("check a.csv", 1).stderr
    Path("two.txt").write_text(written("XP.*G", below="\n") * 2)
    assert "line 7 looks like a row too" in run("convert two.txt one.txt").stderr


@pytest.mark.parametrize("between", [";", ""])
def test_blanks_at_the_end_of_a_row_mean_what_the_others_do(run, between):
    rows = ["WWWWWWW", "WS   GW", "   W   ", "W     W", "WWWWWWW"]
    Path("a.csv").write_text("\n".join(between.join(row) for row in rows))
    run("convert a.csv b.txt --as ' =dot'")
    assert load_level(Path("b.txt")).rows[2] == "...#..."


@pytest.mark.parametrize(
    "legend",
    [
        "# 7 = wall, 4 = pac man, 0 = food\n# 5 = big dot; 9 = ghost\n",
        "/* 7: vertical line  4: player  0: pac-dot  5: energizer  9: enemy */\n",
        "WALL = 7\nPLAYER = 4\nDOT = 0\nPELLET = 5\nGHOST = 9\nGHOST_SPEED = 4\nscore = 0\n",
        "#define TILE_WALL 7\n#define TILE_PACMAN 4\n#define TILE_DOT 0\n#define TILE_POWER 5\n",
    ],
)
def test_a_legend_in_the_file_comes_before_a_guess(run, legend):
    rows = "".join(f"[{row}],\n" for row in written("74059", between=", ").splitlines())
    Path("a.py").write_text(f"{legend}maze = [\n{rows}]\n")
    assert "dot (as the file says)" in run("convert a.py b.txt").stdout
    assert load_level(Path("b.txt")).rows == MAZE


def test_a_title_is_no_legend(run):
    Path("a.txt").write_text(written("1P.oG", above="Level 1: Ghost town\n"))
    assert "wall (guessed)" in run("convert a.txt b.txt").stdout


def test_the_least_certain_guess_is_offered_for_correction(run):
    Path("a.txt").write_text(written("XP.oz"))
    assert "is 'z' as ghost. To correct it, add: --force --as \"z=NAME\"" in run("convert a.txt b.txt").stdout


def test_a_crowd_of_guessed_ghosts_is_doubted(run):
    Path("a.txt").write_text(written("XP.oG"))
    Path("b.txt").write_text(written("XPGoG"))
    assert "ghosts are a lot" not in run("convert a.txt a.toml").stderr
    assert "10 ghosts are a lot for this maze" in run("convert b.txt b.toml").stderr


def test_a_bare_corridor_and_a_lone_mark_are_not_taken_for_shapes_of_wall(run):
    rows = [
        "1222222222221",
        "3...........3",
        "3.XXXXnXXXX.3",
        "3.XnnnnnnnX.3",
        "3.XnXXXXXnX.3",
        "3.XnXXXXXnX.3",
        "3.XnnnnnnnX.3",
        "3.XXXXXXXXX.3",
        "3.XXXXXXXXX.3",
        "3.XXXXXXXXX.3",
        "3.XXX.+.XXX.3",
        "3...........3",
        "1222222222221",
    ]
    Path("a.txt").write_text("\n".join(rows))
    run("convert a.txt b.txt")
    assert load_level(Path("b.txt")).rows == tuple(
        row.translate(str.maketrans("123Xn+", "#### P")) for row in rows
    )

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

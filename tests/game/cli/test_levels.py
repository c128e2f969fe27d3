import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from game.levels import load_level
from game.simulation import Simulation

SAMPLE = Path(__file__).parents[2] / "samples" / "level-1.toml"


def test_generate_prints_the_maze_that_its_seed_plays(run):
    drawn = run("generate")
    seed = int(drawn.stderr.removeprefix("seed "))
    assert run(f"generate remix --seed {seed}").stdout == drawn.stdout
    Path("made.txt").write_text(drawn.stdout)
    assert Simulation("made.txt").observe().board == Simulation(seed=seed).observe().board


def test_generate_makes_any_size_within_the_limits(run):
    Path("made.txt").write_text(run("generate --size 19X40").stdout)
    assert load_level(Path("made.txt")).size == (19, 40)
    assert run("check made.txt").stdout == "made.txt: ok\n"
    for size in ("18x19", "19x513", "big"):
        assert "from 19x19 to the limit of 512x512" in run(f"generate --size {size}", 2).stderr
    assert "not both" in run("generate wild --size 20x20", 2).stderr


def test_check_goes_through_every_file_and_fails_only_on_an_error(run):
    Path("remark.txt").write_text("#P.#G#")
    Path("error.txt").write_text("#P.#.#")
    assert "remark: this ghost is cut off" in run("check remark.txt").stdout
    result = run("check gone.txt error.txt remark.txt", 1)
    assert result.stderr.splitlines() == [
        "gone.txt: no such file",
        "error.txt: line 1, column 5: error: the player cannot reach this dot",
    ]
    assert result.stdout.endswith("remark.txt: ok\n")


def test_convert_keeps_all_in_toml_and_says_what_a_grid_drops(run):
    assert run(["convert", str(SAMPLE), "copy.toml"]).output == ""
    assert Path("copy.toml").read_text() == SAMPLE.read_text()
    assert "a bare grid cannot hold the name 'Every key'" in run("convert copy.toml bare.txt").stderr
    assert Path("bare.txt").read_text().splitlines()[1:3] == ["#P.......G#", "#.###.#-#.#"]


def test_convert_keeps_a_foreign_levels_rules_and_replaces_nothing_unasked(run):
    Path("old.lay").write_text(".P%G.")
    Path("new.toml").write_text("precious")
    assert "pass --force" in run("convert old.lay new.toml", 1).stderr
    assert Path("new.toml").read_text() == "precious"
    run("convert old.lay new.toml --force")
    assert load_level(Path("new.toml")) == load_level(Path("old.lay"))
    assert ".toml or .txt" in run("convert new.toml back.lay", 2).stderr


@pytest.mark.parametrize("line", ["--help", "check remix", "generate", "simulate --max-ticks 9", "mod list"])
def test_a_command_without_a_window_never_imports_arcade(line):
    command = [sys.executable, "-X", "importtime", "-m", "game", *line.split()]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "game.cli" in imports
    assert "arcade" not in imports and "pyglet" not in imports


def test_check_remarks_on_slips_of_typing_and_names_each_file_of_a_pack(run, home):
    (pack := home / "levels" / "pack").mkdir(parents=True)
    (pack / "1.txt").write_text("#####\n#P...#\n#####")
    (pack / "2.txt").write_text("  ####\n  #P.#\n  ####")
    assert run("check pack").stdout.replace(f"{pack}{os.sep}", "").splitlines() == [
        "1.txt: line 2, column 6: remark: this row has 6 tiles where most have 5, so its wall is astray",
        "1.txt: ok",
        "2.txt: line 1, column 1: remark: the map is indented, and those spaces are floor",
        "2.txt: ok",
    ]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_file_whose_name_is_not_utf_8_is_converted(run):
    Path(name := os.fsdecode(b"caf\xe9.txt")).write_text("#P.#")
    run(["convert", name, "out.toml"])
    assert load_level(Path("out.toml")).name == "caf?"


def test_check_names_the_levels_of_a_built_in_pack_without_their_folder(run):
    assert re.search(r"(?m)^voyage/01-[\w-]+\.toml: ok$", run("check voyage").stdout)


def test_check_remarks_on_settings_for_a_mode_that_is_not_played(run):
    text = "map = '#P.#'\n[settings.voyage]\ngoal = 'survive'\n"
    Path("a.toml").write_text(text)
    Path("b.toml").write_text(text + "[rules]\nmode = 'voyage'\n")
    assert "a.toml: line 2: remark: the voyage settings do nothing" in run("check a.toml").stdout
    assert run("check b.toml").stdout == "b.toml: ok\n"


@pytest.mark.parametrize("command", ["check pack", "simulate pack", "convert pack a.zip"])
@pytest.mark.parametrize("note", ["Have fun with these", ""])
def test_a_note_in_a_pack_is_refused_with_what_to_do(run, command, note):
    Path("pack").mkdir()
    Path("pack/1.txt").write_text("#P.#")
    Path("pack/notes.txt").write_text(note)
    assert "take it out of the pack, or rename it README.txt" in run(command, 1).stderr
    Path("pack/notes.txt").rename("pack/README.txt")
    run(command)


@pytest.mark.parametrize("command", ["check", "simulate"])
def test_a_missing_image_is_reported_at_its_line_with_the_file_that_was_meant(run, command):
    Path("s.toml").write_text("map = '#P.#'\n[legend]\n'.' = { prefab = 'dot', Look = { image = 's.png' } }")
    Path("s.png.png").write_text("star")
    refusal = run(f"{command} s.toml", 1).stderr
    assert "s.toml: line 3: " in refusal
    assert "did you mean s.png.png?" in refusal

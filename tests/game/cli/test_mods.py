import json
import subprocess
import sys
from pathlib import Path


def test_a_new_mod_has_a_level_that_plays_and_a_test_that_passes(run, home):
    assert "There are no mods" in run("mod list").stdout
    run("mod new my-mod")
    assert "my-mod           A boost makes" in run("mod list").stdout
    assert run("check my-mod:demo --mod my-mod").stdout == "my-mod:demo: ok\n"
    assert json.loads(run("simulate my-mod:demo --mod my-mod --bot reckless --json").stdout)["score"] > 0
    tested = subprocess.run([sys.executable, "-m", "pytest", home / "mods"], capture_output=True, text=True)
    assert "2 passed" in tested.stdout


def test_a_new_mod_overwrites_nothing(run):
    Path("mine.toml").write_text("precious")
    assert "exists already" in run("mod new mine --in .", 1).stderr
    assert [path.name for path in Path().iterdir()] == ["mine.toml"]
    assert "letters, digits" in run("mod new ../mine", 2).stderr
    assert "would hide the Python module" in run("mod new random", 2).stderr


def test_a_mod_in_the_folder_runs_only_when_asked_for(run, home):
    (home / "mods").mkdir()
    (home / "mods" / "loud.py").write_text('"""Shouts."""\nraise RuntimeError("I ran")')
    Path("needy.toml").write_text("map = 'P.X'\n[legend]\nX = 'loud:thing'")
    assert "Shouts." in run("mod list").stdout
    assert "needs the mod 'loud'" in run("simulate needy.toml", 1).stderr
    assert "line 2): RuntimeError: I ran" in run("simulate needy.toml --mod loud", 1).stderr

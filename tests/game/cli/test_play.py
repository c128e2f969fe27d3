from pathlib import Path

import pytest

from game.ui import launch


@pytest.fixture
def opened(monkeypatch):
    """The files that the editor's window would have opened with."""
    files = []
    monkeypatch.setattr(launch, "edit", lambda file, *_: files.append(file))
    return files


def test_another_games_grid_reaches_the_editor(run, opened):
    Path("foreign.txt").write_text("XXXXX\nXp..X\nX.X.X\nXXXXX\n")
    run("edit foreign.txt")
    assert opened == [Path("foreign.txt")]


def test_a_grid_with_a_mods_glyph_reaches_the_editor(run, opened, write_mod):
    write_mod("""
        def setup(mod): mod.prefab("gem", Collectible("gem"), glyph="$")""")
    Path("gems.txt").write_text("#####\n#P.$#\n#####\n")
    run("edit gems.txt --mod mine.py")
    assert opened == [Path("gems.txt")]


def test_a_file_that_is_no_level_is_refused_before_the_editor_opens(run, opened):
    Path("bad.toml").write_text("map = ")
    assert ("not valid TOML" in run("edit bad.toml", status=1).output, opened) == (True, [])

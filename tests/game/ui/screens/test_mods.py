import pytest

from game.storage import Storage

MARKS = '''"""Leaves a mark when it is run."""
from pathlib import Path
Path(__file__).with_suffix(".ran").touch()
def setup(mod): pass
'''
RAISES_IN_PLAY = """
import esper
from systems import Phase
class Fuse(esper.Processor):
    def process(self, res):
        if res.tick == 50:
            raise RuntimeError("bang")
def setup(mod): mod.system(Phase.REACT, Fuse)
"""


@pytest.fixture
def install(home):
    def install(name, source):
        (home / "mods").mkdir(exist_ok=True)
        (path := home / "mods" / f"{name}.py").write_text(source)
        return path

    return install


def open_mods(ui):
    ui.title()
    ui.click("Mods")


def test_a_mod_runs_only_once_the_player_switches_it_on(ui, install):
    mark = install("marks", MARKS).with_suffix(".ran")
    open_mods(ui)
    assert "Leaves a mark when it is run." in ui.read()
    ui.click("Look again and reload")
    assert not mark.exists()
    ui.press("UP", "ENTER")
    assert mark.exists()
    assert list(ui.window.registry.mods) == ["marks"]


def test_a_mod_stays_on_after_a_restart_until_it_is_switched_off(ui, install):
    install("marks", MARKS)
    for expected in ["marks"], []:
        open_mods(ui)
        ui.press("ENTER")
        assert list(ui.window.registry.mods) == expected
        ui.restart()
        ui.title()
        assert list(ui.window.registry.mods) == expected


def test_a_mod_that_does_not_load_is_named_and_the_others_still_do(ui, install):
    install("marks", MARKS)
    broken = install("broken", "\n\n1 / 0")
    ui.window.change(mods=("broken", "marks"))
    ui.title()
    assert all(part in ui.screen.dialog.text for part in ("broken.py", "3", "ZeroDivisionError"))
    assert list(ui.window.registry.mods) == ["marks"]
    ui.press("ENTER")
    ui.click("Mods")
    assert "Broken" in ui.read()
    broken.write_text("def setup(mod): pass")
    ui.click("Look again and reload")
    assert sorted(ui.window.registry.mods) == ["broken", "marks"]


def test_a_mod_from_the_command_line_stays_on_beside_the_others(ui, install, tmp_path):
    (given := tmp_path / "given.py").write_text("def setup(mod): pass")
    install("marks", MARKS)
    ui.restart([given])
    open_mods(ui)
    ui.press("ENTER", "DOWN", "ENTER")
    assert sorted(ui.window.registry.mods) == ["given", "marks"]
    assert ui.window.settings.mods == ("marks",)


def test_a_mod_that_raises_in_play_returns_to_the_menu_with_the_score_kept(ui, install):
    ui.restart([install("fuse", RAISES_IN_PLAY)])
    ui.play()
    ui.press("LEFT")
    ui.wait_for(lambda: ui.showing == "TitleScreen")
    assert all(part in ui.screen.dialog.text for part in ("fuse", "bang", "tick"))
    scores = Storage().scores
    [table] = scores.tables()
    assert (table.kind, scores.best(table) > 0) == ("modded", True)


def test_a_mod_has_no_part_in_the_game_behind_the_title(ui, install):
    ui.restart([install("fuse", RAISES_IN_PLAY)])
    ui.title()
    ui.draw()
    ui.wait(60)
    assert (ui.screen.attract.view.board.picture.score > 0, ui.screen.dialog) == (True, None)

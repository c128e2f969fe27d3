import pytest
from PIL import Image

from game.storage import Storage
from tests.game.ui.draw.pixels import count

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
SHOWS_OFF = """
from components import Collected, Collectible, Look
def setup(mod):
    mod.prefab("coin", Collectible("coin", 5), Look(image="coin.png"), glyph="$")
    mod.sound(Collected, "C5 G5", when=lambda event: event.tag == "coin")
    mod.popup(Collected, "Rich!", when=lambda event: event.tag == "coin")
    mod.hud(lambda res: f"Purse: {res.score}")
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
    ui.press("DOWN", "ENTER", "ENTER")  # switching another off and on does not bring the message back
    assert ui.screen.dialog is None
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
    assert all(
        part in ui.screen.dialog.text for part in ("fuse.py", "line 7", "bang", "tick", "score is kept")
    )
    scores = Storage().scores
    assert scores.last_replay()
    [table] = scores.tables()
    assert (table.kind, scores.best(table) > 0) == ("modded", True)


def test_a_mods_image_sound_popup_and_line_reach_the_player(ui, install, write_level, words, monkeypatch):
    from game.ui.audio import Audio

    heard, green = [], (0, 255, 0)
    monkeypatch.setattr(Audio, "play", lambda _, name, *rest: heard.append(name))
    mod = install("coins", SHOWS_OFF)
    Image.new("RGB", (8, 8), green).save(mod.with_name("coin.png"))
    ui.restart([mod])
    screen = ui.play(write_level("\n##########\n#.   $  P#\n##########\n"))
    assert count(ui.screenshot(), green) > 1000
    assert "Rich!" not in words
    ui.press("LEFT")
    ui.wait_for(lambda: screen.session.picture.score)
    assert count(ui.screenshot(), green) == 0
    assert {"Rich!", "Purse: 5"} <= set(words)
    assert "C5 G5" in heard


def test_a_mod_has_no_part_in_the_game_behind_the_title(ui, install):
    ui.restart([install("fuse", RAISES_IN_PLAY)])
    ui.title()
    ui.draw()
    ui.wait(60)
    assert (ui.screen.showcase.attract.view.board.picture.score > 0, ui.screen.dialog) == (True, None)

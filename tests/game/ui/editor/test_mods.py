from pathlib import Path

import pytest

from game.editor.brushes import name_of
from game.levels import Entry
from tests.game.editor.workshop import NEEDS_TRAPS, TRAPS

EXAMPLES = sorted((Path(__file__).parents[4] / "examples").glob("*.py"))
AWKWARD = """
from dataclasses import dataclass
from typing import Literal

import esper

from components import Look
from systems import Phase


@dataclass
class Vague:
    size: "Unknown" = 1


@dataclass
class Coin:
    side: Literal["heads", "tails"] = "heads"


class Broken(esper.Processor):
    def process(self, res):
        raise RuntimeError("out of order")


def setup(mod):
    mod.prefab("vague", Vague(), Look("ring"))
    mod.prefab("coin", Coin())
    mod.system(Phase.REACT, Broken)
"""


@pytest.fixture
def awkward(artist, tmp_path):
    (mod := tmp_path / "awkward.py").write_text(AWKWARD)
    artist.restart([mod])
    return artist.edit()


def test_a_mods_prefab_is_in_the_palette_with_its_fields_and_is_reloaded(artist, tmp_path):
    (mod := tmp_path / "traps.py").write_text(TRAPS)
    artist.restart([mod])
    artist.edit().take("Trap")
    artist.click("Fields")
    artist.fill_in("Hold", "7")
    artist.press("ENTER")
    artist.stroke((3, 3))
    assert list(artist.level.legend.values()) == [Entry("traps:trap", fields={"Trap": {"hold": 7}})]
    drawn = artist.level
    mod.write_text("def setup(:")
    artist.press("F6")
    assert (artist.asking, artist.level) == ("A mod did not load", drawn)
    mod.write_text(TRAPS.replace('"ring"', '"star"'))
    artist.press("ENTER", "F6")
    assert artist.editor.viewport.view.picture.board.items[3][0].look.shape == "star"


def test_a_level_whose_mod_is_missing_is_shown_but_not_played(artist, tmp_path):
    (path := tmp_path / "pit.toml").write_text(NEEDS_TRAPS.replace("$", "."))
    assert "the mod 'traps'" in artist.edit(path).read_after_a_pause()
    artist.press("F5")
    assert artist.asking == "It cannot be played yet"


def test_every_brush_of_the_game_and_the_examples_can_be_placed_and_played(artist):
    artist.restart(EXAMPLES)
    artist.edit()
    names = [name_of(brush) for brush in artist.editor.brush_palette.brushes]
    assert {"Snare", "Portal", "Gate"} < set(names)
    for number, name in enumerate(names):
        artist.take(name)
        artist.press("F4")
        if artist.asking:
            artist.click("OK")
        artist.stroke((2 + number % 12 * 2, 2 + number // 12 * 2))
    artist.press("D")
    assert "Ready to try" in artist.read_after_a_pause()
    artist.press("F5")
    artist.wait_for(lambda: artist.screen.session.picture.stage == "playing")
    artist.wait(30)
    assert (artist.showing, artist.asking) == ("PlayScreen", None)


def test_fields_whose_types_cannot_be_read_say_so(awkward):
    awkward.take("Vague")
    awkward.press("F4")
    assert "'Unknown' is not defined" in awkward.screen.dialog.text


def test_a_literal_field_is_a_choice(awkward):
    awkward.take("Coin")
    awkward.press("F4", "RIGHT", "ENTER")
    assert awkward.editor.toolbox.brush.fields == {"Coin": {"side": "tails"}}


def test_a_mod_that_raises_in_a_trial_returns_to_the_editor_with_the_work(awkward):
    awkward.press("D", "F5")
    drawn = awkward.level
    awkward.wait_for(lambda: awkward.asking)
    assert "out of order" in awkward.screen.dialog.text
    awkward.press("ENTER")
    assert (awkward.screen, awkward.level, awkward.editor.document.can_undo) == (awkward.editor, drawn, True)

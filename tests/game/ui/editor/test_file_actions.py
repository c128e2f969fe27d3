import os
import sys

import pytest

from game.editor import starts
from game.editor.recovery import left_behind
from game.levels import load_level, user_levels

WAYS_OUT = {
    "new": lambda artist: artist.ctrl("N"),
    "open": lambda artist: artist.ctrl("O"),
    "menu": lambda artist: artist.press("ESCAPE"),
    "quit": lambda artist: artist.ctrl("Q"),
    "close": lambda artist: artist.window.on_close(),
}


def save_as(artist, name):
    artist.ctrl("S", shift=True)
    artist.type(str(name))
    artist.press("ENTER")


def has_left(artist, quits):
    return bool(quits) or artist.showing == "TitleScreen" or artist.asking in ("New level", "Open a level")


@pytest.mark.parametrize("way", WAYS_OUT)
def test_every_way_out_protects_unsaved_work(unsaved, quits, way):
    for answers in ["Cancel"], ["Save", "Cancel"]:
        WAYS_OUT[way](unsaved)
        assert unsaved.asking == "Save your changes?"
        for answer in answers:
            unsaved.click(answer)
        assert (unsaved.screen, unsaved.asking, unsaved.at(2, 2), quits) == (unsaved.editor, None, "#", [])
    WAYS_OUT[way](unsaved)
    unsaved.press("ENTER", "ENTER")
    assert (has_left(unsaved, quits), load_level(*user_levels()).rows[2][2]) == (True, "#")


@pytest.mark.parametrize("way", ["menu", "close"])
def test_work_that_was_given_up_is_not_offered_back(unsaved, quits, way):
    unsaved.pause()
    WAYS_OUT[way](unsaved)
    unsaved.click("Don't save")
    assert (has_left(unsaved, quits), left_behind()) == (True, [])


def test_closing_the_window_during_a_trial_asks_too(unsaved, quits):
    unsaved.press("D", "F5")
    unsaved.window.on_close()
    assert (unsaved.screen, unsaved.asking, quits) == (unsaved.editor, "Save your changes?", [])


def test_a_cancelled_open_keeps_the_work(unsaved):
    unsaved.ctrl("O")
    unsaved.click("Don't save")
    unsaved.press("ESCAPE")
    assert (unsaved.at(2, 2), unsaved.editor.document.unsaved) == ("#", True)


@pytest.mark.parametrize(("downs", "has"), [(0, "P"), (1, "P.G"), (2, "P?G"), (3, "P?G")])
def test_new_starts_from_a_blank_a_generated_maze_or_a_built_in_level(blank, downs, has):
    before = blank.editor.document
    blank.ctrl("N")
    blank.press(*["DOWN"] * downs, "ENTER")
    assert set("".join(blank.level.rows)) & set("P.?G") == set(has)
    assert (blank.editor.document is before, blank.editor.document.path) == (False, None)


def test_the_browser_changes_folder_and_survives_a_bad_file(blank, tmp_path):
    (tmp_path / "pack").mkdir()
    (tmp_path / "pack" / "bad.toml").write_text("format = 9")
    (tmp_path / "pack" / "tiny.lay").write_text(foreign := "%%%%\n%P.%\n%%%%\n")
    blank.ctrl("O")
    blank.fill_in("", str(tmp_path / "nowhere"))
    blank.press("ENTER")
    assert "cannot be opened" in blank.read()
    blank.fill_in("", str(tmp_path))
    blank.press("ENTER", "ENTER", "ENTER")
    assert "from a newer Mazechase" in blank.screen.dialog.text
    blank.press("ENTER", "DOWN", "ENTER")
    blank.stroke((0, 1), button=4)
    blank.ctrl("S")
    blank.press("ENTER")
    assert [path.name for path in user_levels()] == ["tiny.toml"]
    assert (tmp_path / "pack" / "tiny.lay").read_text() == foreign


def test_keys_in_an_empty_folder_open_nothing(blank):
    blank.ctrl("O")
    blank.press("END", "HOME", "PAGEDOWN", "DOWN", "UP", "ENTER")
    assert blank.asking == "Open a level"


def test_overwriting_another_file_asks_and_cancel_returns_to_the_browser(unsaved, tmp_path):
    (other := tmp_path / "other.toml").write_text("precious")
    save_as(unsaved, other)
    unsaved.press("ENTER")  # the safe answer has the focus
    assert (unsaved.asking, other.read_text()) == ("Save as", "precious")
    unsaved.press("ENTER")
    unsaved.click("Replace")
    unsaved.stroke((3, 3))
    unsaved.ctrl("S")
    assert (unsaved.asking, load_level(other).rows) == (None, unsaved.level.rows)
    other.write_text("changed elsewhere")
    unsaved.ctrl("S")
    assert "has changed on disk" in unsaved.read()


def test_a_failed_save_says_why_and_goes_no_further(artist, tmp_path, quits):
    (tmp_path / "file").write_text("")
    artist.edit(tmp_path / "file" / "level.toml").stroke((2, 2))
    artist.ctrl("Q")
    artist.click("Save")
    assert "the folder cannot be made: File exists" in artist.screen.dialog.text
    assert (quits, artist.editor.document.unsaved) == ([], True)


def test_after_a_failed_save_it_can_go_elsewhere_and_then_carries_on(artist, tmp_path, quits):
    (tmp_path / "file").write_text("")
    artist.edit(tmp_path / "file" / "level.toml").stroke((2, 2))
    artist.ctrl("Q")
    artist.press("ENTER", "ENTER", "ENTER")  # Save, Save elsewhere, Save
    assert (quits, load_level(*user_levels()).rows[2][2]) == ([True], "#")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems' file names are always Unicode")
@pytest.mark.parametrize(("suffix", "text"), [(".lay", "%%%%\n%P.%\n%%%%\n"), (".txt", "####\n#P.#\n####\n")])
def test_a_file_whose_name_is_not_unicode_is_edited_copied_and_saved(artist, tmp_path, suffix, text):
    (path := tmp_path / os.fsdecode(b"caf\xe9" + suffix.encode())).write_text(text)
    artist.edit(path).stroke((0, 1), button=4)
    assert "caf" in artist.read_after_a_pause()
    artist.ctrl("S", shift=True)
    artist.draw()
    artist.press("ENTER")
    assert "Saved caf" in artist.read()


def test_recovered_work_is_not_left_under_a_browser_that_would_replace_it(unsaved, tmp_path):
    unsaved.restart()
    unsaved.edit(tmp_path).click("Not now")
    assert unsaved.asking == "Open a level"
    unsaved.restart()
    unsaved.edit(tmp_path).click("Recover")
    assert (unsaved.asking, unsaved.at(2, 2)) == (None, "#")


def test_a_copy_can_be_deleted(unsaved, home):
    unsaved.restart()
    unsaved.edit().click("Delete it")
    assert (unsaved.asking, list(home.glob("recovery/*"))) == (None, [])


def test_saving_a_bare_grid_says_what_it_would_lose(blank, tmp_path):
    blank.take("Ambusher")
    blank.stroke((3, 3))
    blank.press("F2")
    blank.type("Den")
    blank.press("ENTER")
    save_as(blank, tmp_path / "plain.txt")
    assert "the legend's 'A'" in blank.screen.dialog.text
    assert "the name 'Den'" in blank.screen.dialog.text
    blank.click("Save as .toml")
    assert [path.name for path in tmp_path.iterdir()] == ["plain.toml"]


def test_work_is_copied_in_a_pause_and_offered_back_after_a_crash(unsaved, home):
    assert not (home / "recovery").exists()
    unsaved.pause()
    assert len(list(home.glob("recovery/*.json"))) == 1
    drawn = unsaved.level
    unsaved.restart()
    unsaved.edit().click("Not now")
    assert unsaved.level == starts.blank()
    unsaved.restart()
    unsaved.edit().click("Recover")
    assert (unsaved.level, unsaved.editor.document.unsaved) == (drawn, True)
    save_as(unsaved, "rescued")
    assert list(home.glob("recovery/*")) == []

"""Selecting, the clipboard, importing and packs, through the window."""

import zipfile

import pytest

from game.levels import load_level, load_levels
from tests.game.ui.driver import symbol

FOREIGN = "XXXXXXX\nXp...*X\nX.XXX.X\nX....kX\nXXXXXXX\n"
MAZE = ("#######", "#P...o#", "#.###.#", "#....G#", "#######")
STARRY = "map = '#P.#'\n[legend]\n'.' = { prefab = 'dot', Look = { image = 'star.png' } }\n"


@pytest.fixture
def clipboard(window, monkeypatch):
    held = [""]
    monkeypatch.setattr(window, "set_clipboard_text", lambda text: held.__setitem__(0, text))
    monkeypatch.setattr(window, "get_clipboard_text", lambda: held[0])
    return held


def order(artist, pack):
    return [level.name for level in load_levels(pack, artist.window.registry)]


def test_a_selection_is_cut_pasted_nudged_and_turned_each_in_one_step(blank, clipboard):
    blank.stroke((2, 2), (4, 2))
    blank.press("S")
    blank.stroke((2, 2), (4, 3))
    states = [blank.level]
    for act in (
        lambda: blank.ctrl("X"),
        lambda: (blank.hover((10, 5)), blank.ctrl("V")),
        lambda: blank.press("RIGHT"),
        lambda: blank.press("U"),
        lambda: blank.click("Rotate"),
        lambda: blank.press("DELETE"),
    ):
        act()
        states.append(blank.level)
    assert clipboard == ["###\n___\n"]
    assert (states[2].rows[5][9:14], states[4].rows[6][10:15]) == (" ### ", " ### ")
    for state in reversed(states):
        assert blank.level == state
        blank.ctrl("Z")


def test_escape_drops_the_selection_before_it_leaves(blank):
    blank.ctrl("A")
    assert "27 x 21 selected" in blank.read()
    blank.press("ESCAPE")
    assert (blank.editor.toolbox.selection, blank.showing) == (None, "EditorScreen")


def test_a_pasted_grid_is_corrected_beside_a_live_preview(blank, clipboard):
    clipboard[0] = "".join(f'  "{row}",\n' for row in FOREIGN.split())
    blank.ctrl("V")
    assert (blank.asking, {"X", "23", "Wall"} <= set(blank.read().split())) == ("Import the clipboard", True)
    before = blank.screenshot().crop((700, 150, 1200, 500))
    blank.press("DOWN", "KEY_3")
    assert blank.screenshot().crop((700, 150, 1200, 500)) != before
    blank.press("ENTER")
    assert blank.level.rows == tuple(row.replace(".", "o") for row in MAZE)
    blank.ctrl("Z")
    assert blank.level.size == (27, 21)


def test_a_grid_pasted_into_a_drawing_is_only_a_piece_of_it(unsaved, clipboard):
    clipboard[0] = "111\n101\n111"
    unsaved.ctrl("V")
    unsaved.press("ENTER")
    assert (unsaved.level.size, [row[2:5] for row in unsaved.level.rows[2:5]]) == (
        (27, 21),
        ["###", "# #", "###"],
    )


def test_a_foreign_file_is_imported_as_a_copy_and_offered_what_it_lacks(artist, tmp_path):
    (path := tmp_path / "zeros.txt").write_text(FOREIGN.translate(str.maketrans("Xp.*k", "10000")))
    artist.edit(path)
    assert "Add a player, ghosts and dots" in artist.read()
    artist.click("Import")
    assert (artist.editor.document.path, artist.editor.document.unsaved) == (None, True)
    assert "It can be won" in artist.read_after_a_pause()


def test_a_file_with_a_title_is_never_overwritten_and_a_strange_glyph_can_be_kept(artist, tmp_path):
    (titled := tmp_path / "titled.txt").write_text("My maze\n" + "\n".join(MAZE))
    (modded := tmp_path / "modded.txt").write_text("\n".join(MAZE).replace("o", "^"))
    artist.edit(titled)
    assert (artist.level.rows, artist.editor.document.path) == (MAZE, None)
    artist.send("on_file_drop", 0, 0, [str(modded)])
    artist.click("Keep as typed")
    assert (artist.level.rows[1], artist.editor.document.path) == ("#P...^#", modded)


def test_a_dropped_file_asks_about_unsaved_work(unsaved, tmp_path):
    (path := tmp_path / "a.txt").write_text("\n".join(MAZE))
    unsaved.send("on_file_drop", 0, 0, [str(path)])
    unsaved.click("Don't save")
    assert unsaved.level.rows == MAZE


def test_ctrl_q_quits_from_the_open_dialog(blank, quits):
    blank.ctrl("O")
    blank.ctrl("Q")
    assert quits == [True]


def test_a_folder_is_put_in_order_and_zipped_and_a_level_is_edited_inside_the_zip(artist, tmp_path):
    (folder := tmp_path / "caves").mkdir()
    for name, text in {"a.toml": STARRY, "b.txt": "#P.#", "c.txt": "#P.#", "star.png": "star"}.items():
        (folder / name).write_text(text)
    artist.edit(folder / "a.toml")
    artist.ctrl("P")
    artist.press("DOWN", modifiers=symbol("MOD_CTRL"))
    artist.click("Save")
    assert order(artist, folder) == ["b", "a", "c"]
    artist.click("Later")
    artist.click("Save as .zip")
    artist.press("ENTER")
    pack = tmp_path / "caves.zip"
    assert order(artist, pack) == ["b", "c", "a"]

    artist.click("Edit")
    artist.press("H")
    artist.ctrl("S")
    assert (load_level(pack / "a.toml").rows, order(artist, pack)) == (("#.P#",), ["b", "c", "a"])
    artist.ctrl("P")
    artist.press("HOME", "DELETE")
    artist.click("Save")
    artist.click("Delete")
    with zipfile.ZipFile(pack) as archive:
        assert archive.namelist() == ["a.toml", "c.txt", "pack.toml", "star.png"]


def test_a_levels_image_goes_with_it_to_another_folder_or_a_new_zip(artist, tmp_path):
    (tmp_path / "a.toml").write_text(STARRY)
    (tmp_path / "star.png").write_text("star")
    artist.edit(tmp_path / "a.toml")
    for name in "elsewhere/b.toml", "../gift.zip":
        artist.ctrl("S", shift=True)
        artist.type(name)
        artist.press("ENTER")
    assert (tmp_path / "elsewhere" / "star.png").read_text() == "star"
    assert (
        load_levels(tmp_path / "gift.zip", artist.window.registry)[0].asset("star.png").read_bytes()
        == b"star"
    )


def test_the_rules_form_has_pages_and_sets_the_theme_that_is_drawn(blank):
    blank.press("F2")
    blank.click("Theme")
    blank.click("Speeds")
    blank.draw()
    blank.fill_in("Ghosts' speed", "50")
    blank.press("ENTER")
    blank.wait(1)
    assert (blank.level.rules.ghost_speed, blank.editor.viewport.view.picture.theme) == (
        50,
        blank.level.rules.theme,
    )
    assert blank.level.rules.theme


def test_undo_and_redo_keep_the_selection(blank):
    blank.stroke((2, 2), (4, 2))
    blank.press("S")
    blank.stroke((2, 2), (4, 3))
    blank.press("RIGHT")
    areas = []
    for name in "ZZYY":
        blank.ctrl(name)
        areas.append(blank.editor.toolbox.selection.area)
    assert areas == [(2, 2, 3, 2)] * 3 + [(3, 2, 3, 2)]


def test_a_level_is_added_to_a_pack_by_typing_its_name_and_only_once(artist, tmp_path):
    (folder := tmp_path / "caves").mkdir()
    for path in folder / "a.txt", folder / "b.txt", tmp_path / "c.txt":
        path.write_text("#P.#")
    artist.edit(folder / "a.txt")
    artist.ctrl("P")
    pack = artist.screen.dialog.pack
    artist.press("INSERT", "ENTER")
    assert "a.txt is in the pack already" in artist.read()
    artist.type("../c.txt")
    artist.press("ENTER")
    assert ([path.stem for path in pack.paths], artist.asking) == (["a", "b", "c"], "caves, unsaved")


def test_the_import_dialog_shows_a_dozen_kinds_of_cell_under_headings(blank, clipboard):
    clipboard[0] = "XXXXXXXXXXXXXX\nX............X\nX.1234567890.X\nX............X\nXXXXXXXXXXXXXX"
    blank.ctrl("V")
    assert {"Cell", "Count", "Brush"} <= set(blank.read().split())
    cells = blank.screen.dialog.cells
    assert cells.visible_rows >= len(cells.rows) == 12

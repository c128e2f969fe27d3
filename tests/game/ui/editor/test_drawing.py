from pathlib import Path

import pytest

from game.editor import Tool, starts
from game.levels import Entry, user_levels
from game.levels.write import to_toml
from tests.game.ui.driver import symbol
from tests.game.ui.editor.artist import MIDDLE, RIGHT


def pixel(artist, tile, across=0.5):
    import arcade

    artist.draw()
    place = artist.editor.viewport.view.rect_of(tile)
    return arcade.get_pixel(int(place.left + across * place.width), int(place.y))


def test_the_editor_starts_from_the_title_and_returns_to_it(artist):
    artist.title()
    artist.click("Level editor")
    assert "Press D to fill" in artist.read_after_a_pause()
    artist.press("ESCAPE")
    assert (artist.showing, artist.window.caption) == ("TitleScreen", "Mazechase")


def test_a_fast_stroke_has_no_gap_shows_at_once_and_is_one_step(blank):
    before = pixel(blank, (10, 3))
    blank.stroke((2, 3), (20, 3), (20, 6), let_go=False)
    assert (blank.level.rows[3][2:21], pixel(blank, (10, 3)) != before) == ("#" * 19, True)
    blank.send("on_mouse_release", 0, 0, 1, 0)
    drawn = blank.level
    blank.ctrl("Z")
    assert (blank.level, pixel(blank, (10, 3))) == (starts.blank(), before)
    blank.ctrl("Y")
    blank.click("Undo")
    blank.ctrl("Z", shift=True)
    assert blank.level == drawn


def test_a_fast_stroke_may_begin_and_end_beside_the_level(blank):
    blank.stroke((-1, 3), (27, 3))
    assert blank.level.rows[3] == "#" * 27


def test_the_right_button_erases_and_ctrl_click_picks(blank):
    blank.stroke((0, 5), (0, 6), button=RIGHT)
    blank.stroke((13, 15), modifiers=symbol("MOD_CTRL"))
    assert (blank.at(0, 5), blank.at(0, 6), blank.editor.toolbox.brush) == (" ", " ", Entry("player"))


def test_the_keyboards_pen_stays_down_until_it_is_lifted(blank):
    blank.hover((2, 2))
    blank.press("ENTER", "RIGHT", "RIGHT")
    blank.hover((9, 9))
    blank.press("DOWN", "ENTER", "DOWN", "DOWN", "SPACE")
    assert [row[2:5] for row in blank.level.rows[2:6]] == ["###", "  #", "   ", "  #"]
    blank.press("DELETE")
    assert blank.at(4, 5) == " "
    for _ in range(3):
        blank.ctrl("Z")
    assert blank.level == starts.blank()


def test_a_held_arrow_repeats_and_escape_drops_a_shape(blank):
    blank.hover((2, 2))
    blank.press("R", "ENTER")
    blank.down("RIGHT")
    blank.wait(30, rate=10)
    blank.up("RIGHT")
    assert blank.level.rows[2] == "# " + "#" * 25
    blank.press("ESCAPE")
    assert (blank.showing, blank.level) == ("EditorScreen", starts.blank())


def test_a_pad_can_draw(blank, ui):
    blank.hover((2, 2))
    ui.plug_in().press("right", "a", "rightshoulder", "right", "a", "right", "a", "y")
    assert blank.level.rows[2][2:6] == " #. "


def test_tab_reaches_the_buttons(blank):
    while getattr(blank.menu.focus, "label", "") != "Line":
        blank.press("TAB")
    blank.press("ENTER", "ESCAPE")
    assert (blank.editor.toolbox.tool, blank.showing) == (Tool.LINE, "EditorScreen")


@pytest.mark.parametrize("size", [(1366, 768), (700, 900), (1900, 700), (3840, 2160)])
def test_any_level_fits_and_clicks_hit_the_right_tile_after_a_resize(artist, tmp_path, size):
    (path := tmp_path / "large.toml").write_text(to_toml(starts.blank(120, 90)))
    artist.edit(path).draw()
    artist.resize(*size)
    view = artist.editor.viewport.view
    assert all(view.rect.point_in_rect(artist.over(tile)) for tile in ((0, 0), (119, 89)))
    for tile in (1, 1), (118, 88), (60, 7):
        before = pixel(artist, tile)
        artist.stroke(tile)
        artist.send("on_mouse_motion", 0, 0, 1, 1)
        assert (artist.at(*tile), pixel(artist, tile) != before) == ("#", True)


def test_the_wheel_zooms_round_the_pointer_and_drags_pan(blank):
    point, size = blank.over((5, 5)), blank.editor.viewport.view.tile_size
    blank.send("on_mouse_scroll", *point, 0, 3)
    view = blank.editor.viewport.view
    assert (view.tile_at(*point), view.tile_size > 2 * size) == ((5, 5), True)
    blank.stroke((7, 6), (5, 5), button=MIDDLE)
    blank.down("SPACE")
    blank.stroke((8, 6), (7, 6))
    blank.up("SPACE")
    assert (view.tile_at(*point), blank.level) == ((8, 6), starts.blank())
    blank.stroke((8, 6))
    blank.press("Z")
    assert (blank.at(8, 6), view.tile_size) == ("#", size)


def test_faults_are_marked_after_a_pause_and_never_during_a_stroke(blank):
    blank.press("D", "R")
    blank.pause()
    clean = pixel(blank, (4, 4), 0.25)
    blank.stroke((2, 2), (6, 6), let_go=False)
    blank.pause()
    assert "It can be won" in blank.read()
    blank.send("on_mouse_release", 0, 0, 1, 0)
    assert "cannot reach" in blank.read_after_a_pause()
    assert pixel(blank, (4, 4), 0.25)[0] > clean[0] + 50
    blank.press("F8")
    assert blank.editor.draw_input.cursor == (3, 3)
    blank.click("Remove dots out of reach")
    assert (blank.level.rows[4][1:8], "It can be won" in blank.read()) == (".#   #.", True)


def test_random_regions_are_previewed_rerolled_and_kept(artist):
    artist.edit(Path("remix"))
    start, view, mazes = artist.level, artist.editor.viewport.view, set()
    for name in "VNNN":
        artist.press(name)
        mazes.add(view.picture.board.terrain)
    shown = view.picture.board.terrain
    assert (len(mazes) > 1, "?" in "".join(shown), artist.level) == (True, False, start)
    artist.press("K")
    assert (view.picture.board.terrain, "?" in "".join(artist.level.rows)) == (shown, False)


def test_a_ghost_is_placed_with_its_personality_and_finder(blank):
    blank.take("Flanker")
    while blank.widget("Finder").value != "wavefront":
        blank.click("Finder")
    blank.stroke((3, 3))
    ghost = blank.level.legend[blank.at(3, 3)].fields["Ghost"]
    assert ghost == {"personality": "flanker", "finder": "wavefront"}


def test_a_click_on_the_card_changes_the_brush_that_it_shows(blank):
    blank.take("Ghost")
    blank.press("KEY_1")  # and no frame is drawn before the click
    blank.click("Personality")
    assert blank.editor.toolbox.brush.prefab == "ghost"


def test_a_wrong_rule_keeps_its_dialog_open_and_a_right_one_is_a_step(blank):
    blank.press("F2")
    blank.type("Bad mirrored fun")
    blank.fill_in("Lives", "0")
    blank.press("ENTER")
    assert "at least 1" in blank.read()
    blank.fill_in("Lives", "9")
    blank.press("ENTER")
    assert (blank.asking, blank.level.name, blank.level.rules.lives) == (None, "Bad mirrored fun", 9)
    blank.ctrl("Z")
    assert blank.level == starts.blank()


def test_resizing_asks_for_a_size_within_the_limits(blank):
    blank.press("F3")
    blank.type("999")
    blank.press("ENTER")
    assert "1 to 512" in blank.read()
    blank.fill_in("Width", "31")
    blank.press("ENTER")
    assert blank.level.size == (31, 21)


def test_f5_plays_and_returns_with_everything_as_it_was(unsaved):
    editor = unsaved.editor
    unsaved.press("L", "M", "EQUAL", "F5")
    unsaved.click("Add dots and play")
    state = unsaved.level, editor.viewport.view.rect_of((1, 1))
    unsaved.wait_for(lambda: unsaved.screen.session.picture.stage == "playing")
    unsaved.press("LEFT")
    unsaved.wait_for(lambda: unsaved.screen.session.picture.score)
    unsaved.press("F5")
    assert (unsaved.screen, (unsaved.level, editor.viewport.view.rect_of((1, 1)))) == (editor, state)
    assert (editor.toolbox.tool, editor.document.undo(), editor.document.undo()) == (Tool.LINE, True, True)
    assert (unsaved.window.storage.scores.tables(), user_levels()) == ([], [])

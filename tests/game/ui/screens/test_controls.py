"""Steering, from the window's events to the player's place."""

import pytest

from components import LEFT, RIGHT, TILE, UP


def players(screen):
    return [figure for figure in screen.session.picture.figures if figure.kind == "player"]


def went(ui, screen):
    """Which way each player travels from here: -1, 0 or 1."""
    before = players(screen)
    ui.wait(8)
    return [(now.x > then.x) - (now.x < then.x) for then, now in zip(before, players(screen), strict=True)]


@pytest.mark.parametrize(("right", "left"), [("RIGHT", "LEFT"), ("D", "A")])
def test_alone_either_set_of_keys_steers(ui, crossing, right, left):
    screen = ui.play(crossing)
    ui.press(right)
    assert went(ui, screen) == [1]
    ui.press(left)
    assert went(ui, screen) == [-1]


def test_a_turn_tapped_early_is_taken_although_another_key_is_held(ui, crossing):
    screen = ui.play(crossing)
    ui.down("LEFT")
    ui.wait_for(lambda: players(screen)[0].x < 9.5 * TILE)
    ui.press("UP")
    ui.wait(40)
    assert (players(screen)[0].x, players(screen)[0].y) == (8 * TILE, 1 * TILE)


def test_a_key_held_from_far_off_takes_the_turn(ui, crossing):
    screen = ui.play(crossing, turn_memory=0)
    ui.press("LEFT")
    ui.wait(2)
    ui.down("UP")
    ui.wait(60)
    assert (players(screen)[0].x, players(screen)[0].heading) == (8 * TILE, UP)


def test_the_older_key_resumes_when_the_newer_is_let_go(ui, crossing):
    screen = ui.play(crossing)
    ui.down("LEFT")
    ui.down("RIGHT")
    assert went(ui, screen) == [1]
    ui.up("RIGHT")
    assert went(ui, screen) == [-1]


def test_a_key_let_go_in_another_window_does_not_stick(ui, crossing):
    screen = ui.play(crossing)
    ui.down("UP")
    ui.send("on_deactivate")
    ui.wait(1)
    ui.press("ESCAPE", "LEFT")
    ui.count_down()
    ui.wait(80)
    assert players(screen)[0].x < 8 * TILE


def test_a_key_held_while_resuming_steers(ui, crossing):
    screen = ui.play(crossing)
    ui.press("P")
    ui.down("RIGHT")
    ui.press("P")
    ui.count_down()
    assert went(ui, screen) == [1]


def test_two_players_have_a_set_of_keys_each(ui, two_lanes):
    screen = ui.play(two_lanes, players=2)
    ui.press("LEFT", "D")
    assert went(ui, screen) == [-1, 1]
    ui.press("RIGHT", "A")
    assert went(ui, screen) == [1, -1]


def test_two_players_have_a_pad_each_plugged_in_during_play(ui, two_lanes):
    screen = ui.play(two_lanes, players=2)
    first, second = ui.plug_in(), ui.plug_in()
    first.stick(0.9, 0.2)
    second.dpad(-1, 0)
    assert went(ui, screen) == [1, -1]
    first.stick(-0.7, -0.3)
    second.dpad(1, 0)
    assert went(ui, screen) == [-1, 1]


def test_a_pad_plugged_in_again_gets_its_player_back(ui, two_lanes):
    screen = ui.play(two_lanes, players=2)
    first, second = ui.plug_in(), ui.plug_in()
    first.dpad(-1, 0)
    first.pull_out()
    ui.plug_in().press("start", "right")
    second.press("left")
    ui.count_down()
    assert went(ui, screen) == [1, -1]


def test_a_stick_that_drifts_or_trembles_does_not_steer(ui, crossing):
    screen, pad = ui.play(crossing), ui.plug_in()
    pad.stick(0.3, 0.1)
    assert screen.controls.commands(screen.session.picture) == [None]
    for x, y in (0.7, 0.6), (0.62, 0.68), (0.42, 0):
        pad.stick(x, y)
        assert screen.controls.commands(screen.session.picture) == [RIGHT]


def test_dragging_the_mouse_steers(ui, crossing):
    screen = ui.play(crossing)
    ui.send("on_mouse_press", 500, 400, 1, 0)
    ui.send("on_mouse_drag", 560, 405, 60, 5, 1, 0)
    ui.send("on_mouse_release", 560, 405, 1, 0)
    assert went(ui, screen) == [1]


def rebind(ui, action, *keys):
    ui.title()
    ui.click("Settings")
    ui.click("Change keys")
    box = next(each for each in ui.menu.widgets if getattr(each, "action", "") == action).box
    ui.click_at(box.centre_x, box.centre_y)
    ui.press(*keys)


def test_a_rebound_key_steers_after_a_restart_and_so_do_the_arrows(ui, crossing):
    rebind(ui, "p1_right", "L")
    ui.restart()
    screen = ui.play(crossing)
    for key, way in ("L", 1), ("LEFT", -1), ("RIGHT", 1):
        ui.press(key)
        assert went(ui, screen) == [way]


def test_a_key_with_no_name_can_be_bound(ui, crossing):
    rebind(ui, "p2_right")
    ui.type("é")
    assert "É" in ui.read()
    ui.restart()
    screen = ui.play(crossing)
    ui.type("é")
    assert went(ui, screen) == [1]


def test_a_key_that_has_a_job_swaps_with_it(ui):
    rebind(ui, "p2_up", "Z")
    assert (ui.window.settings.keys["p2_up"], ui.window.settings.keys["slow"]) == ("Z", "W")
    ui.click("Restore the usual keys")
    assert ui.window.settings.keys["p2_up"] == "W"


@pytest.mark.parametrize(("action", "key"), [("pause", "LEFT"), ("p1_up", "ENTER"), ("p1_up", "P")])
def test_arrows_and_menu_keys_cannot_be_given_away(ui, action, key):
    before = ui.window.settings.keys
    rebind(ui, action, key)
    assert ui.screen.dialog
    assert ui.window.settings.keys == before


def test_arrows_steer_whatever_the_settings_file_says(ui, home, crossing):
    (home / "settings.toml").write_text("[keys]\npause = 'LEFT'\np1_left = 'NO_SUCH_KEY'\n")
    ui.restart()
    screen = ui.play(crossing)
    ui.press("RIGHT")
    ui.wait(5)
    ui.press("LEFT")
    ui.wait(1)
    assert players(screen)[0].heading == LEFT

"""Input that was meant for the game must not answer a menu."""

import pytest


def tap(ui, press, names):
    """150 ms apart."""
    for name in names:
        press(name)
        ui.wait(3, rate=20)


def test_playing_on_does_not_answer_the_xrays_question(ui, crossing):
    screen = ui.play(crossing)
    tap(ui, ui.press, ["X", *["RIGHT", "SPACE", "D", "SPACE"] * 4])
    assert ui.menu.focus.label == "Play on without it"
    ui.wait(15, rate=20)
    ui.press("RIGHT", "SPACE")
    assert not screen.session.aided
    ui.press("ENTER")
    assert screen.session.aided


def test_nor_does_playing_on_with_a_pad(ui, crossing):
    screen, pad = ui.play(crossing), ui.plug_in()
    tap(ui, pad.press, ["y", *["right", "a"] * 6])
    assert screen.dialog
    assert not screen.session.aided
    ui.wait(15, rate=20)
    pad.press("right", "a")
    assert screen.session.aided


def test_a_held_steering_key_is_no_rest(ui, crossing):
    screen = ui.play(crossing)
    ui.down("LEFT")
    ui.press("X")
    ui.wait(30, rate=20)
    ui.up("LEFT")
    ui.press("RIGHT")
    assert screen.dialog.menu.focus.label == "Play on without it"


def test_playing_on_chooses_nothing_in_the_pause_menu(ui, crossing):
    screen = ui.play(crossing)
    tap(ui, ui.press, ["P", *["DOWN", "SPACE"] * 6])
    assert (ui.screen, screen.dialog.title) == (screen, "Paused")


@pytest.mark.parametrize("label", ["Resume", "End the game"])
def test_a_double_click_only_pauses(ui, crossing, label):
    screen = ui.play(crossing)
    ui.press("P")
    box = ui.widget(label).box
    ui.press("P")
    tap(ui, lambda point: ui.click_at(*point), [(box.centre_x, box.centre_y)] * 2)
    assert screen.dialog.title == "Paused"


def test_ending_a_stage_asks_first(ui):
    ui.title()
    ui.click("Voyage")
    ui.press("P")
    ui.click("End the game")
    assert ui.screen.dialog.title == "End the game?"


def test_playing_on_does_not_skip_the_results(ui, lose):
    results = lose()
    focus = ui.menu.focus
    tap(ui, ui.press, ["DOWN", "RIGHT", "SPACE", "LEFT", "SPACE"] * 5)
    assert (ui.screen, results.dialog, ui.menu.focus) == (results, None, focus)
    ui.wait(15, rate=20)
    ui.press("DOWN")
    assert ui.menu.focus is not focus


def test_nor_does_steering_on_with_the_mouse(ui, doomed):
    ui.play(doomed)
    ui.send("on_mouse_press", *ui.point(600, 300), 1, 0)
    ui.send("on_mouse_drag", *ui.point(500, 300), -100, 0, 1, 0)
    ui.send("on_mouse_release", *ui.point(500, 300), 1, 0)
    ui.wait_for(lambda: ui.showing == "GameOverScreen")
    box = ui.widget("Menu").box
    ui.click_at(box.centre_x, box.centre_y)
    assert ui.showing == "GameOverScreen"


def test_playing_on_takes_no_upgrade(ui):
    from game.modes.abyss.choice import offer

    session = ui.play("abyss").session
    offer(session.simulation.res)
    ui.wait(2)
    tap(ui, ui.press, ["SPACE"] * 10)
    assert session.picture.banner.chosen == 0
    ui.wait(15, rate=20)
    tap(ui, ui.press, ["SPACE"])
    assert not session.picture.banner or session.picture.banner.chosen is None

"""Each widget alone on a screen, used through the window's events."""

import pytest


@pytest.fixture
def kit(window):
    from game.ui import widgets

    return widgets


@pytest.fixture
def show(ui, kit):
    """Put widgets on a screen, one under another, and return the first."""
    from game.ui.screen import Screen

    def show(*widgets, height=50):
        for widget, box in zip(widgets, kit.Box(100, 100, 600, height).stack(len(widgets)), strict=True):
            widget.box = box
        screen = Screen(ui.window)
        screen.menu = kit.Menu(widgets)
        ui.window.push(screen)
        return widgets[0]

    return show


def test_the_focus_wraps_and_skips_what_is_disabled(ui, kit, show):
    pressed = []
    buttons = [kit.Button(kit.NOWHERE, name, lambda name=name: pressed.append(name)) for name in "abc"]
    buttons[1].enabled = False
    show(*buttons)
    ui.press("DOWN", "ENTER", "S", "SPACE", "TAB", "ENTER")
    ui.click("b")
    assert pressed == ["c", "a", "c"]


@pytest.mark.parametrize("size", [(640, 400), (700, 1000), (1900, 500)])
def test_a_button_is_clicked_where_it_is_drawn_in_any_window(ui, kit, show, size):
    import arcade

    pressed = []
    show(kit.Button(kit.NOWHERE, "", lambda: pressed.append(True), main=True))
    ui.resize(*size)
    ui.draw()
    yellow = arcade.get_image().getchannel("R").point(lambda red: red > 250 and 255)
    left, top, right, _ = yellow.getbbox()
    for x, hits in (left - 3, 0), (left + 3, 1), (right - 3, 2), (right + 3, 2):
        ui.send("on_mouse_press", x, size[1] - top - 10, 1, 0)
        assert len(pressed) == hits


def test_a_held_direction_repeats_after_a_moment_until_it_is_let_go(ui, kit, show):
    slider = show(kit.NumberSlider(kit.NOWHERE, "", range(100), 0, lambda _: None))
    pad = ui.plug_in()
    pad.stick(1, 0)
    ui.wait(20)
    assert slider.value == 1
    ui.wait(60)
    pad.stick(0, 0)
    reached = slider.value
    ui.wait(60)
    assert slider.value == reached > 8


def test_a_slider_follows_a_drag_and_stops_at_its_ends(ui, kit, show):
    seen = []
    track = show(kit.NumberSlider(kit.NOWHERE, "Volume", range(0, 101, 5), 70, seen.append)).track
    ui.send("on_mouse_press", *ui.point(track.centre_x, track.y), 1, 0)
    for x in 5000, 6000, -5000:
        ui.send("on_mouse_drag", x, 0, 1, 1, 1, 0)
    assert seen == [50, 100, 0]


def test_a_click_on_a_sliders_label_changes_nothing_even_if_the_mouse_slips(ui, kit, show):
    slider = show(kit.NumberSlider(kit.NOWHERE, "Volume", range(101), 70, lambda _: None))
    x, y = ui.point(slider.box.x + 30, slider.box.centre_y)
    ui.send("on_mouse_press", x, y, 1, 0)
    ui.send("on_mouse_drag", x + 1, y, 1, 0, 1, 0)
    assert slider.value == 70


def test_a_click_on_a_timelines_mark_keeps_its_lead_in_even_if_the_mouse_slips(ui, show):
    from game.replay.marks import TimelineMark
    from game.ui.screens.timeline import LEAD_IN, Timeline

    timeline = show(Timeline(1001, lambda _: None, print))
    timeline.set_marks([TimelineMark(step=500, kind="death", number=0)])
    x, y = ui.point(timeline.track.centre_x, timeline.box.y + 12)
    ui.send("on_mouse_press", x, y, 1, 0)
    ui.send("on_mouse_drag", x + 1, y, 1, 0, 1, 0)
    assert timeline.value == 500 - LEAD_IN


def test_a_picker_goes_both_ways_by_its_arrows(ui, kit, show):
    seen = []
    box = show(kit.Picker(kit.NOWHERE, "Pick", dict(enumerate("abc")), 0, seen.append)).value_box
    for x in box.x + 12, box.right - 12, box.right - 12:
        ui.click_at(x, box.centre_y)
    assert seen == [2, 0, 1]


def test_a_field_is_edited_at_its_caret_within_its_limit(ui, kit, show):
    field = show(kit.TextField(kit.NOWHERE, "Name", "ad", limit=5))
    ui.press("LEFT")
    ui.type("b\ncmmm")
    assert field.text == "abcmd"
    ui.press("BACKSPACE", "DELETE")
    assert (field.text, ui.window.settings.muted) == ("abc", False)
    ui.press("A", modifiers=2)
    ui.type("z")
    assert field.text == "z"


def test_steering_keys_pass_through_a_field_until_something_else_is_typed(ui, kit, show):
    field = kit.TextField(kit.NOWHERE, "Name", "")
    above = show(kit.Button(kit.NOWHERE, "Above", print), field)
    ui.press("S", "W")
    assert (field.text, ui.menu.focus) == ("", above)
    ui.press("S", "E", "W")
    assert field.text == "ew"


def test_a_long_list_draws_only_the_rows_in_sight(ui, kit, show):
    taken = []
    rows = [kit.ListRow(f"row-{n}.") for n in range(100_000)]
    listing = show(kit.ListBox(kit.NOWHERE, rows, taken.append), height=212)
    ui.press("END", "UP", "ENTER")
    assert ui.read().count("row-") == 5
    ui.send("on_mouse_scroll", *ui.point(300, 200), 0, 1)
    assert "row-99994." in ui.read()
    for _ in range(2):
        ui.click_at(300, listing.box.y + 20)
    assert taken == [99_998, 99_994]


def test_a_dialog_takes_all_input_until_it_is_closed(ui, kit, show):
    events = []
    button = show(kit.Button(kit.NOWHERE, "Under", lambda: events.append("under")))
    ui.screen.open(kit.Dialog("Sure?", on_back=lambda: events.append("back")))
    ui.click_at(button.box.x + 5, button.box.y + 5)
    ui.press("ESCAPE", "ENTER")
    assert events == ["back", "under"]


def test_text_too_long_for_its_place_is_cut(ui, kit, show):
    show(kit.Button(kit.NOWHERE, "W" * 10**6, print))
    ui.screen.open(kit.Dialog("Trouble", "word " * 10**6))
    assert ui.read().count("…") == 2
    assert ui.screen.dialog.box.y > 0


def test_every_warning_is_shown_but_news_gives_way(ui, kit, show):
    show(kit.Button(kit.NOWHERE, "", print))
    for text, warning in ("stale", False), ("first", True), ("second", True), ("old", False), ("new", False):
        ui.window.toast(text, warning)
    seen = []
    for _ in range(4):
        ui.draw()
        seen += ui.window.toast_canvas.words
        ui.wait(115)
    assert seen == ["first", "second", "new"]


def test_hints_name_the_device_last_used(ui, kit, show):
    show(kit.Button(kit.NOWHERE, "", print))
    ui.plug_in().press("down")
    assert "D-pad" in ui.read()
    ui.press("DOWN")
    assert "Enter" in ui.read()

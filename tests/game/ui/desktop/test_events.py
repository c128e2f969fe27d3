"""Each system's own sequence of events, as read in pyglet's source, is sent to the real window."""

from types import SimpleNamespace

import pytest

from tests.game.ui.driver import symbol

SHIFT, CTRL, ALT, COMMAND = 1, 2, 4, 64
LANE = "#############\n#.....P.....#\n#############\n"


@pytest.fixture
def on(ui):
    """Read events as that system's. Set `position` on the result to say where the next key is."""
    from game.ui.desktop.base import Desktop

    def on(name, unnamed=None):
        system = Desktop(ui.window)
        system.name, system.position = name, None
        system.position_of = lambda _: system.position and ord(system.position)
        system.position_of_unnamed = lambda number: (unnamed or {}).get(number >> 32)
        ui.use_desktop(system)
        return system

    return on


@pytest.fixture
def screen(ui):
    """One that notes the keys and scrolls that reach it."""
    from game.ui.screen import Screen

    class Noting(Screen):
        def key(self, symbol, modifiers):
            self.keys.append(symbol)
            return True

        def scroll(self, x, y, notches):
            self.scrolls.append((round(x), round(y), notches))

    ui.window.push(screen := Noting(ui.window))
    screen.keys, screen.scrolls = [], []
    return screen


@pytest.fixture
def field(screen):
    from game.ui.widgets import Box, Menu, TextField

    screen.menu = Menu([TextField(Box(0, 0, 400, 50), "Name", "")])
    return screen.menu.focus


@pytest.fixture
def game(ui, tmp_path):
    (path := tmp_path / "lane.txt").write_text(LANE)
    return ui.play(path)


def heading(ui, game):
    ui.wait(4)
    return game.session.picture.figures[0].heading.name


def tap(ui, number, modifiers=0):
    ui.send("on_key_press", number, modifiers)
    ui.send("on_key_release", number, modifiers)


def mac_type(ui, text, number=...):
    for letter in text:
        ui.send("on_text", letter)
        tap(ui, ord(letter) if number is ... else number)


def test_on_macos_one_cmd_z_undoes_one_stroke(ui, on):
    from tests.game.ui.editor.artist import Artist

    on("darwin")
    artist = Artist(ui.window).edit()
    for tile in (2, 2), (4, 2), (6, 2):
        artist.stroke(tile)
    ui.down("LCOMMAND", COMMAND)
    ui.down("Z", COMMAND)  # its release never comes
    ui.wait(60)
    ui.up("LCOMMAND")
    assert [artist.at(x, 2) == "#" for x in (2, 4, 6)] == [True, True, False]


def test_on_macos_a_key_let_go_under_cmd_or_caps_lock_is_not_held(ui, on, screen):
    on("darwin")
    ui.down("LEFT")
    ui.down("CAPSLOCK")
    ui.down("LCOMMAND", COMMAND)
    ui.up("LCOMMAND")
    assert not ui.window.router.held


def test_on_macos_the_first_letter_after_a_shortcut_is_typed(ui, on, field):
    on("darwin")
    ui.down("LCOMMAND", COMMAND)
    ui.down("S", COMMAND | SHIFT)
    mac_type(ui, "castle")
    assert field.text == "castle"


def test_on_macos_a_repeating_key_goes_on_typing(ui, on, field):
    on("darwin")
    ui.send("on_text", "o")
    ui.down("O")
    for _ in range(2):
        ui.send("on_text", "o")
        ui.wait(1)
    assert field.text == "ooo"


def test_on_macos_keys_with_no_symbol_type_and_are_never_bound_as_none(ui, on, field):
    on("darwin")
    mac_type(ui, "éж", None)
    assert field.text == "éж"
    ui.window.go("controls")
    before = ui.window.settings.keys
    ui.click("Pause")
    tap(ui, None)
    assert (ui.window.settings.keys, bool(ui.screen.dialog)) == (before, True)


def test_on_macos_a_change_of_density_lays_the_screen_out_again(ui, on, screen):
    on("darwin")
    ui.window.viewport = 0, 0, 10, 10
    ui.send("on_scale", 1.0, 96)
    assert ui.window.viewport == (0, 0, *ui.window.size)


def test_a_trackpads_small_steps_add_up_to_rows_and_a_single_notch_still_counts(ui, on, screen):
    on("darwin")
    for _ in range(17):
        ui.send("on_mouse_scroll", 5, 5, 0, 0.125)
        ui.wait(1)
    ui.wait(30)
    ui.send("on_mouse_scroll", 5, 5, 0, -0.1)
    assert [notches for *_, notches in screen.scrolls] == [1, 1, 1, -1]


@pytest.mark.parametrize(
    ("system", "name", "modifiers"), [("darwin", "F", CTRL | COMMAND), ("win32", "ENTER", ALT)]
)
def test_each_system_has_its_usual_keys_for_full_screen(ui, on, screen, system, name, modifiers):
    on(system)
    ui.press(name, modifiers=modifiers)
    assert (ui.window.settings.fullscreen, screen.keys, ui.window.router.held) == (True, [], {})


def test_on_macos_quit_saves_the_score_and_waits_for_unsaved_work(ui, game, monkeypatch):
    import sys

    from game.storage import Storage
    from game.ui.desktop.macos import MacOS

    methods = []
    application = SimpleNamespace(setDelegate_=id, delegate=list)
    cocoa = SimpleNamespace(
        NSApplication=SimpleNamespace(sharedApplication=lambda: application),
        _AppDelegate_Implementation=SimpleNamespace(
            _AppDelegate=SimpleNamespace(method=lambda _: methods.append)
        ),
        cocoapy=SimpleNamespace(NSUIntegerEncoding=b"Q"),
    )
    monkeypatch.setitem(sys.modules, "pyglet.app.cocoa", cocoa)
    monkeypatch.setitem(sys.modules, "pyglet.input.macos", SimpleNamespace())
    MacOS(ui.window).prepare(ui.window.rescue)
    [should_terminate] = methods
    ui.press("LEFT")
    ui.wait(40)
    game.may_close = lambda: False
    assert should_terminate(None, None) == 0
    del game.may_close
    assert should_terminate(None, None) == 1
    assert Storage().scores.tables()


@pytest.mark.parametrize(
    ("guid", "name"),
    [
        ("030000004c050000e60c000000010000", "PS5"),
        ("030000004c050000e60c000042990000", "PS5"),
        ("030000005e040000130b000023050000", "Xbox"),
    ],
)
def test_on_macos_a_pad_is_known_whatever_its_bus_and_firmware(window, guid, name):
    from game.ui.desktop.macos import pad_mapping

    assert name in pad_mapping(guid)["name"]
    assert pad_mapping("03000000ffff0000feff000000010000") is None


def test_on_macos_a_pad_that_is_not_known_is_mentioned(ui, screen):
    import pyglet

    from game.ui.desktop.macos import MacOS

    MacOS(ui.window)._mapping_or_notice("03000000ffff0000feff000000010000")
    pyglet.app.platform_event_loop.dispatch_posted_events()
    assert "not known" in ui.read()


def test_the_positions_of_macos_key_codes_agree_with_pyglets_names(window):
    import re
    from importlib.resources import files

    from game.ui.desktop.macos import _KEY_CODES

    source = (files("pyglet") / "libs/darwin/quartzkey.py").read_text(encoding="utf-8")
    codes = re.findall(r"^QZ_([a-z0-9]) = (0x\w+)", source, re.MULTILINE)
    assert len(codes) == 36
    assert all(_KEY_CODES[int(code, 16)] == letter for letter, code in codes)


def test_on_windows_the_wheel_acts_under_the_pointer_at_150_percent(ui, screen):
    from game.ui.desktop.base import Desktop
    from game.ui.desktop.events import EventFilter

    system = Desktop(ui.window)
    system.name = "win32"
    ui.window.events = EventFilter(system, lambda: 1.5)
    x, y = ui.point(1000, 100)
    ui.send("on_mouse_scroll", x * 1.5, y * 1.5, 0, 1.0)
    assert screen.scrolls == [(1000, 100, 1)]


def test_on_windows_altgr_types_and_is_no_shortcut(ui, on, field):
    on("win32")
    ui.down("LCTRL", CTRL)
    ui.down("RALT", CTRL | ALT)
    for name, letter in ("Q", "@"), ("A", "ą"), ("V", "\\"):
        ui.down(name, CTRL | ALT)
        ui.send("on_text", letter)
        ui.up(name)
    assert (field.text, ui.window.is_finished) == ("@ą\\", False)


def test_on_windows_a_key_with_only_a_number_gets_a_short_label(ui, on):
    on("win32", unnamed={0xDB: ord("[")})
    ui.window.go("controls")
    for label, virtual_key, shown in ("Pause", 0xDB, "["), ("Mute", 0xE2, "Key 226"):
        ui.click(label)
        tap(ui, virtual_key << 32)
        assert shown in ui.read()


@pytest.mark.parametrize(("system", "given"), [("linux", 38 << 32), ("darwin", None)])
def test_letter_keys_work_by_position_on_a_cyrillic_layout(ui, on, game, system, given):
    keyboard = on(system)
    for keyboard.position, way in ("d", "RIGHT"), ("a", "LEFT"):
        tap(ui, given)
        assert heading(ui, game) == way
    keyboard.position = "p"
    tap(ui, given)
    assert game.dialog.title == "Paused"


@pytest.mark.parametrize("system", ["linux", "darwin"])
def test_the_default_keys_keep_their_places_on_azerty_and_show_its_letters(ui, on, game, system):
    keyboard = on(system)
    for keyboard.position, letter, way in ("d", "D", "RIGHT"), ("a", "Q", "LEFT"):
        tap(ui, symbol(letter))
        assert heading(ui, game) == way
    assert ui.window.keys["p2_left"] == "Q"
    ui.window.bind("pause", symbol("O"))
    assert (ui.window.keys["p2_left"], ui.window.keys["pause"]) == ("Q", "O")


def test_a_key_that_an_earlier_version_saved_by_number_still_works(window):
    from game.storage import DEFAULT_KEYS
    from game.ui.bindings import keys_in_use

    saved = DEFAULT_KEYS | {"pause": str(34 << 32)}
    assert keys_in_use(saved, {}, window.desktop.position_of_unnamed)["pause"] == "BRACKETLEFT"


def test_a_pad_does_nothing_while_another_window_has_the_focus(ui, game):
    pad = ui.plug_in()
    ui.send("on_deactivate")
    ui.wait(1)
    ui.rest()
    pad.press("a")
    assert game.dialog.title == "Paused"
    ui.send("on_activate")
    pad.press("a")
    assert game.dialog is None


@pytest.mark.parametrize("focus_first", [True, False])
def test_the_click_that_gives_the_focus_does_nothing_else(ui, game, focus_first):
    ui.send("on_deactivate")
    ui.wait(5)
    ui.draw()
    if focus_first:
        ui.send("on_activate")
        ui.wait(1)
    ui.click("Resume")
    assert game.dialog.title == "Paused"
    ui.click("Resume")
    assert game.dialog is None


def test_ctrl_q_quits_from_inside_a_dialog(ui, game):
    ui.press("P")
    ui.press("Q", modifiers=CTRL)
    assert ui.window.is_finished

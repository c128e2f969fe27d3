"""Mods' buttons and settings, and games with more than two seats."""

import pytest

from game.storage import DEFAULT_KEYS, Settings, Storage

KIT = """
from dataclasses import dataclass
from enum import Enum
class Pace(Enum):
    SLOW = 1
    FAST = 2
@dataclass(frozen=True)
class Kit:
    seconds: int = 60
    motto: str = "hello"
    pace: Pace = Pace.SLOW
    sizes: tuple[int, ...] = (1, 2)
def setup(mod):
    mod.settings(Kit)
    mod.button("dash", key="SPACE")
    mod.button("fire", key="P", pad="a")
"""
FOUR_LANES = "\n".join(["#############", *["#.....P.....#", "#############"] * 4])


@pytest.fixture
def kit(ui, tmp_path):
    (path := tmp_path / "kit.py").write_text(KIT)
    ui.restart([path])
    return path


@pytest.fixture
def presses(monkeypatch):
    """All that reach the game."""
    from game.play.session import Session

    seen, step = [], Session.step
    monkeypatch.setattr(
        Session, "step", lambda it, ways, pressed=(): seen.extend(pressed) or step(it, ways, pressed)
    )
    return seen


def bound(buttons, players=4, **settings):
    from game.mods.registry import ButtonSpec
    from game.ui.bindings import button_bindings

    buttons = {name: ButtonSpec(name, *details) for name, details in buttons.items()}
    return button_bindings(buttons, Settings(**settings), DEFAULT_KEYS, players)


def test_every_seat_gets_a_key_of_its_own_for_every_button(window):
    found = bound({f"m:{n}": (key, "start", "") for n, key in enumerate(["SPACE", "SPACE", "W", "NO_SUCH"])})
    keys = [name for slot, name in found.items() if slot.device == "key"]
    assert len(set(keys)) == len(keys) == 16
    assert not set(keys) & {*DEFAULT_KEYS.values(), ""}
    assert [found[f"m:{n}", 3, "pad"] for n in range(4)] == ["a", "b", "x", "rightshoulder"]


def test_buttons_of_different_modes_share_a_key(window):
    found = bound({"a:x": ("SPACE", "a", "a:a"), "b:x": ("SPACE", "a", "b:b")})
    assert found["a:x", 0, "key"] == found["b:x", 0, "key"] == "SPACE"


def test_a_mods_key_gives_way_only_to_a_player_who_is_there(window):
    assert [bound({"m:x": ("J", "a", "")}, players)["m:x", 0, "key"] for players in (1, 3)] == ["J", "SPACE"]


def test_each_seat_presses_with_its_own_key_or_pad_once(ui, kit, two_lanes, presses):
    ui.play(two_lanes, players=2)
    _, second = ui.plug_in(), ui.plug_in()
    ui.press("SPACE", "E")
    second.press("b")
    ui.wait(5)
    assert presses == [(0, "kit:dash"), (1, "kit:dash"), (1, "kit:fire")]


def test_the_hints_show_the_buttons_for_the_whole_game(ui, kit, crossing):
    ui.play(crossing)
    ui.wait(130, rate=15)
    assert all(word in ui.read() for word in ("Space", "Dash", "Fire"))
    assert "Steer" not in ui.read()


def test_a_button_is_rebound_for_one_seat_and_stays_so(ui, kit, crossing, presses):
    ui.window.go("controls")
    ui.click("Buttons of modes and mods")
    ui.click("Key")
    ui.press("P")
    assert "Pause" in ui.screen.dialog.text
    ui.press("G")
    ui.click("Gamepad")
    ui.plug_in().press("b")  # which Fire had
    ui.restart([kit])
    ui.play(crossing)
    ui.press("SPACE", "G")
    ui.wait(1)
    ui.pads[0].press("a", "b")
    ui.wait(1)
    assert presses == [(0, "kit:dash"), (0, "kit:fire"), (0, "kit:dash")]


def test_four_players_have_a_set_of_keys_each(ui, write_level):
    screen = ui.play(write_level(FOUR_LANES), players=4)
    for keys, ways in (
        (("LEFT", "D", "J", "NUM_6"), ["LEFT", "RIGHT", "LEFT", "RIGHT"]),
        (("RIGHT", "A", "L", "NUM_LEFT"), ["RIGHT", "LEFT", "RIGHT", "LEFT"]),
    ):
        ui.press(*keys)
        ui.wait(4)
        assert [screen.session.picture.steered_by(seat).heading.name for seat in range(4)] == ways


def open_settings(ui):
    ui.window.go("mods")
    ui.click("Settings")


def test_a_mods_settings_are_typed_saved_and_reach_the_game(ui, kit, crossing):
    from game.ui.screens.run import options_from

    open_settings(ui)
    for label, text in ("Seconds", "30"), ("Motto", "42"), ("Sizes", "7"):
        ui.click(label)
        ui.type(text)
    ui.click("Pace")
    wanted = {"kit": {"seconds": 30, "motto": "42", "pace": "fast", "sizes": [7]}}
    assert options_from(Storage().settings.current).settings == wanted
    ui.click("Restore the defaults")
    assert Storage().settings.current.mod_settings == {}


def test_a_value_of_the_wrong_type_is_explained_and_not_saved(ui, kit):
    open_settings(ui)
    ui.type("1.5")
    assert "a whole number" in ui.read()
    ui.press("ESCAPE")
    assert (ui.screen.dialog.title, Storage().settings.current.mod_settings) == ("Not saved", {})


def test_a_mistyped_value_does_not_bring_back_one_from_before_the_defaults_were_restored(ui, kit):
    ui.window.change(mod_settings={"kit": {"seconds": 30}})
    open_settings(ui)
    ui.click("Restore the defaults")
    ui.type("x")
    assert Storage().settings.current.mod_settings == {}


def test_saved_settings_that_no_longer_fit_a_mod_do_not_stop_play(ui, kit, crossing):
    screen = ui.play(crossing, settings={"kit": {"gone": 1, "seconds": 5}, "absent": {"x": 1}})
    assert screen.session.simulation.options.settings == {"kit": {"seconds": 5}}
    screen = ui.play(crossing, settings={"kit": {"seconds": "long"}})
    assert screen.session.simulation.options.settings == {}
    assert "seconds" in ui.read()


def test_a_pack_has_the_buttons_of_the_mode_being_played(ui, tmp_path, write_level, presses):
    source = "def setup(mod):\n    mod.mode('hop')\n    mod.button('hop', mode='hop')"
    (mod := tmp_path / "hop.py").write_text(source)
    write_level("#.P#", "A", folder=tmp_path / "tour")
    write_level("#P..#", "B", "mode = 'hop:hop'", folder=tmp_path / "tour")
    ui.restart([mod])
    screen = ui.play(tmp_path / "tour")
    ui.press("SPACE", "LEFT")
    ui.wait_for(lambda: screen.session.picture.round == 2)
    ui.press("SPACE")
    ui.wait(1)
    assert presses == [(0, "hop:hop")]


def test_a_bot_is_watched_with_the_xray_on_and_sets_no_score(ui):
    screen = ui.play(bots={0: "expert"})
    ui.wait(60)
    assert (screen.session.xray, screen.view.unranked) == (True, "Bot playing")
    assert screen.session.picture.score > 0
    ui.press("P")
    ui.click("End the game")
    assert (ui.showing, Storage().scores.tables()) == ("GameOverScreen", [])


def test_a_person_beside_a_bot_has_the_first_players_keys(ui, two_lanes):
    screen = ui.play(two_lanes, players=2, bots={0: "idle"})
    for key in "RIGHT", "LEFT":
        ui.press(key)
        ui.wait(4)
        assert screen.session.picture.steered_by(1).heading.name == key

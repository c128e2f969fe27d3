"""The end of a game, and the tables that it goes into."""

import pytest

from game.levels import parse_toml
from game.mods import load_mods
from game.storage import Storage
from resources import Options


def names():
    scores = Storage().scores
    return [score.name for table in scores.tables() for score in scores.top(table)]


def test_the_score_is_saved_before_a_name_is_typed(ui, lose):
    lose()
    assert "Your first score" in ui.read()
    assert names() == [""]


def name_it(ui, label, name):
    ui.click(label)
    ui.type(name)
    ui.press("ENTER")


def test_a_typed_name_is_kept_and_used_next_time(ui, lose):
    lose()
    ui.press("ENTER")
    ui.type("Zoë was")
    ui.press("ENTER")
    assert names() == ["Zoë was"]
    lose()
    assert names() == ["Zoë was"] * 2
    name_it(ui, "Change the name", "Max")
    assert (names(), Storage().settings.current.name) == (["Zoë was", "Max"], "Max")


def test_steering_past_the_last_death_never_changes_the_name(ui, lose):
    ui.window.change(name="Ada")
    lose()
    ui.press(*"DWDSDWDSWWWWASD", "ESCAPE")
    assert (names(), Storage().settings.current.name) == (["Ada"], "Ada")


def test_escape_gives_up_a_name_that_is_half_typed(ui, lose):
    ui.window.change(name="Ada")
    lose()
    ui.click("Change the name")
    ui.type("xy")
    ui.press("ESCAPE", "ESCAPE")
    assert (names(), Storage().settings.current.name) == (["Ada"], "Ada")


def test_a_name_can_be_entered_with_a_pad(ui, lose):
    lose()
    ui.rest()
    ui.plug_in().press("a", "right", "a", "a", "x", "down", "a", "start", "start")
    assert names() == ["BL"]


def test_a_name_can_be_entered_with_a_mouse(ui, lose):
    lose()
    ui.click("Enter your name")
    icon = ui.menu.focus.keyboard_box
    ui.click_at(icon.centre_x, icon.centre_y)
    for label in "J", "Aa", "o", "Done", "Save":
        ui.click(label)
    assert names() == ["Jo"]


@pytest.mark.parametrize(("label", "same"), [("Play again", False), ("Same maze again", True)])
def test_another_go_is_on_a_new_maze_or_the_same(ui, lose, label, same):
    lose(seed=2**40, difficulty="hard")
    ui.click(label)
    setup = ui.screen.run.setup
    assert (setup.seed == 2**40, setup.options.difficulty, setup.title) == (same, "hard", "Doomed")
    assert ui.screen.view.best > 0


def test_clearing_the_last_round_wins(ui, write_level):
    ui.play(write_level("#..P#", rules="rounds = 1"))
    ui.press("LEFT")
    ui.wait_for(lambda: ui.showing == "GameOverScreen")
    assert ui.screen.heading == "You win!"


def test_each_game_is_recorded_beside_the_last(ui, lose, tmp_path):
    from game.replay import Replay

    lose(seed=9, record=tmp_path / "mine.replay")
    ui.click("Play again")
    ui.wait(10)
    ui.send("on_close")
    first, second = (Replay.load(tmp_path / name) for name in ("mine.replay", "mine-2.replay"))
    assert first.seed == 9
    assert len(second) < len(first)


def test_a_record_that_cannot_be_written_is_reported_and_the_rest_is_kept(ui, lose, tmp_path):
    lose(record=tmp_path / "gone" / "mine.replay")
    assert "mine.replay" in ui.read()
    assert len(names()) == 1


def test_tables_are_apart_by_difficulty_players_and_finder(ui, lose):
    for how in {}, {}, {"difficulty": "easy"}, {"players": 2}, {"finder": "greedy"}:
        lose(**how)
    scores = Storage().scores
    assert [len(scores.top(table)) for table in scores.tables()] == [1, 1, 1, 2]


def test_the_high_scores_screen_shows_a_score_and_plays_its_replay(ui, lose):
    lose(seed=4321)
    name_it(ui, "Enter your name", "Ada")
    ui.restart()
    ui.title()
    ui.click("High scores")
    assert all(word in ui.read() for word in ("Doomed", "Ada", "4321"))
    ui.press("ENTER", "ENTER")
    assert ui.screen.replay.seed == 4321
    ui.press("ESCAPE")
    ui.click("Watch the last game")
    assert ui.screen.replay.seed == 4321


def test_a_level_keeps_the_table_under_which_released_versions_stored_its_scores(ui):
    from game.ui.screens.run import Setup

    level = parse_toml("map = 'P.X'\n[legend]\nX = { prefab = 'ghost', on = 'dot' }\n[rules]\nlives = 1")
    assert Setup([level], 0, Options()).table(load_mods(), slowed=False).level == "0d8eeb3f893220a2"

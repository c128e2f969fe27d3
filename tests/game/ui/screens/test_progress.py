"""The voyage, the daily dive, haunt's seats and the logbook, as a player meets them."""

import pytest

from game.progress import daily
from game.progress.earnings import record_key
from game.progress.voyage import Campaign
from game.storage import Storage
from game.storage.progress import Progress, StageRecord

LOST = "lives = 1\nscatter = false"


def finish(ui, key="LEFT"):
    ui.press(key)
    ui.wait_for(lambda: ui.showing != "PlayScreen")


def give_stars(ui, stages):
    record = StageRecord(True, stars=(True,) * 3)
    ui.window.storage.progress.add(Progress(stages=dict.fromkeys(Campaign.built_in().keys[:stages], record)))


@pytest.fixture
def tour(ui, home, write_level):
    """The map of the user's own pack, whose second stage cannot be won."""
    for name, grid, rules in ("A", "#..P#", ""), ("B", "#.G.P#", LOST), ("C", "#...P#", ""):
        write_level(grid, name, rules, home / "levels" / "tour")
    ui.window.change(speed=200)
    ui.title()
    ui.click("Your levels")
    ui.wait(1)
    ui.click("Play as a voyage")
    return ui.screen


def test_any_pack_is_a_voyage_where_a_win_offers_the_next_stage_and_three_losses_a_skip(ui, tour):
    assert [marker.enabled for marker in tour.markers] == [True, False, False]
    ui.press("ENTER")
    finish(ui)
    assert (ui.screen.heading, ui.menu.focus.label) == ("Perfect!", "Next stage")
    for _ in range(3):
        assert "Skip this stage" not in ui.read()
        ui.press("ENTER")
        finish(ui)
    assert "Chaser" in ui.read()
    ui.press("ESCAPE")
    ui.click("Skip stage 2")
    assert (ui.screen, ui.menu.focus.label, "3/9" in ui.read()) == (tour, "C", True)


def test_a_stage_that_keeps_winning_can_be_skipped_from_the_pause_menu(ui, tour):
    losses = {tour.campaign.keys[0]: StageRecord(losses=3)}
    ui.click("A")
    ui.press("ESCAPE")
    assert "Skip this stage" not in ui.read()
    ui.window.storage.progress.add(Progress(stages=losses))
    ui.press("ESCAPE")
    ui.press("ESCAPE")
    ui.click("Skip this stage")
    assert ui.screen.run.setup.voyage_stage.place == 1
    assert tour.campaign.records(ui.window.storage.progress.current)[0].skipped


def test_a_stage_is_tried_again_by_one_key_with_no_question(ui, tour):
    ui.click("A")
    first = ui.screen
    ui.wait(10)
    ui.press("R")
    assert (ui.screen is not first, ui.showing, ui.screen.dialog) == (True, "PlayScreen", None)


def test_a_long_pack_has_pages(ui, tour):
    campaign = Campaign("Long", [tour.campaign.levels[0]] * 30, ui.window.registry)
    ui.window.storage.progress.add(campaign.skipping(25))
    ui.window.go("voyage", campaign)
    assert ui.menu.focus.stage.place == 26
    ui.click("Higher")
    assert (len(ui.screen.markers), "Deeper" in ui.read()) == (25, True)


def test_enter_carries_on_from_the_deepest_stage_with_no_mod(ui, tmp_path):
    (mod := tmp_path / "quiet.py").write_text("def setup(mod): pass")
    ui.restart([mod])
    give_stars(ui, 2)
    ui.title()
    ui.press("ENTER")
    assert (ui.screen.run.setup.voyage_stage.place, ui.screen.session.simulation.registry.mods) == (2, {})


def test_stars_unlock_a_lamp_which_the_game_then_shows(ui):
    give_stars(ui, 2)
    ui.window.go("logbook", "Your fish")
    ui.click("Striped")
    ui.click("Ember")
    settings = Storage().settings.current
    assert (settings.look, settings.lamp, "4 more stars" in ui.read()) == ("", "ember", True)
    assert ui.play().view.style.lamp == "ember"


def test_a_dive_gives_a_line_to_copy_and_a_streak(ui, monkeypatch):
    copied = []
    monkeypatch.setattr(ui.window, "set_clipboard_text", copied.append)
    ui.title()
    ui.click("Daily dive")
    ui.press("ENTER", "LEFT")
    ui.wait_for(lambda: ui.screen.session.picture.score)
    dive = ui.screen.run.setup.dive
    ui.screen.finish()
    ui.click("Copy to share")
    ui.press("ESCAPE")
    assert copied == [daily.share_line(dive, Storage().progress.current)]
    assert dive.twist.name in copied[0]
    assert copied[0] in ui.read()
    assert Storage().progress.current.levels[record_key(dive.table)].games == 1  # which holds the best chain


def test_the_title_shows_the_maze_of_todays_dive(ui):
    title = ui.title()
    ui.draw()
    ui.menu.focus = ui.widget("Daily dive")
    ui.wait(1)
    shown = title.showcase.attract.view.board.picture.board
    ui.press("ENTER", "ENTER")
    assert ui.screen.session.picture.board.terrain == shown.terrain


def test_haunt_seats_one_person_with_bots_until_told_otherwise(ui):
    ui.title()
    ui.click("Haunt")
    ui.press("ENTER")
    run = ui.screen.run
    assert (run.setup.people, run.setup.options.players, run.unranked, run.session.xray) == (
        [0],
        4,
        "",
        False,
    )
    ui.screen.leave()
    for seat in 2, 2, 3, 3:
        ui.click(f"Seat {seat}")
        ui.wait(1)
    ui.click("Play")
    assert (ui.screen.run.setup.people, ui.screen.run.setup.options.players) == ([0, 1], 2)


def test_the_results_of_haunt_name_the_winner_and_give_each_score(ui, tmp_path):
    from game.mods import load_mods

    text = load_mods().levels["haunt"].read_text("utf-8")
    (level := tmp_path / "short.toml").write_text(f"{text}\n[settings.haunt]\nseconds = 3\n", "utf-8")
    screen = ui.play(level)
    ui.wait_for(lambda: ui.showing != "PlayScreen")
    scores = screen.session.picture.scores
    assert (
        ui.screen.heading
        == ("You win!", "Bot 2 wins!", "Bot 3 wins!", "Bot 4 wins!")[scores.index(max(scores))]
    )
    assert all(f"{score:,}" in ui.read() for score in scores)


def test_winning_a_level_offers_the_next_of_the_list(ui, home, write_level):
    first, _ = (write_level("#..P#", name, "rounds = 1", home / "levels") for name in "AB")
    ui.play(first)
    finish(ui)
    ui.click("Next level")
    assert ui.screen.run.setup.title == "B"
    finish(ui)
    assert "Next level" not in ui.read()


def test_an_achievement_is_announced_in_play_and_the_logbook_has_it_and_the_creatures(ui):
    from dataclasses import replace

    from game.levels import parse_toml
    from game.ui.screens.run import Setup
    from resources import Options

    level = parse_toml("map = '#...GGGGoP#'\n[rules]\nflee_speed = 1\ncatch_pause = 0\nghosts_return = false")
    ui.window.go("play", Setup([replace(level, builtin=True)], 0, Options()))
    ui.press("LEFT")
    ui.wait_for(lambda: ui.screen.run.stats.chain == 4)
    ui.wait(2)
    assert "Full house" in ui.read()
    ui.title()
    ui.click("Logbook")
    ui.press("RIGHT")
    assert all(words in ui.read() for words in ("Comes straight for you", "Achievements  1/"))


def test_a_stage_shows_lives_and_dots_beside_its_hint(ui, words):
    ui.title()
    ui.click("Voyage")
    ui.wait_for(lambda: ui.screen.session.picture.stage == "playing")
    ui.draw()
    assert {"Eat every dot", "Lives", "Dots left"} <= set(words)


def test_a_dive_opens_with_its_hint(ui):
    ui.title()
    ui.click("Abyss")
    ui.wait(60)
    picture = ui.screen.session.picture
    assert (picture.stage, picture.banner.title) == ("ready", "Dive!")

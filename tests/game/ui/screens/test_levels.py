import shutil

import pytest


@pytest.fixture
def choose(ui):
    """Open the screen and move to the level with that title."""

    def choose(title):
        ui.title()
        ui.click("All levels")
        carousel = ui.screen.carousel
        ui.press(*["RIGHT"] * [entry.title for entry in carousel.entries].index(title))
        ui.wait(5)
        return carousel

    return choose


def test_the_options_reach_the_game(ui, choose):
    choose("Wild")
    ui.press(*["DOWN", "RIGHT"] * 3, "DOWN")
    ui.type("4x2")
    ui.press("ENTER")
    setup = ui.screen.run.setup
    assert (setup.title, setup.seed, setup.practice) == ("Wild", 42, True)
    assert (setup.options.difficulty, setup.options.players) == ("hard", 2)


def test_a_card_shows_the_best_at_the_chosen_difficulty(ui, choose, home, write_level):
    ui.play(write_level("#..P#", "Mine", "rounds = 1\nclear_bonus = false", home / "levels"))
    ui.press("LEFT")
    ui.wait_for(lambda: ui.showing == "GameOverScreen")
    choose("Mine")
    assert "Best 20 · Won" in ui.read()
    ui.press("DOWN", "RIGHT")
    assert "Best" not in ui.read()


def test_a_seed_can_be_entered_with_a_pad(ui, choose):
    choose("Remix")
    pad = ui.plug_in()
    pad.press(*["down"] * 4, "a", "a", "down", "a", "start", "start")
    assert ui.screen.run.setup.seed == 16


def test_the_preview_follows_the_seed(ui, choose):
    import arcade

    def shown(seed):
        ui.widget("Seed").set(seed)
        ui.wait(5)
        ui.draw()
        card = ui.window.page_canvas.to_window(carousel.cards()[0])
        return arcade.get_image(card.left, card.bottom, card.width, card.height).tobytes()

    carousel = choose("Remix")
    ui.screen.backdrop = False  # it moves
    assert shown("1") == shown("01") != shown("2")


def test_the_users_levels_and_packs_can_be_played(ui, choose, home, write_level):
    write_level("#..P#", "Mine", folder=home / "levels")
    for name in "One", "Two":
        write_level("#..P#", name, folder=home / "levels" / "tour")
    for title, names in ("Mine", ["Mine"]), ("tour", ["One", "Two"]):
        choose(title)
        ui.press("ENTER")
        assert [level.name for level in ui.screen.run.setup.levels] == names


@pytest.mark.parametrize(("grid", "fault"), [("#.P.%#", "%"), ("#...#", "player")])
def test_a_broken_level_shows_its_error_and_does_not_start(ui, choose, home, grid, fault):
    (home / "levels").mkdir()
    (home / "levels" / "zz.txt").write_text(grid)
    carousel = choose("Remix")
    ui.press("LEFT")
    ui.wait(5)
    assert fault in carousel.entry.error
    assert carousel.entry.error[:20] in ui.read()
    ui.press("ENTER")
    assert (ui.showing, ui.screen.dialog.warning) == ("LevelsScreen", True)


def test_levels_out_of_sight_are_not_read(ui, home, write_level):
    for number in range(40):
        write_level("#..P#", f"Level{number}", folder=home / "levels")
    ui.title()
    ui.click("All levels")
    ui.wait(20)
    ui.draw()
    assert sum("levels" in vars(entry) for entry in ui.screen.carousel.entries) == 5


def test_one_button_leads_to_the_users_own_levels_or_says_where_they_go(ui, choose, home, write_level):
    choose("Remix")
    ui.click("Your levels (0)")
    assert str(home / "levels") in ui.screen.dialog.text
    write_level("#..P#", "Mine", folder=home / "levels")
    choose("Remix")
    ui.click("Your levels (1)")
    ui.press("ENTER")
    assert ui.screen.run.setup.title == "Mine"


def test_a_dropped_level_or_pack_is_ready_to_play(ui, write_level, tmp_path):
    level = write_level("#..P#", "One", folder=tmp_path / "tour")
    write_level("#..P#", "Two", folder=tmp_path / "tour")
    archive = shutil.make_archive(tmp_path / "packed", "zip", level.parent)
    for path, names in (level, ["One"]), (level.parent, ["One", "Two"]), (archive, ["One", "Two"]):
        ui.title()
        ui.send("on_file_drop", 0, 0, [str(path)])
        ui.press("ENTER")
        assert [level.name for level in ui.screen.run.setup.levels] == names


def test_a_dropped_replay_is_watched_and_the_game_under_it_waits(ui, lose, crossing, tmp_path):
    lose(seed=31, record=tmp_path / "mine.replay")
    game = ui.play(crossing)
    ui.send("on_file_drop", 0, 0, [str(tmp_path / "mine.replay")])
    assert ui.screen.replay.seed == 31
    ui.press("ESCAPE")
    assert (ui.screen, game.dialog.title) == (game, "Paused")


@pytest.mark.parametrize("name", ["photo.png", "bad.replay", "mod.py"])
def test_a_dropped_file_of_another_kind_is_named_in_a_message(ui, tmp_path, name):
    (tmp_path / name).write_bytes(b"\x89PNG\0\1")
    ui.title()
    ui.send("on_file_drop", 0, 0, [str(tmp_path / name)])
    ui.wait(2)
    assert name in (ui.screen.dialog.text if ui.screen.dialog else ui.screen.carousel.entry.error)


def test_a_folder_that_cannot_be_read_says_why_and_hides_no_other_level(
    ui, choose, home, write_level, monkeypatch
):
    from pathlib import Path

    write_level("#..P#", "Mine", folder=home / "levels")
    write_level("#..P#", "Hidden", folder=home / "levels" / "locked")
    iterdir = Path.iterdir

    def refusing(folder):  # chmod would not stop the superuser
        if folder.name == "locked":
            raise PermissionError(13, "Permission denied")
        return iterdir(folder)

    monkeypatch.setattr(Path, "iterdir", refusing)
    choose("Mine")
    ui.press("RIGHT")
    ui.wait(5)
    assert "Permission denied" in ui.read()

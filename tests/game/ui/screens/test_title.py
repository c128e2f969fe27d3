from importlib.metadata import version

from game.storage import Storage


def test_enter_starts_the_voyage(ui):
    ui.title()
    ui.press("ENTER")
    assert (ui.showing, ui.screen.run.setup.voyage_stage.place) == ("PlayScreen", 0)


def test_a_bot_plays_behind_the_title_and_nothing_is_kept_of_it(ui):
    title = ui.title()
    ui.draw()
    ui.wait(90)
    assert title.showcase.attract.view.board.picture.score > 0
    ui.send("on_close")
    assert Storage().scores.tables() == []


def test_escape_only_points_at_quit(ui):
    ui.title()
    ui.press("ESCAPE", "ESCAPE")
    assert (ui.showing, ui.menu.focus.label) == ("TitleScreen", "Quit")
    ui.press("ENTER")
    assert ui.window.screens == []


def test_about_gives_the_version_the_licence_and_the_credits(ui):
    ui.title()
    ui.click("About")
    text = ui.read()
    assert all(word in text for word in (version("mazechase"), "MIT", "Liberation", "Arcade"))


def test_how_to_play_introduces_the_ghosts_and_shows_the_keys_as_bound(ui):
    ui.window.change(keys={"xray": "F9"})
    ui.title()
    ui.click("How to play")
    text = ui.read()
    assert all(word in text for word in ("Chaser", "Ambusher", "Flanker", "Drifter", "F9"))


def test_the_editor_opens_from_the_title_and_returns_to_it(ui):
    title = ui.title()
    ui.click("Level editor")
    assert type(ui.screen).__module__.startswith("game.ui.editor")
    ui.screen.back()
    assert ui.screen is title

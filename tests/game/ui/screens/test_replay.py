from pathlib import Path

import pytest
from PIL import Image

from game.play.session import Session
from game.replay import Replay

SAMPLES = Path(__file__).parents[3] / "samples"


@pytest.fixture
def viewer(ui, lose):
    lose()
    ui.click("Watch replay")
    return ui.screen


def step(viewer):
    return viewer.view.board.picture.step - viewer.replay[0].step


def test_it_plays_pauses_and_steps(ui, viewer):
    ui.wait(30)
    ui.press("SPACE")
    ui.wait(30)
    assert step(viewer) == 30
    ui.press("PERIOD", "PERIOD", "COMMA")
    assert step(viewer) == 31


def test_it_changes_speed(ui, viewer):
    ui.press("EQUAL", "EQUAL")
    ui.wait(10)
    assert step(viewer) == 40
    ui.plug_in().press(*["leftshoulder"] * 9)
    ui.wait(40)
    assert step(viewer) == 50


def test_it_seeks_by_keys_and_by_the_mouse(ui, viewer):
    last = len(viewer.replay) - 1
    ui.press("END")
    assert step(viewer) == last
    ui.press("LEFT")
    assert step(viewer) == max(0, last - 300)
    track = viewer.timeline.track
    ui.click_at(track.centre_x, track.centre_y)
    assert step(viewer) == pytest.approx(last / 2, abs=1)


def test_it_stops_at_the_end_and_can_start_again(ui, viewer):
    ui.wait(len(viewer.replay) + 10)
    assert "Again" in ui.read()
    ui.press("ENTER")
    ui.wait(5)
    assert step(viewer) == 5
    ui.press("ESCAPE")
    assert ui.showing == "GameOverScreen"


def test_it_exports_a_gif(ui, viewer, home):
    ui.press("G")
    start = ui.widget("From")
    start.move_to(len(viewer.replay))
    ui.click("Export")
    ui.wait_for(lambda: viewer.dialog.title == "Saved")
    [file] = (home / "replays").glob("*.gif")
    assert viewer.dialog.text == str(file)
    with Image.open(file) as gif:
        assert gif.n_frames == (len(viewer.replay) - 1 - start.value) * 25 // 60 + 1


def test_a_cancelled_export_leaves_no_file(ui, viewer, home):
    ui.press("G", "ENTER")
    ui.wait(2)
    assert "Making the GIF" in ui.read()
    ui.press("ESCAPE")
    ui.wait(300)
    assert [file.name for file in (home / "replays").iterdir()] == ["last.replay"]


def test_it_saves_a_copy_without_overwriting_another(ui, viewer, home):
    for _ in range(2):
        ui.click("Save")
        ui.press("ENTER")
    assert len(list((home / "replays").glob("mazechase*.replay"))) == 2


def test_a_damaged_last_game_gets_a_message(ui, home):
    (home / "replays").mkdir()
    (home / "replays" / "last.replay").write_text("rubbish")
    ui.title()
    ui.click("High scores")
    ui.click("Watch the last game")
    assert (ui.showing, ui.screen.dialog.warning) == ("ScoresScreen", True)


def watch(ui, replay):
    ui.title()
    ui.window.go("replay", replay)
    return ui.screen


def test_a_mark_is_reached_by_key_or_by_a_click(ui):
    viewer = watch(ui, Replay.load(SAMPLES / "replay-1.replay"))
    ui.press("SPACE")
    ui.wait_for(lambda: len(viewer.marks.found) == 3)
    first, second, _ = (mark.step for mark in viewer.marks.found)
    ui.press("PAGEDOWN", "PAGEDOWN")
    assert step(viewer) == second - 120
    ui.press("PAGEUP")
    assert step(viewer) == first - 120
    track = viewer.timeline.track
    ui.click_at(track.x + track.width * second / len(viewer.replay) + 5, track.y - 14)
    assert step(viewer) == second - 120


def test_the_xray_shows_the_ghosts_searches(ui, viewer):
    ui.press("SPACE", "X")
    viewer.timeline.move_to(140)
    ui.wait_for(lambda: viewer.view._xray.ghosts)
    assert len(viewer.view._xray.ghosts[0].route) > 1 and "X-ray off" in ui.read()
    ui.click("X-ray off")
    ui.wait(1)
    assert not viewer.view._xray.ghosts


def test_the_xray_says_why_it_has_nothing_to_show(ui):
    watch(ui, Replay.load(SAMPLES / "replay-1.replay"))
    ui.press("X")
    ui.wait(1)
    assert "No X-ray: it was played with the mod 'freeze', which is not loaded" in ui.read()


def test_a_ping_shows_routes_for_as_long_as_in_play(ui):
    session = Session("abyss", seed=1)
    for _ in range(400):
        session.step([None], [(0, "sonar")] * (session.picture.step == 250))
    viewer = watch(ui, session.replay())
    ui.press("SPACE")
    ui.wait_for(lambda: viewer.marks.pings)
    [ping] = viewer.marks.pings
    viewer.timeline.move_to(ping[-1])
    ui.wait_for(lambda: viewer.view._xray.ghosts)
    assert viewer.view._xray.routes_only
    ui.press("PERIOD")
    ui.wait(1)
    assert not viewer.view._xray.ghosts


def test_a_levels_own_image_is_in_the_viewer_and_in_its_gif(ui, tmp_path, home):
    Image.new("RGB", (8, 8), "#00ff00").save(tmp_path / "coin.png")
    level = tmp_path / "coins.toml"
    level.write_text("map = '#P..c#'\n[legend]\nc = { prefab = 'cherry', Look = { image = 'coin.png' } }\n")
    watch(ui, Session(level, seed=0).replay())

    def has_green(image):
        return any(red < 60 and green > 200 and blue < 60 for _, (red, green, blue) in image.getcolors(2**24))

    assert has_green(ui.screenshot().convert("RGB"))
    ui.press("G", "ENTER")
    ui.wait_for(lambda: ui.screen.dialog.title == "Saved")
    with Image.open(next((home / "replays").glob("*.gif"))) as gif:
        assert has_green(gif.convert("RGB"))

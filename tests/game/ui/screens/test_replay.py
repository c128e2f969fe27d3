import pytest
from PIL import Image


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

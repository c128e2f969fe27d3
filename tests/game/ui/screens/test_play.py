"""The clock, the pause, the X-ray, practice and trials."""

import pytest

from components import TILE, Collectible, Position
from game.storage import Storage
from tests.game.ui.draw.pixels import count, crop

POWERED = """
###############
#G...........oP
###############
"""


def player(screen):
    return screen.session.picture.figures[0]


def palette():
    from game.ui.draw import palette

    return palette


def saved_scores():
    scores = Storage().scores
    return [score for table in scores.tables() for score in scores.top(table)]


def test_every_frame_rate_gives_the_same_game(ui):
    pictures = []
    for rate in 30, 60, 144, 240:
        screen = ui.play()
        for key in "LEFT", "UP", "RIGHT", "DOWN", "LEFT", "UP":
            ui.down(key)
            ui.wait(rate // 2, rate)
            ui.up(key)
        pictures.append(screen.session.picture)
    assert pictures[0].score > 0
    assert pictures == pictures[:1] * 4


def test_a_stall_causes_no_leap(ui):
    screen = ui.play()
    before = screen.session.picture.step
    ui.send("on_update", 10.0)
    ui.wait(10)
    assert screen.session.picture.step == before + 4 + 10


def test_nothing_the_window_does_changes_the_game(ui):
    meddling = [
        lambda: ui.resize(700, 900),
        ui.xray,
        lambda: ui.press("M"),
        lambda: ui.window.change(colour_blind=True, reduce_effects=True),
        lambda: (ui.press("P", "P"), ui.count_down()),
        lambda: ui.press("X"),
    ]
    pictures = []
    for acts in [None] * len(meddling), meddling:
        screen = ui.play()
        for act in acts:
            ui.press("LEFT")
            ui.wait(40)
            if act:
                act()
                ui.draw()
        pictures.append(screen.session.picture)
    assert pictures[0] == pictures[1]


@pytest.mark.parametrize(
    "pause",
    [
        lambda ui: ui.press("ESCAPE"),
        lambda ui: ui.press("P"),
        lambda ui: ui.click_at(640, 360),
        lambda ui: ui.send("on_deactivate"),
        lambda ui: ui.plug_in().press("start"),
        lambda ui: ui.plug_in().pull_out(),
    ],
    ids=["escape", "p", "click", "focus lost", "start", "pad pulled out"],
)
def test_no_timer_runs_while_paused(ui, write_level, pause):
    screen = ui.play(write_level(POWERED))
    ui.press("LEFT")
    ui.wait_for(lambda: screen.session.picture.flee_left)
    before = screen.session.picture
    pause(ui)
    ui.wait(900)
    assert screen.dialog.title == "Paused"
    ui.press("ENTER")
    ui.count_down()
    ui.wait(1)
    assert screen.session.picture.flee_left == before.flee_left - 1


def test_resuming_counts_down_before_play_goes_on(ui, crossing):
    screen = ui.play(crossing)
    ui.press("P", "P")
    before, shown = screen.session.picture.step, []
    for _ in range(3):
        shown.append(ui.read().split()[0])
        assert screen.session.picture.step == before
        ui.wait(28)
    assert shown == ["3", "2", "1"]
    assert screen.session.picture.step > before


@pytest.mark.parametrize("label", ["Start again", "End the game"])
def test_ending_a_run_asks_first(ui, crossing, label):
    screen = ui.play(crossing)
    ui.press("P")
    ui.click(label)
    assert screen.dialog.title == f"{label}?"
    ui.press("ENTER")
    assert (ui.screen, screen.dialog.title) == (screen, "Paused")


def test_a_game_from_a_later_round_says_that_it_is_unranked(ui, crossing):
    screen = ui.play(crossing, round=4)
    assert (screen.view.unranked, screen.view.best) == ("From round 4", None)


def test_a_level_whose_file_name_is_not_utf_8_keeps_its_score_and_replay(ui, doomed, tmp_path):
    try:
        (odd := tmp_path / "caf\udce9.toml").write_text(doomed.read_text().replace("name = 'Doomed'", ""))
    except (OSError, UnicodeError):
        pytest.skip("this file system has no such names")
    ui.play(odd, record=tmp_path / "caf\udce9.replay")
    ui.press("LEFT")
    ui.wait_for(lambda: ui.showing == "GameOverScreen")
    assert "CAF" in ui.read().upper()
    assert len(saved_scores()) == 1
    assert (tmp_path / "caf\udce9.replay").exists()


def test_losing_the_focus_for_an_instant_does_not_pause(ui):
    screen = ui.play()
    ui.send("on_deactivate")
    ui.send("on_activate")
    ui.wait(1)
    assert screen.dialog is None


def test_after_a_death_the_dots_drawn_are_those_that_the_game_has(ui, write_level):
    screen = ui.play(write_level("\n#############\n#.G........P#\n#############\n#..##########\n"))
    session = screen.session

    def drawn():
        shot, board = ui.screenshot(), screen.view.board
        dot = palette().colour("cream", ui.window.look)
        tiles = [(x, 1) for x in range(5, 10)] + [(1, 3), (2, 3)]  # clear of the figures
        return {tile for tile in tiles if count(crop(shot, board.rect_of(tile)), dot) > 20}

    at_first = drawn()
    ui.press("LEFT")
    while session.picture.stage == "playing":
        ui.wait(1)
        ui.draw()
    left = session.picture.dots_left
    ui.wait_for(lambda: session.picture.stage == "playing")
    held = {position.tile for _, _, position in session.simulation.res.query(Collectible, Position)}
    assert len(at_first) == 7
    assert drawn() == held & at_first != at_first
    assert len(held) == left


def test_a_typed_text_file_plays_with_walls_drawn_from_its_data(ui, tmp_path):
    rows = ["#########", "#P......#", "#.###.#.#", "#...#...#", "#########"]
    (path := tmp_path / "typed.txt").write_text("\n".join(rows))
    screen = ui.play(path)
    shot, board = ui.screenshot(), screen.view.board

    def glyph(x, y):
        pixels = crop(shot, board.rect_of((x, y))).getdata()
        return "#" if sum(b > 150 and b > min(r, g) + 50 for r, g, b in pixels) > 500 else "."

    seen = ["".join(glyph(x, y) for x in range(9)) for y in range(5)]
    assert seen == [row.replace("P", ".") for row in rows]
    ui.press("RIGHT")
    ui.wait_for(lambda: screen.session.picture.score)


def test_game_speed_slows_the_ticks_and_keeps_the_score_apart(ui):
    screen = ui.play()
    ui.window.change(speed=50)
    before = screen.session.picture.step
    ui.press("LEFT")
    ui.wait(120)
    assert screen.session.picture.step == before + 60
    ui.window.change(speed=100)
    ui.window.pop()
    assert [score.table.kind for score in saved_scores()] == ["slowed"]


def test_closing_the_window_in_a_game_keeps_the_score_and_the_replay(ui):
    from game.replay import Replay

    screen = ui.play(seed=77)
    ui.press("LEFT")
    ui.wait(60)
    last = screen.session.picture
    ui.send("on_close")
    [score] = saved_scores()
    assert (score.score, score.seed, score.table.title) == (last.score, 77, "Remix")
    for data in Storage().scores.replay(score), Storage().scores.last_replay():
        replay = Replay.from_bytes(data)
        assert replay[len(replay) - 1].score == last.score > 0


def test_starting_again_keeps_the_score_and_the_seed(ui):
    first = ui.play(seed=5)
    ui.press("LEFT")
    ui.wait(60)
    ui.press("ESCAPE")
    ui.click("Start again")
    ui.click("Start again")
    assert ui.screen is not first
    assert (ui.screen.run.setup.seed, ui.screen.session.picture.score) == (5, 0)
    assert len(saved_scores()) == 1


def test_a_damaged_store_is_mentioned_and_play_goes_on(ui, home, lose):
    (home / "scores.sqlite").write_text("not a database" * 100)
    ui.play()
    assert "was damaged" in ui.read()
    lose()
    assert len(saved_scores()) == 1


def test_the_xray_slows_steps_and_switches_finder(ui):
    screen = ui.play(finder="astar")
    session = screen.session
    ui.xray()
    ui.press("Z")
    before = session.picture.step
    ui.wait(50)
    assert session.picture.step == before + 10
    ui.press("N", "N", "N")
    ui.wait(50)
    assert session.picture.step == before + 13
    assert {thought.finder for thought in session.ghost_debug()} == {"astar"}
    ui.press("F", "N")
    assert "astar" not in {thought.finder for thought in session.ghost_debug()}
    ui.draw()
    ui.press("X")
    ui.wait(10)
    assert session.picture.step == before + 24


def test_a_game_with_the_xray_sets_no_high_score(ui):
    screen = ui.play()
    ui.xray()
    ui.press("X", "LEFT")
    ui.wait(60)
    assert (screen.view.best, screen.view.unranked) == (None, "X-ray used")
    assert screen.session.picture.score > 0
    ui.press("ESCAPE")
    ui.click("End the game")
    ui.click("End the game")
    assert "Unranked · X-ray used" in ui.read()
    assert saved_scores() == []


@pytest.mark.parametrize("choice", ["Play on without it", "Open the X-ray"])
def test_the_xray_asks_before_it_costs_any_score(ui, choice):
    session = ui.play().session
    ui.press("X")
    assert not session.aided
    ui.click(choice)
    assert session.aided == session.xray == (choice == "Open the X-ray")
    assert not ui.screen.dialog


def test_a_sonar_shows_the_routes_for_a_while_and_costs_no_score(ui, monkeypatch):
    from dataclasses import replace

    from game.picture.data import Effect

    screen, shown = ui.play(), []
    monkeypatch.setattr(screen.view, "sonar", lambda routes: shown.append(bool(routes)))
    screen.session.picture = replace(screen.session.picture, effects=(Effect("sonar", (0, 0), 4),))
    screen.inspector.note_tick()
    ui.wait(5)
    assert (shown, screen.run.unranked) == ([True] * 3 + [False] * 2, "")


def test_the_xrays_other_keys_do_nothing_while_it_is_off(ui):
    screen = ui.play()
    before = screen.session.picture.step
    ui.press("Z", "N", "F")
    ui.wait(10)
    assert (screen.session.picture.step, screen.session.aided) == (before + 10, False)


@pytest.mark.parametrize("practice", [True, False])
def test_holding_the_key_rewinds_only_in_practice(ui, crossing, practice):
    screen = ui.play(crossing, practice=practice)
    ui.press("LEFT")
    ui.wait(10)
    earlier = screen.session.picture
    ui.wait(40)
    ui.down("R")
    ui.wait(20)
    ui.up("R")
    assert (screen.session.picture == earlier) == practice


def test_in_practice_even_the_last_death_can_be_undone(ui, doomed):
    screen = ui.play(doomed, practice=True)
    ui.press("LEFT")
    ui.wait_for(lambda: screen.over)
    ui.wait(200)
    assert "Hold to rewind" in ui.read()
    ui.down("R")
    ui.wait_for(lambda: screen.session.picture.stage == "playing")
    ui.up("R")
    ui.wait_for(lambda: screen.over)
    ui.press("ENTER")
    assert ui.showing == "GameOverScreen"
    assert [score.table.kind for score in saved_scores()] == ["practice"]


@pytest.mark.parametrize("key", ["ESCAPE", "F5", None])
def test_a_trial_returns_to_its_caller_and_leaves_nothing(ui, doomed, key):
    under, ends = ui.title(), []
    screen = ui.play(doomed, on_trial_end=lambda: ends.append(ui.screen))
    ui.press("LEFT")
    ui.wait_for(lambda: player(screen).x < 6 * TILE)
    if key:
        ui.press(key)
    ui.wait_for(lambda: ends)
    assert ends == [under]
    assert (saved_scores(), Storage().scores.last_replay()) == ([], None)


@pytest.mark.parametrize("size", [(640, 400), (1366, 768), (700, 1000), (1920, 1080)])
@pytest.mark.parametrize(("width", "height"), [(28, 31), (60, 9), (5, 120), (90, 100)])
def test_any_level_shows_its_player_in_any_window(ui, write_level, size, width, height):
    rows = ["#" * width, *["#" + "." * (width - 2) + "#"] * (height - 2), "#" * width]
    rows[-2] = rows[-2][:-2] + "P#"
    ui.resize(*size)
    screen = ui.play(write_level("\n".join(rows)))
    ui.draw()
    tile = screen.view.board.rect_of((width - 2, height - 2))
    assert tile.width >= 8
    assert 0 <= tile.left < tile.right <= size[0]
    assert 0 <= tile.bottom < tile.top <= size[1]

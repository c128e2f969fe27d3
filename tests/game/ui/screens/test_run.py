from game.levels import parse_grid
from game.mods import load_mods
from game.progress.daily import today
from game.storage import Storage
from resources import Options


def test_the_daily_dive_is_the_same_when_played_again(ui):
    from game.ui.screens.run import Setup

    levels = [parse_grid("#P.#")]
    assert Setup(levels, 7, Options(), dive=today()).again(same_maze=False).seed == 7
    assert {Setup(levels, 7, Options()).again(same_maze=False).seed for _ in range(3)} != {7}


def test_a_game_started_at_a_later_round_sets_no_score(ui):
    from components import RIGHT
    from game.ui.screens.run import GameRun, Setup

    kept = []
    for first in (1, 3):
        run = GameRun(Setup([parse_grid("#P...#")], 7, Options(round=first)), load_mods(), Storage())
        while not run.session.step([RIGHT]).score:
            pass
        run.keep()
        kept.append(run.score is not None)
    assert kept == [True, False]

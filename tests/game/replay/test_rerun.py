from pathlib import Path

import pytest

from components import LEFT, RIGHT
from game.levels import parse_toml
from game.mods import load_mods
from game.play.session import Session
from game.replay import Replay
from game.replay.rerun import Rerun
from resources import pace

SAMPLES = Path(__file__).parents[2] / "samples"
NO_HURRY = 60
PAYING_MOD = """
import esper
from systems import Phase

class Pay(esper.Processor):
    def process(self, res):
        res.score += 1

def setup(mod):
    mod.system(Phase.REACT, Pay)
"""
SLOW_CHASE = """
map = '''
##############################
#P..........................G#
#.##########################.#
#............................#
##############################
'''
[rules]
ghost_speed = 5
"""


@pytest.fixture(scope="module")
def game():
    """A replay in which the finder is switched, and what the X-ray showed in play."""
    session, shown = Session(parse_toml(SLOW_CHASE, "chase"), seed=2), {}
    for step in range(1, 701):
        if step == 400:
            session.switch_finder()
        session.step([RIGHT if step // 100 % 2 else LEFT])
        if step in (200, 301, 450, 700):
            shown[step] = session.ghost_debug(always=True)
    replay = session.replay()
    session.close()
    return replay, shown


def test_it_shows_what_play_showed_in_any_order(game):
    replay, shown = game
    rerun = Rerun(replay, load_mods())
    assert any(ghost.route for ghost in shown[700]) and shown[200][0].finder != shown[450][0].finder
    for step in (450, 200, 700, 301, 700, 450):
        assert rerun.searches(step, NO_HURRY) == shown[step]
    assert rerun.timings()["movement"] > 0


def test_it_catches_up_a_little_at_a_time_and_seeks_from_a_snapshot(game):
    replay, shown = game
    rerun = Rerun(replay, load_mods())
    assert [rerun.searches(200, 0) for _ in range(200)] == [None] * 199 + [shown[200]]
    rerun.run_to(700, NO_HURRY)
    assert rerun.searches(301, 0) == shown[301]


def test_under_other_rules_it_shows_searches_only_until_the_games_part(game, monkeypatch):
    monkeypatch.setitem(pace._PLAYER, 1, 61)
    rerun = Rerun(game[0], load_mods())
    assert rerun.searches(700, NO_HURRY) is None
    assert "other rules" in rerun.problem(700) and rerun.step == 300
    assert rerun.searches(200, NO_HURRY) is None and rerun.problem(200)
    assert rerun.searches(50, NO_HURRY) and not rerun.problem(50)


def test_a_mod_that_is_not_loaded_is_named_and_not_run(home):
    (home / "mods").mkdir()
    (home / "mods" / "freeze.py").write_text("raise SystemExit('it was run')")
    rerun = Rerun(Replay.load(SAMPLES / "replay-1.replay"), load_mods())
    assert rerun.searches(0, NO_HURRY) is None
    assert rerun.problem(0) == "it was played with the mod 'freeze', which is not loaded"


def test_a_mod_that_was_loaded_since_is_left_out(game, tmp_path):
    (tmp_path / "paying.py").write_text(PAYING_MOD)
    replay, shown = game
    assert Rerun(replay, load_mods([tmp_path / "paying.py"])).searches(200, NO_HURRY) == shown[200]


def test_a_level_that_cannot_be_read_is_a_problem_and_no_error(game):
    replay = Replay.from_bytes(game[0].to_bytes())
    replay.header.levels[0].toml = "map = "
    rerun = Rerun(replay, load_mods())
    assert rerun.searches(5, NO_HURRY) is None and "its level" in rerun.problem(5)

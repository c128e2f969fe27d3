import datetime
from itertools import pairwise

import pytest

from components import Stage
from game.progress.daily import DailyDive, longest_streak, share_line, streak
from game.progress.twists import TWISTS
from game.replay import Replay
from game.replay.verify import first_difference
from game.storage import Settings, Storage
from game.storage.progress import DiveRecord, Progress
from game.ui.screens.run import GameRun, dive_setup

DAY = datetime.date(2027, 1, 4)


def days(*offsets):
    return [DAY + datetime.timedelta(offset) for offset in offsets]


def test_a_date_has_the_same_seed_and_twist_everywhere():
    assert (DailyDive(DAY).seed, DailyDive(DAY).twist.name) == (20270104, "Bloom")


def test_every_twist_comes_round_and_none_on_two_days_running():
    names = [DailyDive(day).twist.name for day in days(*range(1000))]
    assert all(one != other for one, other in pairwise(names))
    assert set(names[: 2 * len(TWISTS)]) == {twist.name for twist in TWISTS}


@pytest.mark.parametrize("twist", TWISTS, ids=lambda twist: twist.name)
def test_each_twist_plays_and_its_replay_verifies(twist):
    dive = next(dive for day in days(*range(99)) if (dive := DailyDive(day)).twist is twist)
    setup, storage = dive_setup(dive, Settings(difficulty="easy")), Storage()
    run = GameRun(setup, setup.registry, storage)
    simulation, bot = run.session.simulation, setup.registry.bots["reckless"](0)
    while run.step([bot.command(simulation)]).stage is Stage.READY or run.stats.dots < 6:
        assert not simulation.over
    run.keep()
    [score] = storage.scores.top(dive.table)
    assert first_difference(Replay.from_bytes(storage.scores.replay(score)), setup.registry) is None
    assert (setup.options.difficulty, storage.progress.current.dives[dive.date].score) == (
        "normal",
        score.score,
    )


def test_a_streak_lasts_until_a_whole_day_is_missed():
    dived = days(-9, -8, -7, -6, -2, -1)
    assert [streak(dived, day) for day in days(-1, 0, 1)] == [2, 2, 0]
    assert (longest_streak(dived), longest_streak([])) == (4, 0)


def test_the_line_to_share():
    progress = Progress(dives=dict.fromkeys(days(-1, 0), DiveRecord(3, 12340, 2)))
    line = "Mazechase 2027-01-04 · Bloom · ●●○ 12,340 · 3 tries · 2-day streak"
    assert (share_line(DailyDive(DAY), progress), share_line(DailyDive(DAY), Progress())) == (line, "")

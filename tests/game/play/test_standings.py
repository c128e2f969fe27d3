import pytest

from game.play.standings import margin_of_mean, standings, wilson_interval
from game.play.tournament import TournamentGame


@pytest.mark.parametrize(
    ("wins", "games", "interval"), [(0, 10, (0, 0.2775)), (5, 10, (0.2366, 0.7634)), (20, 20, (0.8389, 1))]
)
def test_win_rates_have_wilsons_interval(wins, games, interval):
    assert wilson_interval(wins, games) == interval


@pytest.mark.parametrize(("count", "t"), [(2, 12.706), (3, 4.303), (4, 3.182), (10, 2.262), (31, 2.042)])
def test_means_have_students_interval(count, t):
    values = [1000 * count] + [0] * (count - 1)  # whose mean has a standard error of 1000
    assert margin_of_mean(values) == pytest.approx(1000 * t, rel=0.002)


def test_one_game_gives_no_margin():
    assert margin_of_mean([5]) is None


def test_the_gap_leaves_out_luck_that_the_bots_shared():
    luck = list(enumerate([0, 5000, 100]))
    games = [
        TournamentGame(bot, seed, score=base + more)
        for bot, base in (("a", 0), ("b", 10))
        for seed, more in luck
    ]
    behind, best = standings(games)
    assert (behind.score_gap, behind.gap_margin, best.score_gap) == (10, 0, 0)
    assert behind.score_margin > 5000

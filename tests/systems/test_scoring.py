"""The bonuses for a streak of dots and for a quick clear."""

import pytest

from components import RIGHT, Collected, Entered, ExtraLife, Frightened, Stage
from components.scoring import ClearBonus, StreakBonus
from game.picture import Banner
from game.testing import World
from systems.clear_bonus import MIN_DOTS
from systems.streak import GAP


def eat(world, dots, tag="dot"):
    return world.run(events=[Collected(tag, 10, world.player)] * dots)


def wander(world, ticks):
    for _ in range(ticks):
        world.run(events=[Entered(world.player, (1, 0))])


def clear_after(world, ticks):
    world.run(ticks - 1)
    with world.active() as res:
        for dot in list(res.items.needed):
            res.remove(dot)
    return world.run()


def test_a_short_run_of_dots_pays_ten_each():
    world = World("#P" + "." * 24 + "#")
    world.run_until(lambda: world.res.stage is Stage.CLEARED, RIGHT)
    assert (world.res.score, world.res.life.streak) == (240, 24)
    assert world.simulation.observe().banner is None


def test_a_long_streak_pays_double_triple_and_fourfold():
    world = World("#P.#", ["rounds"])
    events = eat(world, 200)
    assert world.res.score == 24 * 10 + 50 * 20 + 75 * 30 + 51 * 40
    assert [bonus.multiplier for bonus in events.of(StreakBonus) if bonus.raised] == [2, 3, 4]
    assert {each.points for each in events.of(Collected)} == {10}


@pytest.mark.parametrize(("pause", "streak"), [(GAP - 1, 6), (GAP, 1)])
def test_a_second_with_nothing_eaten_ends_a_streak(pause, streak):
    world = World("#P.#", ["rounds"])
    eat(world, 5)
    wander(world, pause)
    eat(world, 1)
    assert world.res.life.streak == streak


def test_other_pickups_keep_a_streak_going_without_adding_to_it():
    world = World("#P.#", ["rounds"])
    eat(world, 30)
    for _ in range(3):
        wander(world, GAP - 5)
        assert not eat(world, 1, "gem").of(StreakBonus)
    assert world.res.life.streak == 30


def test_a_streak_lasts_through_a_hunt():
    world = World("#P.#G#", ["ghost_state", "rounds"])
    eat(world, 30)
    world.run(events=[Frightened(3 * GAP)])
    wander(world, 3 * GAP)
    assert world.simulation.observe().streak == 30
    wander(world, GAP + 1)
    assert world.simulation.observe().streak == 0


@pytest.mark.parametrize(("seconds", "points"), [(10, 1800), (39, 60), (45, 0)])
def test_a_clear_pays_for_each_second_under_par(seconds, points):
    world = World("#P" + "." * 100, ["rounds"])
    assert clear_after(world, 60 * seconds).of(ClearBonus) == [ClearBonus(seconds, 40, points)]
    assert world.res.score == points


def test_the_tally_shows_until_the_next_round_which_is_timed_afresh():
    world = World("#P" + "." * 200, ["rounds"])
    clear_after(world, 60 * 65)
    rows = ("Time", "1:05"), ("Par", "1:20"), ("Speed bonus", "900")
    assert world.simulation.observe().banner == Banner("Round 1 clear", rows=rows)
    world.run_until(lambda: world.res.stage is Stage.PLAYING)
    assert world.simulation.observe().banner is None
    assert clear_after(world, 120).of(ClearBonus)[0].seconds == 2


def test_two_players_have_half_the_time_and_share_the_bonus():
    world = World("#PP" + "." * 100, ["rounds"], players=2)
    assert clear_after(world, 600).of(ClearBonus) == [ClearBonus(10, 20, 600)]
    assert world.res.scores == (300, 300)


def test_a_small_maze_pays_no_clear_bonus():
    assert not clear_after(World("#P" + "." * (MIN_DOTS - 1), ["rounds"]), 5).of(ClearBonus)


def test_a_level_can_turn_both_off():
    world = World("#P" + "." * 100, ["rounds"], rules={"streak": False, "clear_bonus": False})
    eat(world, 100)
    clear_after(world, 5)
    assert (world.res.score, world.res.life.streak) == (1000, 0)


def test_each_score_in_a_list_earns_one_life_in_whatever_order():
    world = World("#P.#", ["rounds"], rules={"extra_life": [900, 100, 0, 500]})
    for points, lives in ((99, 3), (1, 4), (399, 4), (5000, 6), (5000, 6)):
        world.run(2, events=[Collected("gem", points)])
        assert world.res.lives == lives
    assert len(world.events.of(ExtraLife)) == 3

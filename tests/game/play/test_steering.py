import pytest

from components import DOWN, LEFT, RIGHT, UP, Look
from game.picture import Figure
from game.play.steering import Steering


def going(heading, moving=True):
    return Figure(1, "player", 0, 0, heading, Look(), moving)


@pytest.fixture
def steering():
    return Steering()


def test_a_held_key_is_sent_at_every_tick(steering):
    steering.press("w", UP)
    assert {steering.command(going(LEFT)) for _ in range(100)} == {UP}


def test_a_tap_between_two_ticks_is_sent_once(steering):
    steering.press("w", UP)
    steering.release("w")
    assert [steering.command(), steering.command()] == [UP, None]


def test_the_newer_key_wins_and_the_older_resumes(steering):
    steering.press("a", LEFT)
    steering.press("s", DOWN)
    assert [steering.command(), steering.command()] == [DOWN, DOWN]
    steering.release("s")
    assert steering.command() == LEFT


def test_a_key_held_the_way_the_player_goes_does_not_cancel_an_early_tap(steering):
    steering.press("a", LEFT)
    steering.command(going(LEFT))
    steering.press("w", UP)
    steering.release("w")
    assert [steering.command(going(LEFT)) for _ in range(3)] == [UP, None, None]


def test_a_fresh_press_the_way_the_player_goes_does_cancel_it(steering):
    steering.press("a", LEFT)
    assert steering.command(going(LEFT)) == LEFT


def test_a_held_key_starts_a_player_who_stands_facing_that_way(steering):
    steering.press("a", LEFT)
    steering.command()
    assert steering.command(going(LEFT, moving=False)) == LEFT


def test_one_of_two_keys_for_the_same_way_can_be_let_go(steering):
    steering.press("d", RIGHT)
    steering.press("arrow", RIGHT)
    steering.command()
    steering.release("arrow")
    assert steering.command() == RIGHT


def test_releasing_everything_forgets_a_tap_too(steering):
    steering.press("d", RIGHT)
    steering.release_all()
    assert steering.command() is None

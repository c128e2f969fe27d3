import pytest

from game.play.clock import TickClock


@pytest.mark.parametrize("rate", [30, 59, 60, 75, 144, 240])
def test_every_frame_rate_gives_sixty_ticks_a_second(rate):
    clock = TickClock()
    each_second = [sum(clock.advance(1 / rate) for _ in range(rate)) for _ in range(100)]
    assert set(each_second) == {60}


def test_a_stall_is_dropped_and_not_made_up_later():
    clock = TickClock()
    assert clock.advance(5.0) == 4
    assert [clock.advance(1 / 60) for _ in range(3)] == [1, 1, 1]


def test_blend_says_how_far_the_next_tick_has_come():
    clock = TickClock()
    assert (clock.advance(1 / 240), clock.blend) == (0, pytest.approx(0.25))
    assert (clock.advance(1 / 60), clock.blend) == (1, pytest.approx(0.25))


@pytest.mark.parametrize(("speed", "ticks"), [(0.25, 15), (0.5, 30), (2, 120)])
def test_speed_scales_the_ticks(speed, ticks):
    clock = TickClock()
    assert sum(clock.advance(1 / 30, speed) for _ in range(30)) == ticks

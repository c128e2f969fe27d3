from itertools import pairwise
from math import dist

import pytest

from components import RIGHT, TILE, UP
from game.ui.draw.interpolation import Interpolator
from tests.game.ui.draw.pictures import picture, player


def halfway(before, after, steps=1, **more):
    motion = Interpolator(picture(figures=(before,), step=10, **more))
    motion.show(picture(figures=(after,), step=10 + steps, **more))
    return motion.place(after, 0.5)


@pytest.mark.parametrize("steps", [1, -1])
def test_a_figure_glides_between_neighbouring_steps_in_either_order(steps):
    assert halfway(player(2, 3), player(2.25, 3), steps) == (2.125, 3)


def test_a_seek_a_teleport_and_a_newcomer_do_not_glide():
    assert halfway(player(2, 3), player(2.25, 3), steps=40) == (2.25, 3)
    assert halfway(player(2, 3), player(3, 3)) == (3, 3)
    assert halfway(player(2, 3, id=7), player(2.25, 3)) == (2.25, 3)


def test_a_tunnel_is_crossed_the_short_way_on_both_axes():
    assert halfway(player(-0.375, 3), player(10.375, 3)) == (10.5, 3)
    assert halfway(player(3, 6.375), player(3, -0.375)) == (3, -0.5)


@pytest.mark.parametrize("past", [-280, 300])
def test_the_jump_of_a_cut_corner_is_spread_over_several_ticks(past):
    approach = [player(5 + (past - 80 * n) / TILE, 5, RIGHT) for n in (2, 1, 0)]
    away = [player(5, 5 - (max(past, 0) + 80 * n) / TILE, UP) for n in range(1, 20)]
    motion, places = Interpolator(picture(figures=(approach[0],))), []
    for step, figure in enumerate(approach[1:] + away, 1):
        motion.show(picture(figures=(figure,), step=step))
        places += [motion.place(figure, blend) for blend in (0, 0.5, 1)]
    assert max(dist(*pair) for pair in pairwise(places)) * 2 * TILE < 0.5 * (abs(past) + max(past, 0) + 80)
    assert places[-1] == (5, away[-1].y / TILE)

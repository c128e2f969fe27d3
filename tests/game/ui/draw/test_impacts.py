from dataclasses import replace

from components import Look
from game.picture import Effect
from tests.game.ui.draw.pictures import ghost, lattice, player, showing
from tests.game.ui.draw.pixels import changed, count, crop

SQUARE = lattice(21, figures=(player(20, 20),))


def test_a_long_chain_shakes_the_maze_once_and_then_leaves_it_still(shoot):
    def far_corner(step, catching):
        view = showing(hud_visible=False)
        for n in range(step):
            effects = (Effect("catch", (20, 20), 1),) * (catching and n % 4 == 1)
            view.show(replace(SQUARE, step=n, effects=effects))
        return crop(shoot(view, (400, 400)), view.board.rect_of((1, 1)) | view.board.rect_of((3, 3)))

    shaken = [bool(changed(far_corner(step, True), far_corner(step, False))) for step in (5, 21, 33)]
    assert shaken == [True, False, False]


def test_a_beaten_boss_stays_in_sight_for_a_moment(shoot):
    boss = ghost(8, 8, look=Look("octopus", "violet", size=300))

    def violet_pixels(steps):
        view = showing(replace(SQUARE, figures=(*SQUARE.figures, boss)), hud_visible=False)
        for n in range(1, steps):
            view.show(replace(SQUARE, step=n, effects=(Effect("burst", (8, 8), figure=boss.id),) * (n == 1)))
        return count(crop(shoot(view, (400, 400)), view.board.rect_of((8, 8)).scale(3)), (173, 107, 255), 16)

    assert violet_pixels(30) > violet_pixels(60) + 200

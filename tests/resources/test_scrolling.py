"""The board moves down an endless world."""

import pytest

from components import DOWN, UP, Collected, Ghost
from game.testing import World
from resources.scrolling import scroll

BOARD = """
    #G.##
    ##o##
    #.P.#
    #G#.#
"""


def scrolled(world, *rows):
    with world.active() as res:
        scroll(res, rows)


def test_everything_moves_up_and_what_leaves_the_top_is_gone():
    world = World(BOARD, rules={"wrap": False})
    scrolled(world, "#.#.#", "#..o#")
    world.assert_board("""
        #.P.#
        #G#.#
        #.#.#
        #..o#
    """)
    assert (world.res.origin, world.res.dots_left) == ((0, 2), 8)
    assert world.get(world.ghost, Ghost).home == (1, 1)
    assert world.simulation.observe().board.origin == (0, 2)


def test_a_mover_keeps_its_place_in_the_world_and_eats_what_comes_in():
    world = World(BOARD, ["control", "movement", "collision", "collectibles"], rules={"wrap": False})
    world.place(world.player, (3, 3), DOWN, offset=-100)
    world.run()
    before = world.simulation.observe().figures[0]
    scrolled(world, "###o#")
    assert world.simulation.observe().figures[0].y == before.y - 640
    assert [(each.tag, each.tile) for each in world.run(20).of(Collected)] == [("pellet", (3, 3))]


def test_a_barred_way_moves_with_its_tile():
    world = World(BOARD, rules={"wrap": False})
    world.res.maze.bar((3, 3), UP)
    scrolled(world, "###.#")
    assert world.res.maze.exits((3, 2)) == [DOWN]


def test_a_snapshot_from_before_is_not_disturbed():
    world = World(BOARD, rules={"wrap": False})
    saved, checksum = world.simulation.snapshot(), world.simulation.checksum()
    scrolled(world, "#.#.#")
    world.simulation.restore(saved)
    assert world.simulation.checksum() == checksum
    world.assert_board(BOARD)


@pytest.mark.parametrize("rows", [[], ["###"], ["#####"] * 4])
def test_rows_that_do_not_fit_are_refused_and_nothing_moves(rows):
    world = World(BOARD)
    with pytest.raises(ValueError, match="1 to 3 strings of 5 glyphs"):
        scrolled(world, *rows)
    world.assert_board(BOARD)

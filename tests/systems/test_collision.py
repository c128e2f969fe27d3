from itertools import product

import esper
import pytest
from hypothesis import given
from hypothesis import strategies as st

from components import FOREVER, HALF, LEFT, RIGHT, Mover, Player, Position, Touched
from game.testing import World
from tests.strategies import boards, presses


def test_entering_a_tile_touches_what_lies_there_once():
    world = World("#P.#", ["collision"])
    dot = world.at((2, 0))
    assert world.run(5).of(Touched) == []
    world.place(world.player, (2, 0))
    assert world.run(5).of(Touched) == [Touched(world.player, dot)]


def test_two_movers_touch_each_other_once_for_each_contact():
    world = World("#PG#", ["collision"])
    both_ways = [Touched(world.player, world.ghost), Touched(world.ghost, world.player)]
    for _ in range(2):
        world.place(world.ghost, (1, 0))
        assert world.run(5).of(Touched) == both_ways
        world.place(world.ghost, (2, 0))
        assert world.run(5).of(Touched) == []


def test_ghosts_do_not_touch_each_other():
    world = World("#GG#", ["collision"])
    world.place(world.ghost, (2, 0))
    assert world.run(2).of(Touched) == []


def test_an_item_that_appears_under_a_mover_touches_it():
    world = World("#P#", ["collision"])
    world.run(1)
    fruit = world.spawn("fruit", (1, 0))
    assert world.run(3).of(Touched) == [Touched(world.player, fruit)]


@pytest.mark.parametrize("gap", [2, 3, 4, 5])
@pytest.mark.parametrize("tunnel", [False, True])
def test_head_on_they_always_meet(gap, tunnel):
    for speeds in product([40, 75, 80, 100, 160, 213, 320], repeat=2):
        world = World("_P______G___", ["movement", "collision"])
        start = 11 if tunnel else 1
        for entity, x, way, speed in zip(
            (world.player, world.ghost), (start, (start + gap - 1) % 12), (RIGHT, LEFT), speeds, strict=True
        ):
            world.place(entity, (x, 0), way)
            world.get(entity, Mover).speed, world.get(entity, Mover).coasts = speed, True
        touches = world.run(gap * 640 // sum(speeds) + 1).of(Touched)
        assert touches == [Touched(world.player, world.ghost), Touched(world.ghost, world.player)], speeds


def test_anyone_left_in_a_wall_or_off_the_map_is_snapped_to_the_nearest_open_tile():
    world = World("######\n#P_###\n######", ["collision"])
    world.run(1)
    for x, y in [(4, 1), (2, 0), (40, 1), (2, -3)]:
        position = world.get(world.player, Position)
        position.x, position.y = x, y
        world.run(1)
        assert world.tile(world.player) == (2, 1)


def test_a_player_who_may_no_longer_cross_walls_is_not_left_in_the_house():
    world = World("#########\n#P-G_####\n#########", ["collision"])
    mover = world.get(world.player, Mover)
    mover.walls = True
    world.place(world.player, (5, 1))
    world.run(1)
    assert world.tile(world.player) == (5, 1)
    mover.walls = False
    world.run(1)
    assert world.tile(world.player) == (1, 1)


def test_a_wall_that_closes_ahead_of_a_mover_puts_it_back_on_its_centre():
    world = World("#P__#", ["collision"])
    world.place(world.player, (1, 0), RIGHT, offset=200)
    with world.active() as res:
        res.set_wall((2, 0))
    assert world.get(world.player, Position) == Position(1, 0, RIGHT, 0)


@given(boards(), presses, st.integers(1, 320), st.integers(1, 320), st.booleans())
def test_nobody_is_ever_in_a_wall_or_off_the_grid_lines(board, presses, player_speed, ghost_speed, wrap):
    rules = {"player_speed": player_speed, "ghost_speed": ghost_speed, "wrap": wrap, "flee_seconds": 1}
    world = World(
        board,
        ["control", "targeting", "pathfinding", "movement", "collision", "collectibles", "ghost_state"],
        rules=rules,
    )
    rows = board.split("\n")
    width, height = len(rows[0]), len(rows)
    world.get(world.player, Player).safe_until = FOREVER
    for command, ticks in presses:
        for _ in range(ticks):
            world.run(1, command)
            with world.active():
                for entity, (position, mover) in esper.get_components(Position, Mover):
                    shut = "#-" if entity == world.player or not mover.doors else "#"
                    assert rows[position.y][position.x] not in shut
                    assert abs(position.offset) <= HALF
                    side = (position.offset > 0) - (position.offset < 0)
                    x, y = (
                        position.x + side * position.heading.step[0],
                        position.y + side * position.heading.step[1],
                    )
                    assert wrap or (0 <= x < width and 0 <= y < height)
                    assert rows[y % height][x % width] not in shut

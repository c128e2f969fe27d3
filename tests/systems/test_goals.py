"""Goals, challenges, fry and sliding walls, each in a few tiles."""

import pytest

from components import LEFT, RIGHT, Cleared, Died, Lamp, Look, Stage
from components.goals import Fry, FryEvent, Tally
from game.modes.voyage import stars_earned
from game.testing import World

LEGEND = {"E": "exit", "N": "nest", "f": "fry", "*": "pearl", "Z": "sleeper", "+": "snowflake"}


def stage(board, rules=None, legend=None, **settings):
    rules = {"mode": "voyage", "wrap": False, "scatter": False} | (rules or {})
    return World(board, legend=LEGEND | (legend or {}), rules=rules, settings={"voyage": settings})


def finish(world, *commands):
    world.run_until(lambda: world.events.of(Cleared), *commands, limit=1200)
    return stars_earned(world.res)


def test_an_escape_needs_no_dots_and_a_ghost_cannot_make_it():
    world = stage("P_..__E_\n########\nGE______", goal="escape")
    world.run(120)
    assert stars_earned(world.res) == (False, False, False)
    assert finish(world, RIGHT) == (True, True, True)
    assert world.tile(world.player) == (6, 0)


def test_the_clock_to_survive_runs_on_over_lives():
    world = stage("P________G", goal="survive", amount=2)
    assert finish(world) == (True, False, True)
    assert (world.res[Tally].ticks, len(world.events.of(Died))) == (120, 1)


def test_finishing_beats_a_death_in_the_same_tick():
    legend = {"X": {"prefab": "ghost", "on": "exit", "Mover": {"held_until": 999}}}
    assert finish(stage("P__X", legend=legend, goal="escape"), RIGHT) == (True, True, True)


@pytest.mark.parametrize(
    ("board", "challenge", "target", "earned"),
    [
        ("P" + "_" * 6 + "E", "time", 1, True),
        ("P" + "_" * 9 + "E", "time", 1, False),
        ("P*_*E", "pearls", 0, True),
        ("P*_E*", "pearls", 0, False),
        ("P*_E*", "pearls", 1, True),
        ("P.o.E", "dots", 0, True),
        ("P.oE.", "dots", 0, False),
        ("P.__Eo", "no_pellet", 0, True),
        ("Po__E.", "no_pellet", 0, False),
        ("P*__E", "score", 200, True),
        ("P*__E", "score", 201, False),
        ("P________E\n###Z######", "quiet", 0, False),
        ("P________E\n###_######\n###_######\n###Z######", "quiet", 0, True),
    ],
)
def test_the_third_star(board, challenge, target, earned):
    world = stage(board, goal="escape", challenge=challenge, target=target)
    assert finish(world, RIGHT) == (True, True, earned)


@pytest.mark.parametrize(("board", "chain"), [("Po_G_G_o__", 2), ("Po_G__o_G_", 1)])
def test_a_chain_is_counted_on_one_pellet(board, chain):
    legend = {"G": {"prefab": "ghost", "Mover": {"held_until": 999}}}
    world = stage(board, {"ghosts_return": False}, legend, goal="catch", challenge="chain")
    assert finish(world, RIGHT) == (True, True, chain == 2)
    assert world.res[Tally].chain == chain


@pytest.mark.parametrize(("goal", "after"), [("catch", "_+oP"), ("survive", "___P")])
def test_pellets_and_power_ups_grow_back_only_for_a_catch(goal, after):
    world = stage("P+o_#G", {"flee_seconds": 1}, goal=goal)
    world.run(50, RIGHT)
    assert world.board.startswith("___P")
    world.run(60)
    assert world.board.startswith(after)


def test_fry_wait_then_follow_and_come_home_together():
    world = stage("P_f_f______N", goal="lead", challenge="school")
    world.run(60)
    assert [world.tile(fry) for fry in world.entities(Fry)] == [(2, 0), (4, 0)]
    assert finish(world, RIGHT) == (True, True, True)


def test_fry_that_come_home_apart_are_no_school():
    world = stage("Pf_N" + "_" * 20 + "f", goal="lead", challenge="school")
    world.run(260, RIGHT)
    assert world.res[Tally].rescued == 1
    assert finish(world, LEFT) == (True, True, False)


def test_a_ghost_scares_a_fry_out_of_line():
    world = stage("Pf____________N_", goal="lead")
    world.run(50, RIGHT)
    [fry] = world.entities(Fry)
    world.spawn("ghost", world.tile(fry))
    world.run(10, RIGHT)
    left_at = world.tile(fry)
    world.run(40, RIGHT)
    assert [event.what for event in world.events.of(FryEvent)] == ["follow", "scare"]
    assert world.tile(fry) == left_at


def test_each_life_has_the_lamp():
    world = stage("P__G.", lamp=4)
    world.run_until(lambda: world.events.of(Died))
    world.run_until(lambda: world.res.stage is Stage.PLAYING)
    assert world.get(world.player, Lamp).reach == 4 * 640


def sliding(board):
    legend = {"B": {"prefab": "block", "Slider": {"way": "right", "tiles": 2, "seconds": 1}}}
    return World(board, ["slider"], legend=legend, rules={"wrap": False})


def test_a_block_warns_slides_and_comes_back_on_the_beat():
    world = sliding("P_B___")
    block = world.at((2, 0))
    world.run(30)
    assert (world.res.maze.rows, world.get(block, Look).colour) == (("  #   ",), "orange")
    world.run(40)
    assert (world.res.maze.rows, world.get(block, Look).colour) == (("    # ",), "grey")
    world.run(60)
    assert (world.res.maze.rows, world.tile(block)) == (("  #   ",), (2, 0))


def test_a_block_waits_for_whoever_is_in_its_way():
    world = sliding("__B_P_")
    world.run(200)
    assert (world.res.maze.rows, world.tile(world.player)) == (("   #  ",), (4, 0))


def test_a_block_turns_back_at_a_wall():
    world = sliding("P_B_#_")
    world.run(200)
    assert world.res.maze.rows == ("   ## ",)
    world.run(60)
    assert world.res.maze.rows == ("  # # ",)

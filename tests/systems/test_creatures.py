"""Each creature hunts as its logbook entry says, gives warning, and is beaten in its own way."""

import pytest

from components import (
    DOWN,
    FLEE,
    LEFT,
    RIGHT,
    UP,
    Caught,
    Frightened,
    Ghost,
    GhostEaten,
    Look,
    Mover,
)
from components.creatures import Alerted, Dazed, Pinged, Stunned
from game.creatures import CREATURES
from game.mods import load_mods
from game.testing import World

CORRIDOR = """
    ##############
    #P_________X_#
    ##############
"""
SIDE_PASSAGE = """
    ###########
    #__P____X_#
    ###_#######
    ###_#######
    ###########
"""


def world_of(name, board):
    legend = {"X": {"prefab": "ghost", "Ghost": {"personality": name}}}
    systems = [name for name in load_mods().systems_in("default") if name != "clearing"]
    return World(board, systems, legend=legend, rules={"scatter": False, "catch_pause": 0})


def until(world, kind, *commands, limit=600):
    world.run_until(lambda: world.events.of(kind), *commands, limit=limit)
    return world.events.of(kind)[0]


def assert_beaten(world, name, *commands):
    assert until(world, GhostEaten, *commands).points == CREATURES[name].points
    assert not world.events.of(Caught)


@pytest.mark.parametrize("name", sorted(set(CREATURES) - {"squid"}))
def test_swimming_straight_at_one_is_fatal(name):
    board = CORRIDOR.replace("_________", ".........")
    world = world_of(name, board)
    until(world, Caught, RIGHT)


@pytest.mark.parametrize("name", CREATURES)
def test_a_pellet_makes_one_edible(name):
    world = world_of(name, CORRIDOR)
    world.run(1, events=[Frightened(600)])
    assert world.get(world.ghost, Ghost).mode is FLEE
    assert until(world, GhostEaten, RIGHT).points == 200


def test_a_crab_keeps_to_its_row():
    world = world_of("crab", SIDE_PASSAGE)
    world.place(world.player, (3, 3))
    tiles = set()
    for _ in range(100):
        world.run(4)
        tiles.add(world.tile(world.ghost))
    assert tiles == {(x, 1) for x in range(1, 10)}


def test_a_crab_is_eaten_from_behind():
    world = world_of("crab", CORRIDOR)
    world.place(world.ghost, (4, 1), RIGHT)
    assert_beaten(world, "crab", RIGHT)


def test_a_jelly_crosses_walls_and_is_eaten_from_above():
    board = """
        #####
        #P###
        #_###
        #_###
        #_###
        #####
        #X###
        #####
    """
    world = world_of("jelly", board)
    world.run_until(lambda: not world.res.maze.is_open(world.tile(world.ghost)))
    world.place(world.ghost, (1, 5), UP)
    assert_beaten(world, "jelly", DOWN)


def test_an_eel_warns_then_lunges_past_and_is_dazed_by_the_wall():
    world = world_of("eel", SIDE_PASSAGE)
    until(world, Alerted)
    coiled_at = world.tile(world.ghost)
    world.run(30, DOWN)
    assert world.tile(world.ghost) == coiled_at
    assert until(world, Stunned).tile == (1, 1)
    world.run_until(lambda: world.tile(world.player) == (3, 1), UP)
    assert_beaten(world, "eel", LEFT)


def test_a_hunter_lured_onto_an_urchin_takes_it_along():
    world = world_of("urchin", CORRIDOR.replace("P_________X_", "P____X_____G"))
    assert until(world, GhostEaten).tile == (6, 1)
    assert len(world.events.of(GhostEaten)) == 2
    assert len(world.ghosts) == 1


def test_a_blown_puffer_stings_the_next_tile():
    world = world_of("puffer", CORRIDOR)
    x, y = until(world, Alerted).tile
    world.place(world.player, (x - 1, y))
    assert not world.run(38).of(Caught)
    assert world.run(3).of(Caught)
    assert world.get(world.ghost, Look).shape == "puffer-blown"


@pytest.mark.parametrize("name", ["puffer", "ray"])
def test_keeping_still_beats_a_puffer_and_a_ray(name):
    world = world_of(name, CORRIDOR)
    until(world, Stunned)
    assert_beaten(world, name, RIGHT)


def test_a_mimic_hides_until_a_player_is_near_and_tires_of_the_chase():
    board = f"""
        {"#" * 36}
        #X____P{"_" * 28}#
        {"#" * 36}
    """
    world = world_of("mimic", board)
    world.run(100)
    assert (world.tile(world.ghost), world.get(world.ghost, Look).shape) == ((1, 1), "mimic-hidden")
    until(world, Alerted, LEFT)
    assert world.get(world.ghost, Look).shape == "mimic"
    until(world, Stunned, RIGHT)
    assert_beaten(world, "mimic", LEFT)
    assert not world.ghosts


def test_a_ping_exposes_a_mimic():
    world = world_of("mimic", CORRIDOR)
    assert not world.run(1, events=[Pinged((1, 1), 5)]).of(Stunned)
    assert world.run(1, events=[Pinged((1, 1), 12)]).of(Stunned)


def test_a_squid_catches_from_behind_and_is_dazzled_from_the_front():
    world = world_of("squid", CORRIDOR)
    until(world, Caught, LEFT)
    world = world_of("squid", CORRIDOR)
    assert_beaten(world, "squid", RIGHT)


def test_a_shark_gains_on_a_straight():
    world = world_of("shark", CORRIDOR)
    until(world, Caught)
    assert world.get(world.ghost, Mover).boost > 140


def test_corners_make_a_shark_dizzy():
    board = """
        #######
        #X_####
        ##__###
        ###__##
        ####__#
        #####_#
        #####_#
        #####P#
        #######
    """
    world = world_of("shark", board)
    until(world, Stunned)
    assert world.get(world.ghost, Ghost).edible
    assert not world.events.of(Caught)


def test_a_dazed_creature_blinks_and_then_hunts_again():
    world = world_of("ray", CORRIDOR)
    until(world, Stunned)
    looks = []
    while world.has(world.ghost, Dazed):
        looks.append(world.get(world.ghost, Ghost).edible)
        world.run()
    assert all(looks[:100])
    assert not all(looks)
    assert not world.get(world.ghost, Ghost).edible

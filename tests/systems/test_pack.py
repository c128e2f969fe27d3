"""Ghosts that hunt together."""

import pytest

from components import CHASE, FLEE, FOREVER, LEFT, RIGHT, SCATTER, Ghost, Mover, Player
from game.levels.routes import find_route
from game.picture.xray import XRay
from game.testing import World
from resources import Maze
from systems.pathfinding.astar import AStar
from systems.pathfinding.pack import PACK_SIZE, Pack, PackRoute

HUNTING = ["targeting", "pathfinding", "movement"]
RING = """
    ###########
    #__P______#
    #_#######_#
    #_#######_#
    #_________#
    ###_#######
    ###G#######
    ###_#######
    ###G#######
    ###########
"""
WEST, EAST = (1, 2), (9, 2)


def chase(board=RING, systems=HUNTING, finder="pack", **rules):
    world = World(board, systems, rules={"scatter": False, "personality": "chaser", **rules}, finder=finder)
    world.get(world.player, Player).safe_until = FOREVER
    return world


def sides(world):
    """The way round the ring that each ghost takes first."""
    taken = {}
    for _ in range(240):
        world.run()
        for ghost in world.ghosts:
            if world.tile(ghost) in (WEST, EAST):
                taken.setdefault(ghost, world.tile(ghost))
    return [taken[ghost] for ghost in world.ghosts]


def test_the_nearer_ghost_takes_the_shortest_route_and_the_other_goes_round():
    assert sides(chase(finder="astar")) == [WEST, WEST]
    assert sides(chase()) == [WEST, EAST]


@pytest.mark.parametrize("loner", [0, 1])
def test_only_ghosts_with_this_finder_take_part(loner):
    world = chase()
    world.run()
    world.get(world.ghosts[loner], Ghost).finder = "astar"
    assert sides(world) == [WEST, WEST]


def test_in_a_chase_it_aims_at_the_player_whatever_its_personality():
    world = chase("#P____G____#", ["pathfinding"])
    ghost, mover = world.get(world.ghost, Ghost), world.get(world.ghost, Mover)
    ghost.goal, turns = (10, 0), {}
    for ghost.mode in (CHASE, SCATTER):
        world.run()
        turns[ghost.mode] = mover.turn, len(world.get(world.ghost, PackRoute).cells)
    assert turns == {CHASE: (LEFT, 6), SCATTER: (RIGHT, 0)}


def test_it_flees_as_astar_does():
    trails = []
    for finder in ("pack", "astar"):
        world = chase(finder=finder)
        world.run()
        for ghost in world.ghosts:
            world.get(ghost, Ghost).mode = FLEE
        trails.append([(world.run(5), *map(world.tile, world.ghosts))[1:] for _ in range(40)])
    assert trails[0] == trails[1]
    assert len(set(trails[0])) > 10


def test_in_a_crowd_only_the_nearest_hunt_as_a_pack():
    world = chase("#P_" + "G" * 12 + "_#", ["targeting", "pathfinding"])
    world.run()
    hunting = [bool(world.get(ghost, PackRoute).cells) for ghost in world.ghosts]
    assert hunting == [True] * PACK_SIZE + [False] * (12 - PACK_SIZE)


def test_the_x_ray_shows_the_pincer():
    world = chase()
    world.run_until(lambda: world.tile(world.ghost)[0] != 3)
    before = world.simulation.checksum()
    with world.active() as res:
        first, second = XRay().ghost_debug(res)
    assert (WEST in first.route, EAST in second.route) == (True, True)
    assert first.route[-1] == second.route[-1] == world.tile(world.player)
    assert world.simulation.checksum() == before


def test_a_restored_game_has_the_same_future():
    world = chase()
    world.run_until(lambda: world.tile(world.ghost)[0] != 3)
    saved = world.simulation.snapshot()
    future = sides(world), world.simulation.checksum()
    world.simulation.restore(saved)
    assert (sides(world), world.simulation.checksum()) == future


def test_alone_it_finds_the_route_that_astar_does():
    maze, finder = Maze(["     ", " ### ", "     "], wrap=False), Pack()
    assert find_route(maze, (1, 0), (2, 2), finder) == find_route(maze, (1, 0), (2, 2), AStar())

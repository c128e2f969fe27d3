"""The system, with ghosts that move. The finders on their own are in test_finders.py."""

from itertools import pairwise

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from components import (
    CHASE,
    DIRECTIONS,
    DOWN,
    EATEN,
    FLEE,
    FOREVER,
    LEFT,
    RIGHT,
    SCATTER,
    UP,
    Collected,
    DeadEnds,
    Ghost,
    Mover,
    Player,
    Position,
)
from game.testing import World
from resources.navigation.flood import Wave
from tests.strategies import boards, reference_graph

PLAYABLE = ["astar", "wavefront", "greedy", "dead-end", "classic"]
SEARCHING = ["astar", "wavefront"]
STEERED = ["pathfinding", "movement"]
HUNTING = ["targeting", *STEERED]
DIRECT = {"scatter": False, "personality": "chaser"}
PELLET = Collected("pellet", 50)
LOOP = """
    #########
    #P______#
    #_#####_#
    #___G___#
    #########
"""
TUNNELS = """
    #####_#####
    #___#_#___#
    #_#_____#_#
    ____#G#____
    #_#_____#_#
    #P__#_#___#
    #####_#####
"""


def walk(world, ticks, ghost=None):
    """The tiles that a ghost passes through."""
    tiles = [world.tile(ghost or world.ghost)]
    for _ in range(ticks):
        world.run()
        if (tile := world.tile(ghost or world.ghost)) != tiles[-1]:
            tiles.append(tile)
    return tiles


def moves_to(world, goal):
    return walk(world, 600).index(goal)


def test_the_goal_becomes_the_next_turn():
    world = World(LOOP, ["pathfinding"])
    world.get(world.ghost, Ghost).goal = (7, 1)
    world.run()
    assert world.get(world.ghost, Mover).turn is RIGHT


@pytest.mark.parametrize("finder", SEARCHING)
def test_a_route_is_never_stale(finder):
    world = World(
        "#######\n#P____#\n#_###_#\n#_____#\n###_###\n###G###\n#######", HUNTING, rules=DIRECT, finder=finder
    )
    world.run(12)  # on its way to a junction at which it would go left
    world.place(world.player, (5, 1))
    assert (4, 3) in walk(world, 15)


@pytest.mark.parametrize("finder", SEARCHING)
def test_a_ghost_that_may_not_reverse_goes_round(finder):
    world = World(LOOP, HUNTING, rules=DIRECT, finder=finder)
    world.place(world.ghost, (4, 3), RIGHT)
    assert moves_to(world, (1, 1)) == 11


@pytest.mark.parametrize("ordered", [True, False])
def test_it_turns_back_when_ordered_to_or_when_the_rules_allow(ordered):
    world = World(LOOP, HUNTING, rules={**DIRECT, "ghosts_reverse": not ordered})
    world.place(world.ghost, (4, 3), RIGHT)
    world.get(world.ghost, Ghost).turn_back = ordered
    assert moves_to(world, (1, 1)) == 5


def test_it_turns_back_in_a_dead_end():
    world = World("#P__G__#", HUNTING, rules=DIRECT)
    world.place(world.ghost, (4, 0), RIGHT)
    assert moves_to(world, (1, 0)) == 7


@pytest.mark.parametrize("finder", SEARCHING)
@pytest.mark.parametrize(("start", "way"), [((0, 3), LEFT), ((10, 3), RIGHT), ((5, 0), UP), ((5, 6), DOWN)])
def test_at_every_tick_of_a_tunnel_crossing_there_is_a_shortest_route(finder, start, way):
    for offset in range(-319, 321, 80):
        world = World(TUNNELS, HUNTING, rules={**DIRECT, "ghosts_reverse": True}, finder=finder)
        world.place(world.player, start, way, offset)
        world.get(world.player, Mover).held_until = FOREVER
        world.place(world.ghost, (9, 5))
        assert moves_to(world, start) == nx.shortest_path_length(
            reference_graph(world.res.maze.rows), (9, 5), start
        )


@pytest.mark.parametrize("finder", ["astar", "wavefront", "dead-end", "classic"])
@pytest.mark.parametrize("mode", [SCATTER, CHASE, FLEE, EATEN])
def test_a_ghost_comes_out_of_a_tunnel_in_every_mode(finder, mode):
    world = World(TUNNELS, HUNTING, finder=finder)
    for start, way in [((0, 3), LEFT), ((5, 6), DOWN)]:
        world.place(world.ghost, start, way)
        world.get(world.ghost, Ghost).mode = mode
        assert len(set(walk(world, 40))) > 3


@pytest.mark.parametrize("finder", ["astar", "wavefront", "dead-end", "classic"])
@pytest.mark.parametrize(
    "goal", [(2, 1), (2, 2), (-9, 70), (5, 1)], ids=["own tile", "wall", "off the map", "cut off"]
)
def test_a_ghost_keeps_moving_whatever_its_goal(finder, goal):
    world = World(
        "#######\n#_G_#P#\n#_#_###\n#___###\n#######", STEERED, rules={"ghost_speed": 80}, finder=finder
    )
    world.get(world.ghost, Ghost).goal = goal
    assert len(walk(world, 400)) == 51


@pytest.mark.parametrize(("goal", "nearest"), [((5, 0), (5, 1)), ((40, 2), (7, 2)), ((3, 2), (3, 1))])
def test_a_goal_that_cannot_be_reached_moves_to_the_nearest_tile_that_can(goal, nearest):
    assert World(LOOP, []).res.maze.nearest(goal, start=(4, 3)) == nearest


def test_from_every_tile_eyes_go_home_by_a_shortest_route_whatever_their_finder():
    board = "#########\n#P______#\n#_##-##_#\n__#_G_#__\n#_#####_#\n#_______#\n#########"
    graph = reference_graph(board.replace("P", "_").replace("G", "_").split(), passable="_-")
    for tile, heading in [(tile, way) for tile in graph for way in (LEFT, UP)]:
        world = World(board, HUNTING, finder="greedy")
        mover = world.get(world.ghost, Mover)
        world.get(world.ghost, Ghost).mode, mover.speed = EATEN, 160
        world.place(world.ghost, tile, heading)
        tiles = walk(world, 60)
        assert (tiles[-1], len(tiles) - 1) == ((4, 3), nx.shortest_path_length(graph, tile, (4, 3)))


@pytest.mark.parametrize("finder", PLAYABLE)
@pytest.mark.parametrize("board", [LOOP, "#######\n#P____#\n#_#-#_#\n#_#G#_#\n#_###_#\n#_____#\n#######"])
def test_an_eaten_ghost_hunts_again_with_or_without_a_house(finder, board):
    world = World(board, [*HUNTING, "collision", "ghost_state"], finder=finder)
    ghost = world.get(world.ghost, Ghost)
    world.get(world.player, Player).safe_until = FOREVER
    world.run_until(lambda: ghost.mode is SCATTER)
    world.place(world.ghost, world.tile(world.player))
    world.run(events=[PELLET])
    assert ghost.mode is EATEN
    assert world.run_until(lambda: ghost.mode in (SCATTER, CHASE)) < 180
    assert not world.get(world.ghost, Mover).doors


@pytest.mark.parametrize("finder", SEARCHING)
def test_a_fleeing_ghost_takes_the_long_way_to_avoid_the_player(finder):
    board = "###########\n#G___P____#\n#_#######_#\n#_#######_#\n#_________#\n###########"
    world = World(board, STEERED, finder=finder)
    ghost = world.get(world.ghost, Ghost)
    ghost.mode, ghost.goal = FLEE, (9, 1)
    assert moves_to(world, (9, 1)) == 14


@pytest.mark.parametrize("heading", [LEFT, RIGHT])
def test_a_pellet_sends_a_searching_ghost_away_from_the_player(heading):
    world = World("#P_____G________#", [*HUNTING, "ghost_state"])
    world.place(world.ghost, (7, 0), heading, offset=100)
    world.run(100, events=[PELLET])
    assert world.tile(world.ghost)[0] > 10


@pytest.mark.parametrize("finder", PLAYABLE)
def test_fright_may_start_and_end_anywhere_between_two_tiles(finder):
    for ticks in range(1, 19):
        world = World(TUNNELS, [*HUNTING, "ghost_state"], rules={"flee_seconds": ticks / 60}, finder=finder)
        tiles = walk(world, ticks)
        world.run(events=[PELLET])
        tiles += walk(world, 50)
        assert all(world.res.maze.rows[y][x] == " " for x, y in tiles)
        assert world.get(world.ghost, Ghost).mode is SCATTER


@pytest.mark.parametrize("finder", SEARCHING)
def test_where_routes_are_equal_ghosts_split_up(finder):
    world = World("#######\n#G____#\n#G###_#\n#____P#\n#######", HUNTING, rules=DIRECT, finder=finder)
    world.place(world.ghosts[1], (1, 1))
    world.spawn("ghost", (1, 1))
    world.run(20)
    assert len({world.tile(ghost) for ghost in world.ghosts}) == 2


def test_in_an_empty_room_some_wavefront_ghosts_go_down_then_right_and_others_right_then_down():
    routes = set()
    for index in range(4):
        world = World("G___\n____\n___P", HUNTING, rules={**DIRECT, "wrap": False}, finder="wavefront")
        world.get(world.ghost, Ghost).index = index
        routes.add(tuple(walk(world, 60)[:6]))
    assert routes == {
        ((0, 0), (0, 1), (0, 2), (1, 2), (2, 2), (3, 2)),
        ((0, 0), (1, 0), (2, 0), (3, 0), (3, 1), (3, 2)),
    }


@pytest.mark.parametrize("finder", SEARCHING)
def test_a_crowd_with_one_goal_shares_one_search(finder, monkeypatch):
    waves = []
    monkeypatch.setattr(Wave, "__init__", lambda *args, real=Wave.__init__: waves.append(args) or real(*args))
    world = World(
        "GGGGGG__\nGGGGGG_P", ["targeting", "pathfinding"], rules={**DIRECT, "wrap": False}, finder=finder
    )
    world.run()
    assert len(waves) == 1
    assert all(world.get(ghost, Mover).turn for ghost in world.ghosts)


U_TRAP = """
    #########
    #___G___#
    #_#___#_#
    #_##_##_#
    #_#####_#
    #___P___#
    #########
"""


def test_greedy_goes_vertically_first_and_waits_in_a_u_shaped_wall():
    world = World(U_TRAP, HUNTING, rules=DIRECT, finder="greedy")
    world.place(world.ghost, (3, 1))
    assert walk(world, 300) == [(3, 1), (3, 2), (4, 2), (4, 3)]
    world.place(world.player, (4, 1))
    assert walk(world, 60) == [(4, 3), (4, 2), (4, 1)]


def test_dead_end_marks_a_dead_end_backs_out_and_returns_only_for_its_goal():
    board = "#########\n#___G___#\n#_##_##_#\n#_##_##_#\n#_#####_#\n#___P___#\n#########"
    world = World(board, HUNTING, rules=DIRECT, finder="dead-end")
    tiles = walk(world, 900)
    assert tiles[:5] == [(4, 1), (4, 2), (4, 3), (4, 2), (4, 1)]
    assert (4, 5) in tiles
    assert (4, 2) not in tiles[5:]
    assert (4, 1) in tiles[5:]  # though it passed the mouth again
    maze = world.res.maze
    assert set(world.get(world.ghost, DeadEnds).way_out) == {maze.cell((4, 2)), maze.cell((4, 3))}
    world.place(world.player, (4, 3))
    assert (4, 3) in walk(world, 300)


def test_dead_end_forgets_when_the_walls_change():
    world = World("#####\n#G__#\n#_###\n#####\n#P###", HUNTING, rules=DIRECT, finder="dead-end")
    walk(world, 30)
    assert world.res.maze.cell((1, 2)) in world.get(world.ghost, DeadEnds).way_out
    with world.active() as res:
        res.set_wall((1, 3), False)
    assert (1, 4) in walk(world, 120)


@pytest.mark.parametrize(
    ("goal", "way"), [((0, 0), UP), ((0, 4), LEFT), ((4, 4), DOWN), ((9, 2), RIGHT), ((2, 2), UP)]
)
def test_classic_takes_the_exit_nearest_in_a_straight_line_with_ties_up_left_down_right(goal, way):
    world = World("##_##\n##_##\n__G__\n##_##\n##_##", ["pathfinding"], finder="classic")
    ghost = world.get(world.ghost, Ghost)
    ghost.goal, ghost.index = goal, 1
    world.run()
    assert world.get(world.ghost, Mover).turn is way


def test_classic_turns_at_random_when_fleeing():
    turns = set()
    for seed in range(30):
        world = World("P____\n__G__\n_____", ["pathfinding"], finder="classic", seed=seed)
        world.get(world.ghost, Ghost).mode = FLEE
        world.run()
        turns.add(world.get(world.ghost, Mover).turn)
    assert turns == set(DIRECTIONS)


@given(boards("PG"), st.sampled_from(SEARCHING), st.booleans())
def test_a_searching_ghost_reaches_a_still_player_by_a_shortest_route(board, finder, wrap):
    board = board.replace("-", "#")
    world = World(board, HUNTING, rules={**DIRECT, "wrap": wrap, "ghost_speed": 320}, finder=finder)
    graph = reference_graph(world.res.maze.rows, wrap)
    start, goal = world.tile(world.ghost), world.tile(world.player)
    tiles = walk(world, 120)
    assert all(graph.has_edge(*move) for move in pairwise(tiles))
    if nx.has_path(graph, start, goal):
        assert tiles.index(goal) == nx.shortest_path_length(graph, start, goal)


@pytest.mark.parametrize("finder", PLAYABLE)
@pytest.mark.parametrize(
    "board",
    ["#P.#G#", "P._\n___\n_G_", "#P.G#.#", "PG.", "#P.-G#\n######"],
    ids=["cut off", "no walls", "far dots", "a row", "cell"],
)
def test_every_finder_runs_on_odd_levels(finder, board):
    world = World(board, finder=finder)
    world.get(world.player, Player).safe_until = FOREVER
    world.run(200)
    world.run(200, events=[PELLET])
    assert world.res.maze.is_open(world.get(world.ghost, Position).tile, world.get(world.ghost, Mover))

"""Each finder on its own, against networkx and the Moving AI benchmarks."""

import csv
from dataclasses import replace
from itertools import pairwise
from random import Random
from unittest.mock import patch

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from components import DIRECTIONS
from game.levels import load_level
from game.levels.routes import find_route, query_between
from game.mods import load_mods
from resources import Maze
from resources.navigation import graph as graph_module
from resources.navigation import junction_wave
from resources.navigation.flood import Wave
from systems.pathfinding.rooms import search_rooms
from tests.strategies import grids, reference_graph

FINDERS = load_mods().finders
SHORTEST = FINDERS["astar"], FINDERS["wavefront"]
MAPS = [
    "arena",
    "den312d",
    "den520d",
    "empty-48-48",
    "maze-128-128-1",
    "maze-32-32-2",
    "maze512-32-9",
    "room-64-64-8",
]


def assert_shortest(path, graph, start, goal):
    try:
        moves = nx.shortest_path_length(graph, start, goal)
    except nx.NetworkXNoPath:
        assert path == []
        return
    assert (path[0], path[-1], len(path) - 1) == (start, goal, moves)
    assert all(graph.has_edge(*move) for move in pairwise(path))


def pairs(graph, rng, count=8):
    tiles = sorted(graph)
    return [(rng.choice(tiles), rng.choice(tiles)) for _ in range(count if tiles else 0)]


@pytest.mark.parametrize("finder", ["astar", "wavefront"])
@pytest.mark.parametrize("name", MAPS)
def test_the_exact_distance_for_every_moving_ai_pair(shared, finder, name):
    maze = Maze(load_level(shared / "corpus" / "movingai" / f"{name}.map").rows, wrap=False)
    with (shared / "corpus" / "movingai" / f"{name}.pairs.csv").open() as file:
        cases = [[int(value) for value in row.values()] for row in csv.DictReader(file)]
    assert len(cases) == 100
    for x, y, goal_x, goal_y, distance in cases:
        query = query_between(maze, (x, y), (goal_x, goal_y), FINDERS[finder])
        path = FINDERS[finder].route(query).path
        assert (path[-1], len(path) - 1) == (query.goal, distance)


@settings(max_examples=200)
@given(grids(), st.booleans(), st.randoms(use_true_random=True))
def test_shortest_on_random_grids_with_tunnels_odd_sizes_and_cut_off_parts(rows, wrap, rng):
    graph, maze = reference_graph(rows, wrap), Maze(rows, wrap)
    for start, goal in pairs(graph, rng):
        for finder in SHORTEST:
            assert_shortest(find_route(maze, start, goal, finder).path, graph, start, goal)


@settings(max_examples=200)
@given(grids(), st.randoms(use_true_random=True))
def test_shortest_with_one_way_exits_and_tiles_to_avoid(rows, rng):
    graph, maze = reference_graph(rows).to_directed(), Maze(rows)
    for tile, shunned in pairs(graph, rng, 6):
        way = rng.choice(DIRECTIONS)
        if way in maze.exits(tile):
            graph.remove_edge(tile, maze.beside(tile, way))
            maze.bar(tile, way)
        for start, goal in pairs(graph, rng, 3):
            avoid = {shunned} - {start, goal}
            allowed = nx.restricted_view(graph, avoid, [])
            for finder in SHORTEST:
                query = replace(
                    query_between(maze, start, goal, finder), avoid=frozenset(map(maze.cell, avoid))
                )
                path = [query.graph.tile(cell) for cell in finder.route(query).path]
                assert_shortest(path if path[-1] == goal else [], allowed, start, goal)


@settings(max_examples=200)
@given(grids(), st.randoms(use_true_random=True))
def test_astar_with_one_first_step_forbidden_never_passes_its_start_again(rows, rng):
    graph, maze = reference_graph(rows), Maze(rows)
    for start, goal in pairs(graph, rng):
        if not (exits := maze.exits(start))[1:]:
            continue
        back = exits.pop(rng.randrange(len(exits)))
        query = replace(query_between(maze, start, goal, FINDERS["astar"]), exits=exits)
        path = [query.graph.tile(cell) for cell in FINDERS["astar"].route(query).path]
        forward = nx.restricted_view(graph, [], [(start, maze.beside(start, back))])
        assert_shortest(path if path[-1] == goal else [], forward, start, goal)


@given(grids(largest=4), st.booleans(), st.randoms(use_true_random=True))
def test_exhaustive_agrees_on_tiny_grids(rows, wrap, rng):
    graph, maze = reference_graph(rows, wrap), Maze(rows, wrap)
    for start, goal in pairs(graph, rng, 2):
        assert_shortest(find_route(maze, start, goal, FINDERS["exhaustive"]).path, graph, start, goal)


@pytest.mark.parametrize("size", [8, 100])
def test_exhaustive_stops_at_its_budget_and_says_so(size):
    answer = find_route(
        Maze([" " * size] * size, wrap=False), (0, 0), (size - 1, size - 1), FINDERS["exhaustive"]
    )
    assert answer.length is None
    assert "budget" in answer.note


@pytest.mark.parametrize("finder", ["greedy", "dead-end", "classic"])
@given(grids(), st.randoms(use_true_random=True))
def test_a_finder_that_goes_step_by_step_ends_with_a_real_path_or_none(finder, rows, rng):
    graph, maze = reference_graph(rows), Maze(rows)
    for start, goal in pairs(graph, rng):
        answer = find_route(maze, start, goal, FINDERS[finder])
        assert all(graph.has_edge(*move) for move in pairwise(answer.path))
        assert (answer.path[0], answer.path[-1]) == (start, goal) if answer.path else answer.note


@given(st.randoms(use_true_random=True))
def test_dead_end_solves_any_maze_without_loops(rng):
    cells = nx.grid_2d_graph(6, 5)
    for edge in cells.edges.values():
        edge["weight"] = rng.random()
    floor = {
        tile
        for (x, y), (u, v) in nx.minimum_spanning_tree(cells).edges
        for tile in ((2 * x, 2 * y), (x + u, y + v), (2 * u, 2 * v))
    }
    maze = Maze(["".join(" " if (x, y) in floor else "#" for x in range(11)) for y in range(9)], wrap=False)
    assert find_route(maze, (0, 0), rng.choice(sorted(floor)), FINDERS["dead-end"]).path


def test_astar_explores_far_less_than_wavefront_in_the_open():
    maze = Maze([" " * 40] * 40, wrap=False)
    astar, wavefront = (
        len(find_route(maze, (5, 5), (30, 30), FINDERS[name]).explored) for name in ("astar", "wavefront")
    )
    assert astar * 5 < wavefront


def test_landmarks_make_a_search_among_pillars_shorter_and_never_change_its_first_step():
    rng = Random(3)
    grid = [["#" if x % 3 == y % 3 == 1 else " " for x in range(60)] for y in range(30)]
    for row in grid[:-1]:
        row[30] = "#"
    rows = ["".join(row) for row in grid]
    seasoned, tiles = Maze(rows, False), sorted(reference_graph(rows, False))
    pairs = [rng.sample(tiles, 2) for _ in range(40)]

    def search(maze, pair):
        path, expansions = search_rooms(query_between(maze, *pair, FINDERS["astar"]), 10**6)
        return (len(path), path[1]), expansions

    later, later_work = zip(*[search(seasoned, pair) for pair in pairs][-15:], strict=True)
    first, first_work = zip(*[search(Maze(rows, False), pair) for pair in pairs[-15:]], strict=True)
    assert later == first
    assert sum(later_work) < 0.9 * sum(first_work)


def test_a_route_is_the_same_whatever_was_asked_before():
    rng, finder = Random(3), FINDERS["astar"]
    for glyphs in ("#    ", "##   "):
        rows = ["".join(rng.choices(glyphs, k=20)) for _ in range(20)]
        seasoned, tiles = Maze(rows), sorted(reference_graph(rows))
        for pair in [rng.sample(tiles, 2) for _ in range(40)]:
            assert find_route(seasoned, *pair, finder) == find_route(Maze(rows), *pair, finder)


@settings(max_examples=300)
@given(grids("#" + " " * 12), st.booleans(), st.randoms(use_true_random=True))
def test_in_open_rooms_astar_sets_out_as_wavefront_does_for_any_order_of_exits(rows, wrap, rng):
    maze = Maze(rows, wrap)
    tiles = sorted(reference_graph(rows, wrap))
    for start, goal in pairwise(rng.sample(tiles, min(len(tiles), 8))):
        query = query_between(maze, start, goal, FINDERS["astar"])
        query.exits = rng.sample(query.exits, len(query.exits))
        assert FINDERS["astar"].turn(query) == FINDERS["wavefront"].turn(query)


def hall(rng):
    """Open floor with a few blocks and walls in it."""
    width, height = rng.randint(3, 16), rng.randint(3, 16)
    grid = [[" "] * width for _ in range(height)]
    for _ in range(rng.randint(0, 4)):
        x, y, across, down = rng.randrange(width), rng.randrange(height), *rng.choices((1, 1, 3, 12), k=2)
        for row in grid[y : y + down]:
            row[x : x + across] = "#" * len(row[x : x + across])
    return ["".join(row) for row in grid]


def ghost_queries(maze, rng, count=12):
    """With some exits forbidden, the rest in any order, and sometimes cells to avoid."""
    graph = maze.graph()
    cells = [cell for cell, mask in enumerate(graph.exits) if mask]
    for _ in range(count if len(cells) > 1 else 0):
        query = query_between(maze, *map(graph.tile, rng.sample(cells, 2)), FINDERS["astar"])
        query.exits = rng.sample(query.exits, max(1, len(query.exits) - rng.randrange(2)))
        query.avoid = frozenset(rng.sample(cells, rng.choice((0, 0, 1, 2))))
        yield query


def best_turn(query):
    """The first of the exits with the shortest route that never passes the start again, and its moves."""
    wave = Wave(query.graph.hops_back, query.goal, query.avoid | {query.start})
    moves = {way: wave.distance(query.graph.step(query.start, way)) for way in query.exits}
    ways = [way for way in moves if moves[way] is not None and query.goal not in query.avoid]
    way = min(ways, key=moves.get, default=None)
    return way, moves[way] + 1 if way else 0


def assert_best(query):
    way, moves = best_turn(query)
    query.graph.turns.clear()
    path = FINDERS["astar"].route(query).path
    assert (FINDERS["astar"].turn(query), FINDERS["astar"].turn(query), len(path) - 1) == (way, way, moves)
    assert [query.graph.way(*move) for move in pairwise(path)][:1] == [way][:moves]


@settings(max_examples=150)
@given(grids("#   "), st.booleans(), st.integers(0, 3), st.randoms(use_true_random=True))
def test_a_warm_graph_and_a_cold_one_decide_alike(rows, wrap, one_way, rng):
    cold, warm = Maze(rows, wrap), Maze(rows, wrap)
    for _ in range(one_way):
        barred = (rng.randrange(cold.width), rng.randrange(cold.height)), rng.choice(DIRECTIONS)
        cold.bar(*barred)
        warm.bar(*barred)
    for query in ghost_queries(cold, rng):
        assert_best(query)
        query.graph = warm.graph()
        query.graph.waves.longest_search = rng.choice((2, 1000))
        if query.graph.is_roomy:
            query.graph.landmarks.count_waste(query.goal, 10**6)
        assert_best(query)
        query.graph.wave(query.goal, query.avoid)
        assert_best(query)


def assert_true_distances(query):
    """Returns the kind of wave that was checked."""
    assert_best(query)
    graph = query.graph
    quick, plain = (
        graph.quickest_waves().get(query.goal, query.avoid),
        Wave(graph.hops, query.goal, query.avoid),
    )
    cells = [cell for cell, is_open in enumerate(graph.enterable) if is_open]
    assert list(map(quick.distance, cells)) == list(map(plain.distance, cells))
    assert_best(query)
    return type(quick).__name__


@settings(max_examples=150)
@given(st.booleans(), st.randoms(use_true_random=True))
def test_in_a_hall_the_wave_over_rectangles_gives_every_true_distance(wrap, rng):
    with patch.multiple(graph_module, _SMALL=0, _CELLS_PER_RECTANGLE=0, _CELLS_PER_CORNER=0, _ROOMY=-1):
        for query in ghost_queries(Maze(hall(rng), wrap), rng, 4):
            assert assert_true_distances(query) == "RectangleWave"


@given(grids("##   "), st.booleans(), st.randoms(use_true_random=True))
def test_in_a_maze_the_wave_over_junctions_gives_every_true_distance(rows, wrap, rng):
    with patch.multiple(graph_module, _SMALL=0, _ROOMY=2), patch.object(junction_wave, "_PARTS", 2):
        kinds = [assert_true_distances(query) for query in ghost_queries(Maze(rows, wrap), rng)]
    assert len(set(kinds)) == 2 or sum(map(bool, Maze(rows, wrap).graph().exits)) < 6  # the first are plain


@pytest.mark.parametrize("rows", [["   ", " # ", "   "], ["   #", " #  ", "   #"], ["     "]])
def test_astar_finds_the_best_way_round_a_ring_or_a_loop(rows):
    for seed in range(10):
        for query in ghost_queries(Maze(rows, len(rows) == 1), Random(seed)):
            assert_best(query)


@given(grids("#   ", largest=4), st.randoms(use_true_random=True))
def test_a_remembered_turn_is_only_given_to_the_same_question(rows, rng):
    for query in ghost_queries(Maze(rows), rng, 60):
        assert FINDERS["astar"].turn(query) == best_turn(query)[0]

"""One A* route against five peers, and a crowd's shared wave against one search for each ghost.

Each pair is asked for once, and each contender returns the whole path. The peers' graphs are built
beforehand. Ours is timed twice: *cold*, as a new graph that finds its corridors or rectangles within the
time, and *warmed* by other routes. The peers have no tunnels, so here neither do we. All must agree on
every length.
"""

import csv
import gc
import os
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from statistics import geometric_mean
from time import process_time
from typing import Any

import networkx as nx
import numpy as np
import pyastar2d
import tcod.path
from pathfinding.core.grid import Grid
from pathfinding.finder.a_star import AStarFinder

from benchmarks.common import Row, by_turns, generated
from components import Tile
from game.levels import Level, load_level
from game.levels.routes import query_between
from resources import Maze
from systems.pathfinding.astar import AStar
from systems.pathfinding.wavefront import Wavefront

Pairs = list[tuple[Tile, Tile]]
Work = Callable[[], list[int]]
"""Finds some routes, and returns their lengths."""
Solver = Callable[[Pairs], Work]

_ROUTES = 100
"""In each maze."""
_WARM_UP = 300
"""Routes between other tiles, before a warmed graph is timed."""
_TURN = 50


def measure() -> Iterator[Row]:
    mazes = [_maze(generated(28, 31, seed)) for seed in range(30)]
    small = _race([(maze, _pairs(maze, _ROUTES)) for maze in mazes], (*_PEERS, "arcade"))
    ratio = small["arcade"] / small["cold"]
    yield Row("A* route on 28x31, cold, against arcade", f"{ratio:.0f}x", "50x", ratio >= 50)

    races = {"generated 28x31 mazes": small}
    races |= {name: _race([(maze, pairs)], _PEERS) for name, maze, pairs in _large_maps()}
    for state, target in (("cold", 5), ("warmed", 10)):
        ratios = []
        for name, times in races.items():
            ratios.append(ratio := min(times["networkx"], times["pathfinding"]) / times[state])
            compiled = ", ".join(
                f"{times[peer] / times[state]:.2f}x {peer}" for peer in ("pyastar2d", "tcod")
            )
            text = f"{ratio:.1f}x ({times[state] * 1e6:,.0f} µs); {compiled}"
            yield Row(
                f"A* route on {name}, {state}, against the faster pure-Python peer", text, "5x", ratio >= 5
            )
        mean = geometric_mean(ratios)
        yield Row(
            f"Geometric mean of those {len(ratios)}, {state}", f"{mean:.1f}x", f"{target}x", mean >= target
        )
    yield _crowd()


def _maze(level: Level) -> Maze:
    return Maze(["".join("#" if glyph in "#-" else " " for glyph in row) for row in level.rows], wrap=False)


def _floor(maze: Maze) -> list[Tile]:
    """The largest part that is all joined up."""
    graph = maze.graph()
    regions = {graph.region(cell) for cell, is_open in enumerate(graph.enterable) if is_open}
    return [graph.tile(cell) for cell in sorted(max((region.cells for region in regions), key=len))]


def _pairs(maze: Maze, count: int, seed: int = 1) -> Pairs:
    rng, floor = Random(seed), _floor(maze)
    return [(start, goal) for start, goal in (rng.sample(floor, 2) for _ in range(count))]


def _large_maps() -> Iterator[tuple[str, Maze, Pairs]]:
    """The Moving AI maps are used if MAZECHASE_SHARED names a folder that has them in corpus/movingai."""
    for path in sorted(Path(os.environ.get("MAZECHASE_SHARED", ""), "corpus", "movingai").glob("*.map")):
        maze = _maze(load_level(path))
        with path.with_suffix(".pairs.csv").open() as file:
            rows = [[int(value) for value in row.values()] for row in csv.DictReader(file)]
        yield path.stem, maze, [((x, y), (goal_x, goal_y)) for x, y, goal_x, goal_y, _ in rows]
    rng = Random(0)
    for size, mix, share in ((64, "#   ", "quarter"), (32, "#   ", "quarter"), (64, "#  ", "third")):
        rubble = Maze(["".join(rng.choice(mix) for _ in range(size)) for _ in range(size)], wrap=False)
        yield f"{size}x{size} with a {share} blocked at random", rubble, _pairs(rubble, _ROUTES)
    for width, height in ((20, 21), (90, 100), (256, 256)):
        maze = _maze(generated(width, height))
        yield f"a generated {width}x{height} maze", maze, _pairs(maze, _ROUTES)


def _race(cases: list[tuple[Maze, Pairs]], peers: tuple[str, ...]) -> dict[str, float]:
    """Mean seconds for one route. The contenders take turns, a few routes at a time."""
    times = dict.fromkeys(("cold", "warmed", *peers), 0.0)
    for maze, pairs in cases:
        solvers = {name: _SOLVERS[name](maze) for name in times}
        solvers["warmed"](_pairs(maze, _WARM_UP, seed=0))()
        for peer in peers:
            solvers[peer](_pairs(maze, 2, seed=0))()
        gc.collect()
        gc.freeze()  # or each contender would pay for sweeping the others' graphs
        for first in range(0, len(pairs), _TURN):
            lengths = {}
            for name, solver in solvers.items():
                solve = solver(pairs[first : first + _TURN])
                began = process_time()
                lengths[name] = solve()
                times[name] += process_time() - began
            if wrong := [name for name in lengths if lengths[name] != lengths["cold"]]:
                raise AssertionError(f"these disagree with us about a length: {wrong}")
        gc.unfreeze()
    return {name: seconds / sum(len(pairs) for _, pairs in cases) for name, seconds in times.items()}


def _ours(maze: Maze) -> Solver:
    finder, maze = AStar(), Maze(maze.rows, maze.wrap)

    def solver(pairs: Pairs) -> Work:
        queries = [query_between(maze, start, goal, finder) for start, goal in pairs]
        return lambda: [len(finder.route(query).path) - 1 for query in queries]

    return solver


def _each(moves: Callable[[Tile, Tile], int]) -> Solver:
    return lambda pairs: lambda: [moves(start, goal) for start, goal in pairs]


def _networkx(maze: Maze) -> Solver:
    graph = nx.grid_2d_graph(maze.width, maze.height)
    graph.remove_nodes_from([tile for tile in list(graph) if not maze.is_open(tile)])

    def manhattan(a: Tile, b: Tile) -> int:
        return abs(a[0] - b[0]) + abs(a[1] - b[1])

    return _each(lambda a, b: len(nx.astar_path(graph, a, b, manhattan)) - 1)


def _pathfinding(maze: Maze) -> Solver:
    grid, finder = Grid(matrix=_open(maze).tolist()), AStarFinder()
    return _each(lambda a, b: len(finder.find_path(grid.node(*a), grid.node(*b), grid)[0]) - 1)


def _pyastar2d(maze: Maze) -> Solver:
    weights = np.where(_open(maze), 1, np.inf).astype(np.float32)
    return _each(lambda a, b: len(pyastar2d.astar_path(weights, a[::-1], b[::-1])) - 1)


def _tcod(maze: Maze) -> Solver:
    finder = tcod.path.AStar(_open(maze).T.copy(), diagonal=0)
    return _each(lambda a, b: len(finder.get_path(*a, *b)))


def _arcade(maze: Maze) -> Solver:
    import arcade

    barriers = arcade.AStarBarrierList(
        arcade.SpriteSolidColor(1, 1), arcade.SpriteList(), 1, 0, maze.width - 1, 0, maze.height - 1
    )
    barriers.barrier_list = [
        (x, y) for x in range(maze.width) for y in range(maze.height) if not maze.is_open((x, y))
    ]
    return _each(lambda a, b: len(arcade.astar_calculate_path(a, b, barriers, False) or ()) - 1)


def _open(maze: Maze) -> Any:
    return np.frombuffer(maze.graph().enterable, dtype=np.int8).reshape(maze.height, maze.width)


def _crowd() -> Row:
    maze, finder = _maze(generated(256, 256)), Wavefront()
    rng, floor = Random(2), _floor(maze)
    ghosts, goals = rng.sample(floor, 1000), iter(rng.sample(floor, 16))
    queries = [query_between(maze, ghost, ghost, finder) for ghost in ghosts]
    goal = ghosts[0]

    def ours() -> None:
        nonlocal goal
        goal = next(goals)  # never one that was asked for before
        for query in queries:
            query.goal = maze.cell(goal)
            finder.turn(query)

    ours()
    peer = _pyastar2d(maze)
    times = by_turns({"ours": ours, "peer": lambda: peer([(ghost, goal) for ghost in ghosts])()}, 15)
    ratio = times["peer"] / times["ours"]
    work = "1,000 wavefront ghosts on 256x256 get a new goal, against a pyastar2d call each"
    return Row(work, f"{ratio:.0f}x ({times['ours'] * 1e3:.1f} ms)", "20x", ratio >= 20)


_SOLVERS = {
    "cold": _ours, "warmed": _ours, "networkx": _networkx, "pathfinding": _pathfinding,
    "pyastar2d": _pyastar2d, "tcod": _tcod, "arcade": _arcade,
}  # fmt: skip
_PEERS = ("networkx", "pathfinding", "pyastar2d", "tcod")

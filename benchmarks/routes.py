"""One A* route against five peers, and a crowd's shared wave against one search for each ghost.

Every contender's graph is built beforehand, no route is cached, and each returns the whole path. The peers
have no tunnels, so here neither do we. Lengths are compared before anything is timed.
"""

import csv
import gc
import os
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from statistics import geometric_mean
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
from game.routes import query_between
from resources import Maze
from systems.pathfinding.astar import AStar
from systems.pathfinding.wavefront import Wavefront

Pairs = list[tuple[Tile, Tile]]
Solver = Callable[[], list[int | None]]
"""Finds every pair's route, and returns their lengths."""


def measure() -> Iterator[Row]:
    mazes = [_maze(generated(28, 31, seed)) for seed in range(10)]
    small = _race([(maze, _pairs(maze, 40)) for maze in mazes], (*_PEERS, "arcade"), repeats=5)
    for peer, target in (("arcade", 50), ("networkx", 4)):
        ratio = small[peer] / small["ours"]
        text = f"{ratio:.1f}x ({small['ours'] * 1e6:.1f} µs)"
        yield Row(f"A* route on 28x31, against {peer}", text, f"{target}x", ratio >= target)
    yield Row("A* route on 28x31, against the compiled ones", _against_compiled(small))

    ratios = []
    for name, maze, pairs in _large_maps():
        times = _race([(maze, pairs)], _PEERS, repeats=3)
        ratios.append(ratio := min(times["networkx"], times["pathfinding"]) / times["ours"])
        text = f"{ratio:.1f}x ({times['ours'] * 1e3:.2f} ms); {_against_compiled(times)}"
        yield Row(f"A* route on {name}, against the faster pure-Python peer", text, "3x", ratio >= 3)
    mean = geometric_mean(ratios)
    yield Row(f"Geometric mean of those {len(ratios)}", f"{mean:.1f}x", "10x", mean >= 10)
    yield _crowd()


def _against_compiled(times: dict[str, float]) -> str:
    return ", ".join(f"{times[peer] / times['ours']:.2f}x {peer}" for peer in ("pyastar2d", "tcod"))


def _maze(level: Level) -> Maze:
    return Maze(["".join("#" if glyph in "#-" else " " for glyph in row) for row in level.rows], wrap=False)


def _floor(maze: Maze) -> list[Tile]:
    """Of a generated maze, leaving out the house."""
    graph = maze.graph()
    return [graph.tile(cell) for cell in sorted(graph.region(graph.enterable.index(1)).cells)]


def _pairs(maze: Maze, count: int) -> Pairs:
    rng, floor = Random(1), _floor(maze)
    return [(start, goal) for start, goal in (rng.sample(floor, 2) for _ in range(count))]


def _large_maps() -> Iterator[tuple[str, Maze, Pairs]]:
    """The Moving AI maps are used if MAZECHASE_SHARED names a folder that has them in corpus/movingai."""
    for path in sorted(Path(os.environ.get("MAZECHASE_SHARED", ""), "corpus", "movingai").glob("*.map")):
        maze = _maze(load_level(path))
        with path.with_suffix(".pairs.csv").open() as file:
            rows = [[int(value) for value in row.values()] for row in csv.DictReader(file)]
        pairs = [((x, y), (goal_x, goal_y)) for x, y, goal_x, goal_y, _ in rows]
        yield path.stem, maze, pairs[: 10 if maze.width > 300 else 40 if maze.width > 100 else 100]
    maze = _maze(generated(256, 256))
    yield "a generated 256x256 maze", maze, _pairs(maze, 40)


def _race(cases: list[tuple[Maze, Pairs]], peers: tuple[str, ...], repeats: int) -> dict[str, float]:
    """Seconds for one route."""
    solvers = {name: [_SOLVERS[name](maze, pairs) for maze, pairs in cases] for name in ("ours", *peers)}
    lengths = {name: [solve() for solve in each] for name, each in solvers.items()}
    if wrong := [name for name in solvers if lengths[name] != lengths["ours"]]:
        raise AssertionError(f"these disagree with us about a length: {wrong}")
    gc.freeze()  # or each contender would pay for sweeping the others' graphs
    times = by_turns(
        {name: lambda each=each: [solve() for solve in each] for name, each in solvers.items()}, repeats
    )
    gc.unfreeze()
    return {name: seconds / sum(len(pairs) for _, pairs in cases) for name, seconds in times.items()}


def _ours(maze: Maze, pairs: Pairs) -> Solver:
    finder = AStar()
    queries = [query_between(maze, start, goal, finder) for start, goal in pairs]
    return lambda: [len(finder.route(query).path) - 1 for query in queries]


def _networkx(maze: Maze, pairs: Pairs) -> Solver:
    graph = nx.grid_2d_graph(maze.width, maze.height)
    graph.remove_nodes_from([tile for tile in list(graph) if not maze.is_open(tile)])

    def manhattan(a: Tile, b: Tile) -> int:
        return abs(a[0] - b[0]) + abs(a[1] - b[1])

    return lambda: [len(nx.astar_path(graph, start, goal, manhattan)) - 1 for start, goal in pairs]


def _pathfinding(maze: Maze, pairs: Pairs) -> Solver:
    grid, finder = Grid(matrix=_open(maze).tolist()), AStarFinder()
    return lambda: [len(finder.find_path(grid.node(*a), grid.node(*b), grid)[0]) - 1 for a, b in pairs]


def _pyastar2d(maze: Maze, pairs: Pairs) -> Solver:
    weights = np.where(_open(maze), 1, np.inf).astype(np.float32)
    return lambda: [len(pyastar2d.astar_path(weights, a[::-1], b[::-1])) - 1 for a, b in pairs]


def _tcod(maze: Maze, pairs: Pairs) -> Solver:
    finder = tcod.path.AStar(_open(maze).T.copy(), diagonal=0)
    return lambda: [len(finder.get_path(*start, *goal)) for start, goal in pairs]


def _arcade(maze: Maze, pairs: Pairs) -> Solver:
    import arcade

    barriers = arcade.AStarBarrierList(
        arcade.SpriteSolidColor(1, 1), arcade.SpriteList(), 1, 0, maze.width - 1, 0, maze.height - 1
    )
    barriers.barrier_list = [
        (x, y) for x in range(maze.width) for y in range(maze.height) if not maze.is_open((x, y))
    ]
    return lambda: [len(arcade.astar_calculate_path(a, b, barriers, False) or ()) - 1 for a, b in pairs]


def _open(maze: Maze) -> Any:
    return np.frombuffer(maze.graph().enterable, dtype=np.int8).reshape(maze.height, maze.width)


def _crowd() -> Row:
    maze, finder = _maze(generated(256, 256)), Wavefront()
    rng, floor = Random(2), _floor(maze)
    ghosts, goals = rng.sample(floor, 1000), iter(rng.sample(floor, 6))
    queries = [query_between(maze, ghost, ghost, finder) for ghost in ghosts]
    goal = ghosts[0]

    def ours() -> None:
        nonlocal goal
        goal = next(goals)  # never one that was asked for before
        for query in queries:
            query.goal = maze.cell(goal)
            finder.turn(query)

    ours()
    times = by_turns(
        {"ours": ours, "peer": lambda: _pyastar2d(maze, [(ghost, goal) for ghost in ghosts])()}, 5
    )
    ratio = times["peer"] / times["ours"]
    work = "1,000 wavefront ghosts on 256x256 get a new goal, against a pyastar2d call each"
    return Row(work, f"{ratio:.0f}x ({times['ours'] * 1e3:.1f} ms)", "20x", ratio >= 20)


_SOLVERS = {
    "ours": _ours, "networkx": _networkx, "pathfinding": _pathfinding, "pyastar2d": _pyastar2d, "tcod": _tcod,
    "arcade": _arcade,
}  # fmt: skip
_PEERS = ("networkx", "pathfinding", "pyastar2d", "tcod")

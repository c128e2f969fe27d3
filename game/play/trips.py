"""Compares finders over many trips: their routes, and how soon a ghost with each makes a catch."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random
from statistics import mean
from typing import Final, NamedTuple

from components import TICKS_PER_SECOND, TILE, Stage, Tile
from game.errors import GameError
from game.levels import Level
from game.levels.legend import resolve
from game.levels.round_map import round_map
from game.levels.routes import find_route
from game.mods import Registry
from game.simulation import Simulation
from resources import Maze, Options, Rules

_MIN_MOVES: Final = 10
_ATTEMPTS: Final = 100
"""If this many pairs of tiles are all nearer than `_MIN_MOVES`, the farthest pair is used."""
_GHOST_SPEED: Final = 75


class Trip(NamedTuple):
    maze: Maze
    start: Tile
    goal: Tile
    shortest: int
    """Moves."""


class TripSummary(NamedTuple):
    """Shares are from 0 to 1. A mean is None if no trip succeeded."""

    finder: str
    trips: int
    found: float
    length_ratio: float | None
    explored: float
    caught: float | None
    """None for a finder that ghosts cannot use."""
    seconds_to_catch: float | None


@dataclass
class TripTotals:
    """One finder's results so far."""

    finder: str
    registry: Registry
    length_ratios: list[float] = field(default_factory=list)
    explored: list[int] = field(default_factory=list)
    ticks_to_catch: list[int] = field(default_factory=list)

    def add(self, trip: Trip) -> None:
        finder = self.registry.finders[self.finder]
        answer = find_route(trip.maze, trip.start, trip.goal, finder)
        self.explored.append(len(answer.explored))
        if answer.length:
            self.length_ratios.append(answer.length / trip.shortest)
        if not finder.unplayable and (ticks := _ticks_to_catch(trip, self.finder, self.registry)):
            self.ticks_to_catch.append(ticks)

    def summary(self) -> TripSummary:
        trips, playable = len(self.explored), not self.registry.finders[self.finder].unplayable
        return TripSummary(
            self.finder,
            trips,
            len(self.length_ratios) / trips,
            mean(self.length_ratios) if self.length_ratios else None,
            mean(self.explored),
            len(self.ticks_to_catch) / trips if playable else None,
            mean(self.ticks_to_catch) / TICKS_PER_SECOND if self.ticks_to_catch else None,
        )


def trips(level: Level, seeds: range, registry: Registry) -> Iterator[Trip]:
    """One for each seed, in that seed's maze, between two dots; or two open tiles, if it has no dots."""
    resolved = resolve(level, registry)
    fixed = None if resolved.is_random else round_map(resolved, seeds.start)
    for seed in seeds:
        made = fixed or round_map(resolved, seed)
        maze = made.maze()
        graph = maze.graph()
        ends = made.dots
        if len(ends) < 2:
            ends = [graph.tile(cell) for cell, mask in enumerate(graph.exits) if mask]
        yield _random_trip(maze, ends, Random(seed))


def _random_trip(maze: Maze, ends: list[Tile], rng: Random) -> Trip:
    best = None
    for _ in range(_ATTEMPTS if ends else 0):
        start, goal = rng.sample(ends, 2)
        moves = maze.distance(start, goal) or 0
        if moves > (best.shortest if best else 1):
            best = Trip(maze, start, goal, moves)
        if moves >= _MIN_MOVES:
            break
    if best is None:
        raise GameError("there is no trip to make: no two dots or open tiles with a way between were found")
    return best


def _ticks_to_catch(trip: Trip, finder: str, registry: Registry) -> int | None:
    """One chaser at the start, and a player who stands at the goal. None if there is no catch in time."""
    maze = trip.maze
    rows = list(maze.rows)
    for (x, y), glyph in ((trip.start, "G"), (trip.goal, "P")):
        rows[y] = rows[y][:x] + glyph + rows[y][x + 1 :]
    rules = Rules(scatter=False, rush=False, ghost_speed=_GHOST_SPEED, wrap=maze.wrap)
    allowed = max(60 * TICKS_PER_SECOND, 3 * trip.shortest * TILE // _GHOST_SPEED)
    level, options = Level(tuple(rows), rules=rules), Options(finder=finder)
    with Simulation(level, seed=0, options=options, registry=registry, checked=False) as simulation:
        while simulation.res.tick < allowed and not simulation.over:
            simulation.step()
            if simulation.res.stage is Stage.DYING:
                return simulation.res.tick
    return None

"""A stand-in for someone who knows the game well."""

from collections.abc import Callable
from typing import Final

from components import TICKS_PER_SECOND, TILE, Command, Direction
from game.bots.forecast import Forecast
from game.bots.planner import CORNER_SHARE, Plan, Planner
from game.bots.sight import (
    CHERRY,
    DOT,
    FRUIT,
    KEY,
    PELLET,
    POWER_UP,
    Sighted,
    Speeds,
    cell_of,
    is_asleep,
    is_at_large,
)
from game.picture import Figure
from resources import Graph, Maze
from resources.navigation.graph import WAYS

_LOOKAHEAD: Final = 26
"""Tiles. It looks one fewer for each second without food, so that it never hangs back for ever."""
_WATCHED: Final = 10
"""It reckons with this many ghosts, the nearest."""
_PELLET_TICKS: Final = 4 * TICKS_PER_SECOND
"""What it expects of a pellet, or less if the last was shorter."""
_SAVES_FOR: Final = 4 * TICKS_PER_SECOND
"""It saves pellets for when ghosts are near, until it has gone this long without food."""
_TEAM_SPACING: Final = 5
"""It leaves the dots within this many tiles of a player in an earlier seat to that player."""
_REVERSE_SHARE: Final = 1 / 3
"""The share of a tile's time that it takes to go back into the tile just left."""

# Rewards, in dots.
_BONUS: Final = 5
"""A key, a fruit, a power-up, or a cell on the way to rescue a partner."""
_SAVED_PELLET: Final = -4
_ON_THE_WAY: Final = 0.3
"""A cell on the route to the nearest dot, which may lie beyond its lookahead."""
_REVERSING: Final = -0.5
_NOISE: Final = 0.1
"""The most that chance adds to a way, so that no two games are alike."""


class Expert(Sighted):
    """Plays out the next 26 tiles against ghosts that close in, and takes the best route that it survives."""

    def __init__(self, seed: int, player: int = 0) -> None:
        super().__init__(seed, player)
        self._speeds = Speeds()
        self._pellet_ticks = _PELLET_TICKS
        self._forecasts: dict[Graph, Forecast] = {}

    def choose(self, maze: Maze, me: Figure, cell: int) -> Command:
        graph, picture = maze.graph(), self.pictures[-1]
        depth = _LOOKAHEAD - self.hunger // TICKS_PER_SECOND
        if depth < 2:
            route = self.trail.find(graph, cell, self.is_goal)
            return graph.way(cell, route[0]) if route else None
        near = self._ghosts_near(graph, me)
        awake = [ghost for ghost in near if not is_asleep(ghost)][:_WATCHED]
        sleepers = frozenset(cell_of(ghost, maze) for ghost in near if is_asleep(ghost))
        self._measure(me, awake)
        if graph not in self._forecasts:
            self._forecasts = {graph: Forecast(maze)}
        forecast, tile_ticks = self._forecasts[graph], TILE / self._speeds.player
        ghosts = [forecast.pursuer(ghost, self._speeds.of(ghost), picture.flee_left) for ghost in awake]

        plans = []
        for way in WAYS[graph.exits[cell]]:
            step, share = graph.step(cell, way), _share_of_tile(me, way)
            then = forecast.advance(ghosts, cell, share * tile_ticks)
            if then is not None and step not in sleepers:
                value = _NOISE * self.rng.random() + (_REVERSING if share == _REVERSE_SHARE else 0)
                plans.append(Plan(value, way, cell, step, share * tile_ticks, then))
        if not plans:
            return me.heading.opposite
        reward = self._rewards(maze, cell, sleepers, saving=bool(ghosts) and self.hunger < _SAVES_FOR)
        planner = Planner(
            graph, forecast, self.food, reward, self.trail.portals, sleepers,
            tile_ticks, self._pellet_ticks, picture.dots_left,
        )  # fmt: skip
        return planner.best(plans, depth).first

    def _ghosts_near(self, graph: Graph, me: Figure) -> list[Figure]:
        """Those that could meet it within its lookahead, nearest first."""
        tile = me.tile
        spans = [
            (span, ghost)
            for ghost in self.pictures[-1].figures
            if (span := graph.span(tile, (ghost.x // TILE, ghost.y // TILE))) <= 2 * _LOOKAHEAD
            and is_at_large(ghost)
            and ghost is not me
        ]
        return [ghost for _, ghost in sorted(spans)]

    def _measure(self, me: Figure, ghosts: list[Figure]) -> None:
        if len(self.pictures) == 1:  # a new life
            self._speeds = Speeds()
        self._speeds.measure([me, *ghosts], self.pictures[0])
        if total := self.pictures[-1].flee_total:
            self._pellet_ticks = min(total, _PELLET_TICKS)

    def _rewards(
        self, maze: Maze, start: int, sleepers: frozenset[int], saving: bool
    ) -> Callable[[int], float]:
        graph, food = maze.graph(), self.food
        earlier = [each.tile for each in self.pictures[-1].figures[: self.player] if each.kind == "player"]

        def is_mine(cell: int) -> bool:
            return not earlier or all(graph.span(graph.tile(cell), at) > _TEAM_SPACING for at in earlier)

        def is_next(cell: int) -> bool:
            return bool(food[cell] & (DOT | KEY) and is_mine(cell))

        route = (
            (self.trail.find(graph, start, is_next, sleepers) if saving or earlier else [])
            or self.trail.find(graph, start, self.is_goal, sleepers)
            or self.route_to_sleeper(maze, start, sleepers)
        )
        on_the_way = dict.fromkeys(route, _ON_THE_WAY) | dict.fromkeys(route[-1:], 1)
        to_partner = frozenset(self.route_to_partner(maze, start, sleepers))

        def reward(cell: int) -> float:
            kinds = food[cell]
            if cell in to_partner:
                return _BONUS
            if kinds & (PELLET | CHERRY):
                return _SAVED_PELLET if saving else 1
            if kinds & (KEY | FRUIT | POWER_UP):
                return _BONUS
            if kinds & DOT:
                return 1 if is_mine(cell) else _ON_THE_WAY
            return on_the_way.get(cell, 0)

        return reward


def _share_of_tile(me: Figure, way: Direction) -> float:
    """How long it takes to leave a tile that way, from its edge or from rest at its centre."""
    if me.moving and way is me.heading:
        return 1
    return _REVERSE_SHARE if me.moving and way is me.heading.opposite else CORNER_SHARE

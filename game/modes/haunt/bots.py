"""`casual` and `expert` on both sides. Both see everyone a little late, as a person does."""

from collections.abc import Sequence
from typing import Final

from components import CHASE, FLEE, SCATTER, Command, Direction
from game.bots.sight import DOT, FRUIT, PELLET, Sighted, cell_of, is_at_large
from game.modes.haunt.speed import DASH
from game.picture import Figure
from game.simulation import Simulation
from resources import Graph, Maze
from resources.navigation.graph import WAYS

_FAR: Final = 999
_FADE: Final = 0.85
"""Food is worth this much less for each move to it."""
_WARY: Final = 45
"""Ticks of a pellet left at which the fish stops chasing, and ghosts stop running."""


class HauntCasual(Sighted):
    """As the fish, it goes for food that it can reach before a ghost. As a ghost, it hunts the fish."""

    memory = 15
    sight = 8
    """Moves that the fish looks ahead."""
    spacing = 3
    """As a ghost, it keeps off this many cells of the route of each ghost that is nearer to the fish."""
    dash_chance = 0.3
    _dash = False

    def buttons(self, simulation: Simulation) -> Sequence[str]:
        pressed, self._dash = self._dash, False
        return (DASH,) if pressed else ()

    def choose(self, maze: Maze, me: Figure, cell: int) -> Command:
        graph = maze.graph()
        ways = [*WAYS[graph.exits[cell]]]
        if not ways or me.mode not in (None, CHASE, SCATTER, FLEE):
            return None
        self.rng.shuffle(ways)
        seen = {each.id: each for each in self.oldest_figures()}
        others = [seen.get(each.id, each) for each in self.pictures[-1].figures if each.id != me.id]
        if me.kind == "player":
            return self._as_fish(maze, me, cell, ways, others)
        return self._as_ghost(maze, me, cell, ways, others)

    def _as_ghost(
        self, maze: Maze, me: Figure, cell: int, ways: list[Direction], others: list[Figure]
    ) -> Command:
        graph, fish = maze.graph(), next((each for each in others if each.kind == "player"), None)
        if fish is None:
            return None
        prey = cell_of(fish, maze)
        moves = _moves(graph, cell, prey)
        self._dash = moves <= 3 and not fish.safe and self.rng.random() < self.dash_chance
        if me.edible and self.pictures[-1].flee_left > _WARY:
            return max(ways, key=lambda way: _moves(graph, graph.step(cell, way), prey))
        if moves <= 1 and fish.moving and graph.exits[prey] >> fish.heading & 1:
            prey = graph.step(prey, fish.heading)
        taken: set[int] = set()
        for ghost in filter(is_at_large, self.pictures[-1].figures):
            there = cell_of(ghost, maze)
            if moves < _FAR and (_moves(graph, there, prey), ghost.id) < (_moves(graph, cell, prey), me.id):
                taken.update(_route(graph, there, prey)[: self.spacing])
        if moves > 2 and (route := self.trail.find(graph, cell, prey.__eq__, frozenset(taken - {prey}))):
            return graph.way(cell, route[0])
        return min(ways, key=lambda way: _moves(graph, graph.step(cell, way), prey))

    def _as_fish(
        self, maze: Maze, me: Figure, cell: int, ways: list[Direction], others: list[Figure]
    ) -> Command:
        graph, picture = maze.graph(), self.pictures[-1]
        edible = {each.id for each in picture.figures if each.edible and picture.flee_left > _WARY}
        prey = {cell_of(each, maze) for each in others if each.id in edible}
        hunters = [cell_of(each, maze) for each in others if is_at_large(each) and each.id not in edible]
        nearest = min((_moves(graph, cell, each) for each in hunters), default=_FAR)
        self._dash = nearest <= 3 and not me.safe and self.rng.random() < self.dash_chance
        worth = {DOT: 1.0, FRUIT: 15.0, PELLET: 25.0 if nearest <= 7 else 0.5}
        danger = _spread(graph, hunters, self.sight + 2)
        far_food = self.trail.find(graph, cell, self.has_dot)[:1]

        def promise(way: Direction) -> tuple[int, float]:
            """How many moves it can surely make that way, and the food on the best such route."""
            first = graph.step(cell, way)
            ring, reached, depth, best = {first: 0.0}, {cell}, 0, 0.0
            escapes = False
            while depth < self.sight:
                ring = {each: food for each, food in ring.items() if danger.get(each, _FAR) > depth + 2}
                if not ring:
                    break
                depth += 1
                reached.update(ring)
                outer: dict[int, float] = {}
                for each, food in ring.items():
                    food += (worth.get(self.food[each], 0) + 12 * (each in prey)) * _FADE**depth
                    best, escapes = max(best, food), escapes or self.food[each] == PELLET
                    outer |= {each + hop: food for hop in graph.hops[each] if each + hop not in reached}
                ring = outer
            bias = 0.3 * (first in far_food) + 0.2 * (way is not me.heading.opposite)
            return self.sight if escapes else depth, best + bias

        return max(ways, key=promise)


class HauntExpert(HauntCasual):
    """Sees sooner and further, and as a ghost cuts the fish off."""

    memory = 4
    sight = 14
    spacing = _FAR
    dash_chance = 1.0


def _moves(graph: Graph, start: int, goal: int) -> int:
    moves = graph.wave(goal).distance(start)
    return _FAR if moves is None else moves


def _route(graph: Graph, start: int, goal: int) -> list[int]:
    """The cells of a shortest one, which must exist."""
    route = [start]
    while (cell := route[-1]) != goal:
        route.append(
            min((cell + hop for hop in graph.hops[cell]), key=lambda each: _moves(graph, each, goal))
        )
    return route


def _spread(graph: Graph, sources: list[int], limit: int) -> dict[int, int]:
    """The moves to each cell from the nearest source, up to a limit."""
    moves, ring = dict.fromkeys(sources, 0), set(sources)
    for count in range(1, limit + 1):
        ring = {cell + hop for cell in ring for hop in graph.hops[cell]} - moves.keys()
        moves |= dict.fromkeys(ring, count)
    return moves

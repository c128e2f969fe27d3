"""What each ghost is thinking, found by asking its finder again on the side. It never changes the game."""

from collections.abc import Callable, Iterable
from copy import deepcopy
from dataclasses import replace
from random import Random
from time import perf_counter
from typing import Any, Final

import esper

from components import HOUSED, DeadEnds, Ghost, Look, Mover, Position, Tile
from game.picture import GhostDebug
from resources import Finder, Graph, Query, Resources, Route
from systems.pathfinding.decisions import allowed_exits, ask, finder_of

MAX_THOUGHTS: Final = 8
"""In a crowd, only the ghosts nearest the player are shown."""
_SMOOTHING: Final = 1 / 60


class XRay:
    def __init__(self, simulation: Any = None) -> None:
        self._known: dict[int, tuple[object, GhostDebug]] = {}
        self._simulation = simulation
        if simulation:
            self._untimed = simulation.systems
            self.timings = dict.fromkeys(simulation.systems, 0.0)
            simulation.systems = {name: self._timed(name, process) for name, process in self._untimed.items()}

    def ghost_debug(self, res: Resources | None = None) -> tuple[GhostDebug, ...]:
        """The caller activates the game's esper world, and handles the errors of a mod's finder."""
        if res is None:
            return self._of_simulation()
        known: dict[int, tuple[object, GhostDebug]] = {}
        ghosts = res.ghosts
        if len(ghosts) > MAX_THOUGHTS and res.players:
            span, player = res.maze.graph().span, res.players[0][2].tile
            nearest = sorted(ghosts, key=lambda row: (row[1].mode is HOUSED, span(row[2].tile, player)))
            ghosts = sorted(nearest[:MAX_THOUGHTS])
        for entity, ghost, position, mover in ghosts:
            ahead = _next_centre(res, position)
            key = (ahead, ghost.goal, ghost.mode, ghost.finder, ghost.turn_back, res.maze.graph(mover))
            old = self._known.get(entity)
            thought = old[1] if old and old[0] == key else _think(res, entity, ghost, ahead, mover)
            known[entity] = (key, thought)
        self._known = known
        return tuple(thought for _, thought in known.values())

    def close(self) -> None:
        self._simulation.systems = self._untimed

    def _of_simulation(self) -> tuple[GhostDebug, ...]:
        simulation = self._simulation
        simulation.activate()
        try:
            return self.ghost_debug(simulation.res)
        except Exception as error:
            simulation.registry.blame(error, f"at tick {simulation.steps}")
            raise

    def _timed(self, name: str, process: Callable[[Resources], None]) -> Callable[[Resources], None]:
        ticks = 0

        def timed(res: Resources) -> None:
            nonlocal ticks
            began = perf_counter()
            process(res)
            ticks += 1
            self.timings[name] += ((perf_counter() - began) * 1e6 - self.timings[name]) * max(
                _SMOOTHING, 1 / ticks
            )

        return timed


def _next_centre(res: Resources, position: Position) -> Position:
    """Where the ghost will next decide."""
    x, y = res.maze.beside(position.tile, position.heading) if position.offset > 0 else position.tile
    return Position(x, y, position.heading)


def _think(res: Resources, entity: int, ghost: Ghost, position: Position, mover: Mover) -> GhostDebug:
    finder, graph = finder_of(res, ghost), res.maze.graph(mover)
    exits = allowed_exits(res, finder, graph, ghost, position, mover)
    route, goal = Route([]), None
    if exits and ghost.goal and ghost.mode is not HOUSED:
        query = ask(res, finder, graph, entity, ghost, position, mover, exits)
        memory = deepcopy(query.memory) or (finder.memory and finder.memory())
        route = _route(finder, replace(query, rng=Random(0), memory=memory))
        goal = graph.tile(query.goal)
    marked = esper.try_component(entity, DeadEnds) if finder.memory is DeadEnds else None
    return GhostDebug(
        entity,
        ghost.personality,
        (esper.try_component(entity, Look) or Look()).colour,
        ghost.finder,
        ghost.mode,
        goal,
        tuple(_tiles(graph, route.path)),
        frozenset(_tiles(graph, route.explored)),
        frozenset(_tiles(graph, marked.way_out if marked else ())),
    )


def _route(finder: Finder, query: Query) -> Route:
    """As in play, a finder that plans is not asked until there is a choice."""
    forced: dict[int, None] = {}
    while finder.plans and len(query.exits) == 1 and query.start != query.goal and query.start not in forced:
        forced[query.start] = None
        query = query.after(query.exits[0])
    route = finder.route(query) if query.exits else Route([query.start])
    return Route([*forced, *route.path], [*forced, *route.explored])


def _tiles(graph: Graph, cells: Iterable[int]) -> list[Tile]:
    width = graph.width
    return [(cell % width, cell // width) for cell in cells]

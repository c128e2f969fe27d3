"""Tries every path that does not cross itself: right on tiny mazes and hopeless beyond."""

from collections.abc import Iterable
from typing import Final

from resources import Finder, Query, Route

STEP_BUDGET: Final = 200_000
MAX_DEPTH: Final = 500
"""The longest path that it will follow, which keeps it within Python's limit on recursion."""


class _OutOfStepsError(Exception):
    pass


class Exhaustive(Finder):
    unplayable = f"it tries every path, so on all but tiny mazes it runs out of its {STEP_BUDGET:,} steps"

    def route(self, query: Query) -> Route:
        graph, goal = query.graph, query.goal
        path = {query.start: None}  # a set that keeps its order
        explored = {query.start}
        best = [query.start] if query.start == goal else []
        steps = 0

        def extend(neighbours: Iterable[int]) -> None:
            nonlocal best, steps
            for cell in neighbours:
                if cell in path or cell in query.avoid:
                    continue
                steps += 1
                if steps > STEP_BUDGET or len(path) > MAX_DEPTH:
                    raise _OutOfStepsError
                explored.add(cell)
                path[cell] = None
                if cell != goal:
                    extend([cell + hop for hop in graph.hops[cell]])
                elif not best or len(path) < len(best):
                    best = list(path)
                del path[cell]

        try:
            extend([] if best else [graph.step(query.start, way) for way in query.exits])
        except _OutOfStepsError:
            limit = f"{STEP_BUDGET:,} steps" if steps > STEP_BUDGET else f"{MAX_DEPTH} steps in one path"
            return Route([query.start], explored, f"gave up at its budget of {limit}")
        return Route(best or [query.start], explored, "" if best else "finds no way")

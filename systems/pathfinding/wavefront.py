"""Breadth-first: a wave spreads from the goal in all directions at once, and the ghost walks down it.

Always shortest. Ghosts with the same goal share one wave, which makes this the finder for crowds.
"""

from components import Direction
from resources import Finder, Query, Route


class Wavefront(Finder):
    def turn(self, query: Query) -> Direction | None:
        graph = query.graph
        wave = graph.wave(query.goal, query.avoid)
        best, least = None, None
        for way in query.exits:
            # A later exit must be strictly nearer, so ties go to the ghost's own order.
            distance = wave.distance(graph.step(query.start, way), None if least is None else least - 1)
            if distance is not None:
                best, least = way, distance
        return best

    def route(self, query: Query) -> Route:
        path = super().route(query).path
        found = path[-1] == query.goal
        wave = query.graph.wave(query.goal, query.avoid)
        explored = wave.within(wave.distance(query.start) if found else None)
        return Route(path, explored, "" if found else "finds no way")

"""Greedy with a memory: it marks the dead ends that it finds, backs out, and stays out."""

from collections.abc import Hashable

from components import OPPOSITE, DeadEnds, Direction
from resources import Finder, Query
from systems.pathfinding.greedy import toward_goal


class DeadEnd(Finder):
    plans = False
    memory = DeadEnds

    def turn(self, query: Query) -> Direction | None:
        graph, here = query.graph, query.start
        memory: DeadEnds = query.memory
        if memory.maze_version != graph.version:
            memory.way_out.clear()
            memory.maze_version = graph.version
        marks = memory.way_out
        unmarked = [here + hop for hop in graph.hops[here] if here + hop not in marks]
        if len(unmarked) == 1 and here not in marks:
            marks[here] = unmarked[0]

        # If the goal is inside a dead end, these are the marked cells that lead to it.
        inward, cell = set(), query.goal
        while cell in marks and cell not in inward:
            inward.add(cell)
            cell = marks[cell]
        leads_to = {way: graph.step(here, way) for way in query.exits}
        for way, cell in leads_to.items():
            if cell in inward and marks[cell] == here:
                return way
        if here in marks:  # back out, even if that means turning round
            return graph.way(here, marks[here])
        ways = [way for way, cell in leads_to.items() if cell not in marks]
        if not ways:
            return graph.way(here, unmarked[0]) if unmarked else query.exits[0]

        back = query.heading and OPPOSITE[query.heading]
        if memory.detouring:  # or it would step straight back to the wall that stopped it
            ways = [way for way in ways if way is not back] or ways
        nearer = [way for way in toward_goal(query) if way in ways]
        memory.detouring = not nearer
        return (nearer or [way for way in ways if way is not back] or ways)[0]

    def situation(self, query: Query) -> Hashable:
        return query.start, query.heading, query.memory.detouring, len(query.memory.way_out)

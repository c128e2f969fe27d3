"""A* over junctions with cells to avoid, tolls, or another heuristic. `astar.search` is the plain case."""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from typing import Any

from components import FOREVER
from resources import Query
from resources.navigation.corridors import MOVE, Link
from resources.navigation.flood import Distances
from resources.navigation.graph import WAYS

Node = tuple[int, int, int, list[int], Any]
"""Cost so far plus heuristic, two numbers that break ties, the last link's cells, and the node before.

Here those numbers are the order and the cost so far; in `astar.search`, the heuristic and the cell.
"""


def weighted_search(
    query: Query,
    toll: Callable[[list[int]], int] | None = None,
    heuristic: Callable[[int], int] | None = None,
    stop_at: Callable[[int], bool] | None = None,
    limit: int | None = None,
) -> tuple[list[int], set[int]]:
    """A cheapest path, which is empty if there is none, and the cells that were expanded.

    `toll` adds to the cost of a link's cells. The heuristic is by default the Manhattan distance. The path
    ends short of the goal at a cell that `stop_at` accepts, or after `limit` expansions.
    """
    graph, cell, goal, avoid = query.graph, query.start, query.goal, query.avoid
    corridors, (goal_x, goal_y) = graph.corridors, graph.tile(goal)
    if len(query.exits) == 1 and corridors.through(cell):
        avoid = avoid | {cell}  # or it would turn round at the first junction and come back
    across, down = graph.across[goal_x], graph.down[goal_y]
    goal_ends = (corridor[0], corridor[-1]) if (corridor := corridors.through(goal)) else ()
    heap: list[Node] = []
    closed = {cell}
    node: Node | None = None
    cost, order, links = 0, 0, first_links(query)

    while cell != goal:
        for neighbour, x, y, new_cost, cells in links:
            if neighbour not in closed and (not avoid or avoid.isdisjoint(cells)):
                new_cost += cost + toll(cells) if toll else cost
                remaining = heuristic(neighbour) if heuristic else across[x] + down[y]
                order -= 1  # ties go to the latest
                heappush(heap, (new_cost + remaining, order, new_cost, cells, node))
        while cell in closed:
            if not heap:
                return [], closed
            _, _, cost, cells, _ = node = heappop(heap)
            cell = cells[0]
        closed.add(cell)
        if (limit and len(closed) > limit) or (stop_at and stop_at(cell)):
            break
        links = corridors.known[cell] or corridors.links(cell)
        if cell in goal_ends:
            links = links + corridors.links_into(goal, cell)
    return path_to(node, query.start), closed


def exact(wave: Distances) -> Callable[[int], int]:
    """The true cost to the goal, as a heuristic."""
    return lambda cell: FOREVER if (moves := wave.distance(cell)) is None else MOVE * moves


def first_links(query: Query) -> list[Link]:
    """The link through each allowed exit, cut short if it passes the goal.

    Each costs its rank more. That is less than a move, so the ghost's preference only breaks ties.
    """
    graph, start, goal = query.graph, query.start, query.goal
    corridors, ways = graph.corridors, WAYS[graph.exits[start]]
    all_links = corridors.known[start] or corridors.links(start)
    links: list[Link] = []
    for way in query.exits:
        end, x, y, cost, cells = all_links[ways.index(way)]
        if goal in cells:
            end, x, y, cost, cells = corridors.link(cells[cells.index(goal) :])
        links.append((end, x, y, cost + len(links), cells))
    return links


def path_to(node: Node | None, start: int) -> list[int]:
    path: list[int] = []
    while node:
        _, _, _, cells, node = node
        path += cells
    path.append(start)
    path.reverse()
    return path


def explored(query: Query, closed: set[int]) -> Iterator[int]:
    """The start, and every corridor that leads from a cell that was expanded."""
    corridors, goal = query.graph.corridors, query.goal
    yield query.start
    for cell in closed - {goal}:
        links = first_links(query) if cell == query.start else corridors.known[cell] or corridors.links(cell)
        for _, _, _, _, cells in links:
            if query.avoid.isdisjoint(cells):
                yield from cells
            elif goal in cells and query.avoid.isdisjoint(cells[cells.index(goal) :]):
                yield from cells[cells.index(goal) :]

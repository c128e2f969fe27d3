"""The places that the rules care about, worked out from the walls: houses, tunnels, corners, refuges."""

from collections.abc import Iterable
from typing import Final

from components import DOWN, LEFT, RIGHT, UP, Mover, Tile
from resources.maze import DOOR, Maze

_SLOW_ZONE: Final = 6
"""The most tiles from a tunnel's mouth in which ghosts are slowed."""


class Layout:
    def __init__(self, maze: Maze, starts: Iterable[Tile]) -> None:
        graph = maze.graph()
        regions = {graph.region(maze.cell(start)) for start in starts}
        self.field: frozenset[int] = frozenset().union(*(region.cells for region in regions))
        """The cells that players can walk to."""
        self.doors = frozenset(
            y * maze.width + x
            for y, row in enumerate(maze.rows)
            if DOOR in row
            for x, terrain in enumerate(row)
            if terrain == DOOR
        )
        self.way_out = _ways_out(maze, self.doors, self.field)
        """Each cell of a house or its door, and the tile outside that is nearest to it."""
        self.house = frozenset(self.way_out) - self.doors
        """Floor that players cannot reach but ghosts can, through a door."""
        hops = maze.graph(Mover(doors=True)).hops if self.house else []
        self.house_entrances = sorted(
            graph.tile(cell) for cell in self.house if any(cell + hop in self.doors for hop in hops[cell])
        )
        """The tiles just inside the doors."""
        self.slow = frozenset(map(graph.tile, _slow_zones(maze)))
        """The tiles of the tunnels, in which ghosts are slowed."""
        right, bottom = maze.width - 1, maze.height - 1
        self.corners = ((right - 2, -3), (2, -3), (right, bottom + 1), (0, bottom + 1))
        """Scatter goals. They lie off the map, so that a ghost circles the block nearest to its own."""
        across, down = (0, right // 2, right), (0, bottom // 2, bottom)
        self.refuges = tuple((x, y) for y in down for x in across if (x, y) != (across[1], down[1]))
        """Where ghosts may flee to: the corners and the middle of each side."""


def _ways_out(maze: Maze, doors: frozenset[int], field: frozenset[int]) -> dict[int, Tile]:
    if not doors:
        return {}
    graph = maze.graph(Mover(doors=True))
    hops = graph.hops
    way_out = {
        door: graph.tile(door + hop) for door in sorted(doors) for hop in hops[door] if door + hop in field
    }
    queue = list(way_out)
    for cell in queue:
        for hop in hops[cell]:
            if cell + hop not in way_out and cell + hop not in field:
                way_out[cell + hop] = way_out[cell]
                queue.append(cell + hop)
    return way_out


def _slow_zones(maze: Maze) -> frozenset[int]:
    """The straight, one-tile-wide stretch inside each tunnel mouth."""
    graph, width, height = maze.graph(), maze.width, maze.height
    straight_across, straight_down = 1 << LEFT | 1 << RIGHT, 1 << UP | 1 << DOWN
    lines = []
    if graph.wraps_x:
        lines += [(range(y * width, (y + 1) * width), straight_across) for y in range(height)]
    if graph.wraps_y:
        lines += [(range(x, width * height, width), straight_down) for x in range(width)]
    slow = set()
    for line, straight in lines:
        for inward in (line, line[::-1]):
            for cell in inward[:_SLOW_ZONE]:
                if graph.exits[cell] != straight:
                    break
                slow.add(cell)
    return frozenset(slow)

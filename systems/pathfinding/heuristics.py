"""A*'s estimates of the cost from a cell to the goal. None overestimates, so the route is a shortest one."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from components import FOREVER
from resources import Graph
from resources.navigation.coarse_wave import CoarseWave
from resources.navigation.corridors import MOVE
from resources.navigation.flood import Wave

Heuristic = Callable[[int], int]


def manhattan(graph: Graph, goal: int) -> Heuristic:
    """The cost if there were no walls."""
    return _manhattan(goal, graph.width, graph.height, graph.wraps_x, graph.wraps_y)


def with_landmarks(graph: Graph, start: int, goal: int) -> Heuristic:
    """The highest of three bounds: `manhattan`, a landmark past the goal, and one behind the start."""
    landmarks, width = graph.landmarks.costs, graph.width
    across = _along_axis(width, goal % width, graph.wraps_x)
    down = _along_axis(graph.height, goal // width, graph.wraps_y)
    gains = [costs[start] - costs[goal] for costs in landmarks]
    ahead, behind = landmarks[gains.index(max(gains))], landmarks[gains.index(min(gains))]
    goal_from_ahead, goal_from_behind = ahead[goal], behind[goal]

    def heuristic(cell: int) -> int:
        highest = across[cell % width] + down[cell // width]
        if (bound := ahead[cell] - goal_from_ahead) > highest:
            highest = bound
        if (bound := goal_from_behind - behind[cell]) > highest:
            highest = bound
        return highest

    return heuristic


def exact(wave: Wave | CoarseWave) -> Heuristic:
    """The true cost, from a wave that spreads from the goal."""
    return lambda cell: FOREVER if (moves := wave.distance(cell)) is None else MOVE * moves


@lru_cache(maxsize=2048)
def _manhattan(goal: int, width: int, height: int, wraps_x: bool, wraps_y: bool) -> Heuristic:
    """It does not depend on the walls, so mazes of one size share it."""
    across, down = _along_axis(width, goal % width, wraps_x), _along_axis(height, goal // width, wraps_y)
    return lambda cell: across[cell % width] + down[cell // width]


@lru_cache(maxsize=2048)
def _along_axis(size: int, goal: int, wraps: bool) -> Sequence[int]:
    """The cost from each column, or each row, to the goal's."""
    gaps = [abs(place - goal) for place in range(size)]
    return [MOVE * (min(gap, size - gap) if wraps else gap) for gap in gaps]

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
    width = graph.width
    across, down = _axis_costs(graph, goal)
    return lambda cell: across[cell % width] + down[cell // width]


def with_landmarks(graph: Graph, start: int, goal: int) -> Heuristic:
    """The highest of three bounds: `manhattan`, a landmark past the goal, and one behind the start."""
    landmarks, width = graph.landmarks.costs, graph.width
    across, down = _axis_costs(graph, goal)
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


def _axis_costs(graph: Graph, goal: int) -> tuple[Sequence[int], Sequence[int]]:
    """The cost from each column to the goal's, and from each row to the goal's."""
    y, x = divmod(goal, graph.width)
    return _along_axis(graph.width, x, graph.wraps_x), _along_axis(graph.height, y, graph.wraps_y)


@lru_cache(maxsize=2048)
def _along_axis(size: int, goal: int, wraps: bool) -> Sequence[int]:
    gaps = [abs(place - goal) for place in range(size)]
    return [MOVE * (min(gap, size - gap) if wraps else gap) for gap in gaps]

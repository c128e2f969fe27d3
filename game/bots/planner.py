"""A beam search over the routes that a player could take, each played out against a `Forecast`."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from operator import attrgetter
from typing import Final, NamedTuple

from components import Direction
from game.bots.forecast import Forecast, Pursuer
from game.bots.sight import CHERRY, NEEDED, PELLET
from resources import Graph

CORNER_SHARE: Final = 0.65
"""The share of a tile's time that it takes to cut its corner."""
_EATING_SLOWDOWN: Final = 1.12
_BEAM: Final = 12
"""Routes kept at each step."""
_DISCOUNT: Final = 0.95
"""What a reward is worth for coming one tile later."""

# Rewards, in dots.
_CLEAR: Final = 50
_CATCH: Final = 12
_NEAR_PREY: Final = 3
_NEAR_DANGER: Final = -1
"""These two are earned at each tile, and fall off with the ghost's distance."""
_BAITED: Final = 3
"""For each dangerous ghost within `_BAIT_RANGE` moves of a pellet as it is eaten."""
_BAIT_RANGE: Final = 10
_DANGER_RANGE: Final = 3


class Plan(NamedTuple):
    """A route so far."""

    value: float
    first: Direction
    came_from: int
    cell: int
    ticks: float
    """From now until the player enters that cell."""
    ghosts: list[Pursuer]
    taken: frozenset[int] = frozenset()
    """The cells whose reward it has had."""
    dots: int = 0


@dataclass(frozen=True)
class Planner:
    graph: Graph
    forecast: Forecast
    food: bytearray
    reward: Callable[[int], float]
    """What it is worth to reach a cell."""
    portals: Mapping[int, int]
    blocked: frozenset[int]
    tile_ticks: float
    pellet_ticks: int
    dots_left: int

    def best(self, plans: list[Plan], depth: int) -> Plan:
        """The most rewarding that lasts for so many tiles or clears the maze; failing that, the longest."""
        cleared, weight = [], 1.0
        for _ in range(depth):
            weight *= _DISCOUNT
            longer: dict[tuple[int, int], Plan] = {}
            for plan in plans:
                for each in self._extend(plan, weight):
                    edge = each.came_from, each.cell
                    if each.dots == self.dots_left > 0:
                        cleared.append(each._replace(value=each.value + weight * _CLEAR))
                    elif edge not in longer or longer[edge].value < each.value:
                        longer[edge] = each
            if not longer:
                return max(cleared or plans, key=attrgetter("value"))
            plans = sorted(longer.values(), key=attrgetter("value"), reverse=True)[:_BEAM]
        return max([plans[0], *cleared], key=attrgetter("value"))

    def _extend(self, plan: Plan, weight: float) -> Iterator[Plan]:
        """One for each way on from its last cell; none if the player is caught there."""
        value, first, came_from, cell, ticks, ghosts, taken, dots = plan
        gain, food, crossing = 0.0, 0, self.tile_ticks
        if cell not in taken and (gain := self.reward(cell)):
            food, taken = self.food[cell], taken | {cell}
        if food & NEEDED:
            dots, crossing = dots + 1, crossing * _EATING_SLOWDOWN
        if cell in self.portals:
            came_from = cell = self.portals[cell]
        if ghosts:
            distances = self.forecast.distances_to(cell)
            if food & (PELLET | CHERRY):
                near = [each for each in ghosts if distances[each.cell] < _BAIT_RANGE]
                gain += _BAITED * sum(each.edible_until < ticks for each in near)
                ghosts = [each._replace(edible_until=ticks + self.pellet_ticks) for each in ghosts]
            if (left := self.forecast.advance(ghosts, cell, ticks + crossing)) is None:
                return
            gain, ghosts = gain + _CATCH * (len(ghosts) - len(left)), left
            for ghost in ghosts:
                moves = distances[ghost.cell]
                if ghost.edible_until > ticks + moves * crossing:
                    gain += _NEAR_PREY / (moves + 3)
                elif moves <= _DANGER_RANGE:
                    gain += _NEAR_DANGER / (moves + 1)
        value += weight * gain
        onward = [cell + hop for hop in self.graph.hops[cell] if cell + hop not in self.blocked]
        for step in onward or [cell]:
            if step != came_from or len(onward) <= 1:
                after = ticks + (crossing if step - cell == cell - came_from else crossing * CORNER_SHARE)
                yield Plan(value, first, cell, step, after, ghosts, taken, dots)

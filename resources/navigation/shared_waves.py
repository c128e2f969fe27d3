"""The waves that a graph keeps, so that everyone with the same goal shares one search."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final, Generic, TypeVar

W = TypeVar("W")
_Key = tuple[int, frozenset[int]]
"""A goal, and the cells to avoid."""

_WAVES_KEPT: Final = 16
_GOALS_COUNTED: Final = 256
_POPULAR: Final = 5
"""Searches for one goal, after which it gets a wave. It also gets one once they have cost as much."""
_SHORT_SEARCH: Final = 100
_CROWD: Final = 24
"""Each time that waves have answered this often, one new goal may have a wave with no search first."""
_MAX_CREDIT: Final = 6 * _CROWD


@dataclass(slots=True)
class _Demand:
    searches: int = 0
    expansions: int = 0


class SharedWaves(Generic[W]):
    def __init__(self, new_wave: Callable[[int, frozenset[int]], W], cost: int) -> None:
        """`cost` is how many of A*'s expansions take as long as one whole wave."""
        self._new_wave, self._cost = new_wave, cost
        self.longest_search = max(_SHORT_SEARCH, cost // 2)
        """Expansions. A search that needs more should give way to a wave."""
        self._waves: dict[_Key, W] = {}
        """The most recently used comes last."""
        self._demand: dict[_Key, _Demand] = {}
        self._credit = 0

    def get(self, goal: int, avoid: frozenset[int]) -> W:
        key = goal, avoid
        wave = self._waves[key] = self._waves.pop(key, None) or self._new_wave(goal, avoid)
        if len(self._waves) > _WAVES_KEPT:
            del self._waves[next(iter(self._waves))]
        return wave

    def if_popular(self, goal: int, avoid: frozenset[int]) -> W | None:
        """The goal's wave, if it has one or a crowd is likely to want one."""
        if (goal, avoid) in self._waves:
            if self._credit < _MAX_CREDIT:
                self._credit += 1
        elif self._credit >= _CROWD:
            self._credit -= _CROWD
        else:
            return None
        return self.get(goal, avoid)

    def count_search(self, goal: int, avoid: frozenset[int], expansions: int) -> None:
        """Record a search that used no wave, and start one if the goal has become popular."""
        if len(self._demand) > _GOALS_COUNTED:
            self._demand.clear()
        key = goal, avoid
        demand = self._demand.setdefault(key, _Demand())
        demand.searches += 1
        demand.expansions += expansions
        if demand.searches >= _POPULAR or demand.expansions > self._cost:
            del self._demand[key]
            self.get(goal, avoid)

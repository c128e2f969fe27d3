"""The game's random numbers."""

from random import Random
from typing import Any


class Chance(Random):
    """A `Random` that keeps its state until the next draw. Few ticks draw, and every snapshot asks for it."""

    _state: tuple[Any, ...] | None = None

    def random(self) -> float:
        self._state = None
        return super().random()

    def getrandbits(self, k: int, /) -> int:
        self._state = None
        return super().getrandbits(k)

    def gauss(self, mu: float = 0.0, sigma: float = 1.0) -> float:
        self._state = None
        return super().gauss(mu, sigma)

    def seed(self, *args: Any, **kwargs: Any) -> None:
        self._state = None
        super().seed(*args, **kwargs)

    def getstate(self) -> tuple[Any, ...]:
        self._state = self._state or super().getstate()
        return self._state

    def setstate(self, state: tuple[Any, ...]) -> None:
        if state is not self._state:
            super().setstate(state)
            self._state = state

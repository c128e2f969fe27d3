"""Decides when the next frame begins."""

from typing import Final

_SOON: Final = 1e-4
"""Seconds. With no wait at all, pyglet would run the next frame before it had read any input."""


def frame_period(refresh_rate: float) -> float:
    """A little short, as the screen's rate is reported rounded, so that vertical sync sets the pace."""
    return 1 / (refresh_rate + 1)


class Pacer:
    """Frames are due at fixed times. pyglet counts each interval from the last wake-up, so delays add up."""

    def __init__(self) -> None:
        self._due = 0.0

    def wait(self, began: float, period: float) -> float:
        """How long after the frame that `began` the next should. At most one late frame is made up for."""
        self._due = min(max(self._due + period, began), began + period)
        return max(self._due - began, _SOON)

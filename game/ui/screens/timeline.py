"""The bar that shows where a replay has got to, and seeks."""

from collections.abc import Callable
from typing import Final

from components import TICKS_PER_SECOND
from game.ui.widgets import NOWHERE, Action, Box, Slider
from game.ui.widgets.menu import SIDEWAYS

JUMP: Final = 5 * TICKS_PER_SECOND


def clock_time(step: int) -> str:
    minutes, seconds = divmod(step // TICKS_PER_SECOND, 60)
    return f"{minutes}:{seconds:02}"


class Timeline(Slider):
    def __init__(self, steps: int, on_seek: Callable[[int], object], on_accept: Callable[[], object]) -> None:
        length = clock_time(steps - 1)
        super().__init__(
            NOWHERE, "", range(steps), 0, on_seek, show=lambda at: f"{clock_time(at)} / {length}"
        )
        self._on_accept = on_accept

    @property
    def track(self) -> Box:
        return Box(self.box.x + 22, self.box.centre_y - 3, self.box.width - 166, 6)

    def act(self, action: Action) -> bool:
        if action == "accept":
            self._on_accept()
        elif action in SIDEWAYS:
            self.move_to(self.value + SIDEWAYS[action] * JUMP)
        return action == "accept" or action in SIDEWAYS

    def scroll(self, rows: int) -> None:
        self.move_to(self.value + rows * TICKS_PER_SECOND)

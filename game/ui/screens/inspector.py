"""The X-ray in play, with its slow motion and single step, and the sonar that shows routes without it."""

from collections.abc import Sequence
from typing import Final

from game.play.session import Session
from game.ui.draw import GameView
from game.ui.screens.controls import hint
from game.ui.widgets import Hint
from game.ui.window import GameWindow

SLOW_MOTION: Final = 0.2


class Inspector:
    def __init__(self, session: Session, view: GameView) -> None:
        self._session, self._view = session, view
        self._slow = False
        self.frozen = False
        """Time passes only by single steps."""
        self._sonar_left = 0

    @property
    def speed(self) -> float:
        return SLOW_MOTION if self._slow else 1

    def switch(self, on: bool) -> None:
        self._session.xray = on
        self._slow = self.frozen = False
        self.show()

    def toggle_slow(self) -> None:
        self._slow, self.frozen = self.frozen or not self._slow, False

    def note_tick(self) -> None:
        pings = [effect.amount for effect in self._session.picture.effects if effect.name == "sonar"]
        self._sonar_left = max(self._sonar_left - 1, 0, *pings)

    def show(self) -> None:
        """Call after a frame's ticks."""
        session = self._session
        self._view.xray(session.ghost_debug() if session.xray else None, session.timings())
        if not session.xray:
            self._view.sonar(session.ghost_debug(always=True) if self._sonar_left else ())

    def hints(self, window: GameWindow) -> Sequence[Hint]:
        return (
            hint(window, "xray", "X-ray off"),
            hint(window, "slow", "Full speed" if self._slow and not self.frozen else "Slow motion"),
            hint(window, "step", "Step"),
            hint(window, "finder", "Next finder"),
        )

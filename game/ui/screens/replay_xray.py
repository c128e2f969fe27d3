"""The X-ray in a replay, and the sonar that shows routes without it."""

from typing import Final

from game.mods import Registry
from game.replay import Replay
from game.replay.format import CHUNK_STEPS
from game.replay.marks import Marks
from game.replay.rerun import Rerun
from game.ui.draw import GameView

_CATCH_UP_TIME: Final = 0.005
"""Seconds in a frame."""


class ReplayXray:
    def __init__(self, replay: Replay, registry: Registry, marks: Marks, view: GameView) -> None:
        self._rerun, self._marks, self._view = Rerun(replay, registry), marks, view
        self.on = False
        self.note = ""
        """Why there are no searches to see, when there should be."""
        self._shown: tuple[int, bool, bool] | None = None

    def update(self, step: int) -> None:
        """Call once a frame. In a game with sonar it always keeps up, so that a ping shows at once."""
        rerun, pings = self._rerun, self._marks.pings
        pinged = any(step in ping for ping in pings)
        if self._shown == (step, self.on, pinged):
            return
        ghosts = None
        if self.on or pinged:
            ghosts = rerun.searches(step, _CATCH_UP_TIME)
        elif pings:
            rerun.run_to(step, _CATCH_UP_TIME)
        problem = rerun.problem(step)
        is_final = bool(problem) or rerun.step == step or not (self.on or pings)
        if self._shown is None:
            self._view.xray(None)  # or the view would hold on to the timings from before it caught up
        self._shown = (step, self.on, pinged) if is_final else None

        self._view.xray(
            (ghosts or ()) if self.on and not problem else None, rerun.timings() if is_final else {}
        )
        self._view.sonar(ghosts or ())
        what, self.note = "X-ray" if self.on else "sonar", ""
        if (self.on or pinged) and problem:
            self.note = f"No {what}: {problem}"
        elif (self.on or pinged) and step - rerun.step > CHUNK_STEPS:
            self.note = f"The {what} is catching up: {rerun.step / step:.0%}"

    def close(self) -> None:
        self._rerun.close()

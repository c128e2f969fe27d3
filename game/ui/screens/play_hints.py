"""The row of hints under a game."""

from collections.abc import Sequence
from typing import Final

from components import TICKS_PER_SECOND
from game.ui.screens.controls import hint
from game.ui.screens.live_game import LiveGame
from game.ui.widgets import Hint
from game.ui.widgets.hints import MOVE
from game.ui.window import GameWindow

_HIDE_AFTER: Final = 8 * TICKS_PER_SECOND
"""Steps, after which an ordinary game shows only the hints for its mode's buttons."""


class PlayHints:
    def __init__(self, window: GameWindow, game: LiveGame) -> None:
        self._window, self._game = window, game
        self._state: object = None
        self._hints: Sequence[Hint] = ()

    def now(self, counting_down: bool) -> Sequence[Hint]:
        """They are worked out again only when the state of play or a key has changed, or with the X-ray."""
        game, session = self._game, self._game.session
        hidden = session.picture.step > _HIDE_AFTER and not counting_down
        state = hidden, game.over, game.is_choosing, session.xray, self._window.keys, session.picture.round
        if state != self._state or session.xray:
            self._state, self._hints = state, tuple(self._row(hidden))
        return self._hints

    def forget(self) -> None:
        """Call it when the buttons have been bound anew."""
        self._state = None

    def _row(self, hidden: bool) -> list[Hint]:
        window, game, setup = self._window, self._game, self._game.run.setup
        buttons, inspector, is_trial = game.controls.button_hints(), game.inspector, game.run.is_trial
        if game.is_choosing:
            return [MOVE, *(each._replace(does="Choose") for each in buttons[:1])]
        if hidden and not (setup.practice or game.session.xray or is_trial):
            return buttons
        rewind = [hint(window, "rewind", "Hold to rewind")] * setup.practice
        if game.over:
            return [*rewind, Hint("Enter", "Finish", "Start")] * setup.practice
        rewind += [hint(window, "rewind", "Try again")] * bool(setup.voyage_stage)
        leave = Hint("Esc", "Back to the editor", "B") if is_trial else Hint("Esc", "Pause", "Start")
        if not game.session.xray:
            xray = [hint(window, "xray", "X-ray")] * (len(setup.people) < 3)  # the row is full
            return [*game.controls.steering_hints(), *buttons, *rewind, *xray, leave]
        run_on = hint(window, "pause", "Run on")
        return [*buttons, *inspector.hints(window), *rewind, run_on if inspector.frozen else leave]

"""The screen round a `LiveGame`: its input, its pauses and questions, and how it is left."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

from arcade import key

from game.errors import GameError
from game.ui import garbage
from game.ui.bindings import XRAY_ACTIONS
from game.ui.keys import Source
from game.ui.screen import Screen
from game.ui.screens.announcements import Announcements
from game.ui.screens.countdown import Countdown
from game.ui.screens.game_over import GameOverScreen
from game.ui.screens.live_game import LiveGame
from game.ui.screens.pause import PauseMenu, Question
from game.ui.screens.play_hints import PlayHints
from game.ui.screens.run import GameRun, Setup, stage_setup
from game.ui.screens.stage_result import StageResultScreen
from game.ui.widgets import Canvas, Hint
from game.ui.window import GameWindow

LINGER: Final = 0.8
"""Seconds for which the last picture stays before the game is over."""
_FORFEIT: Final = "With the X-ray, this game sets no high score and earns nothing."
_HINT_STRIP: Final = 42


class PlayScreen(Screen):
    toasts_aside = own_music = is_opaque = True
    backdrop = False

    def __init__(
        self, window: GameWindow, setup: Setup, *, on_trial_end: Callable[[], object] | None = None
    ) -> None:
        """With `on_trial_end` this is a trial, of which nothing is kept.

        Escape, F5 or the end of the game then removes the screen and calls that function.
        """
        super().__init__(window)
        self.run = GameRun(setup, window.registry, window.storage, is_trial=bool(on_trial_end))
        self.game = game = LiveGame(window, self.run)
        self.session, self.view, self.controls, self.inspector = (
            game.session,
            game.view,
            game.controls,
            game.inspector,
        )
        self.on_trial_end = on_trial_end
        self.countdown, self._hints = Countdown(window.audio), PlayHints(window, game)
        self._announcements = Announcements(window, self.run.earnings.achievements)
        if self.run.ignored:
            window.toast(self.run.ignored, warning=True)
        if self.run.is_bot_show:
            game.switch_xray(True)
        self._over_for = self._mouse_idle = 0.0
        self._mouse_shown = True

    @property
    def over(self) -> bool:
        return self.game.over

    def layout(self) -> None:
        self.view.style = self.window.look.for_players(self.run.setup.options.players)
        self.view.fit(self.above(_HINT_STRIP))

    def on_show_view(self) -> None:
        super().on_show_view()
        self.game.follow_level()
        self.window.sprites.forget()
        self.window.scenery.forget()
        garbage.begin_play()
        self.window.ctx.gc()

    def on_hide_view(self) -> None:
        garbage.end_play()
        self.window.audio.assets = self.window.mod_asset
        self._show_mouse(True)

    def rescue(self) -> None:
        self._keep()

    def dispose(self) -> None:
        self._keep()
        if not self.over:  # the closing tune may play on
            self.window.audio.hush()
        self.session.close()

    # Time.

    def update(self, seconds: float) -> None:
        self._mouse_idle += seconds
        is_paused = bool(self.dialogs and self.dialog)
        self._show_mouse(is_paused or self._mouse_idle < 1.5)
        self._announcements.update(seconds)
        if is_paused:
            return
        if self.countdown.count:
            self.countdown.update(seconds)
            return
        rewinding = self.run.setup.practice and self.controls.holding("rewind")
        if self.game.over and not rewinding:
            self._over_for += seconds
            linger = 0 if self.run.setup.voyage_stage else LINGER
            if self._over_for > linger and not self.run.setup.practice:  # in practice it can be undone
                self.finish()
        elif rewinding or not self.inspector.frozen:
            try:
                self.game.pass_time(seconds, rewinding)
            except GameError as error:
                self._stop(error)

    def _stop(self, error: GameError) -> None:
        self.leave()
        kept = "\n\nYour score is kept." if self.run.score else ""
        self.window.report(GameError(f"{error}{kept}"), "The game had to stop")
        self.window.router.protect(self.controls.is_played)

    # What is shown.

    def draw_behind(self) -> None:
        self.view.spotlight = bool(self.countdown.count) and not self.dialog
        self.game.draw()

    def hints(self) -> Sequence[Hint]:
        return () if self._announcements.is_showing else self._hints.now(bool(self.countdown.count))

    def paint(self, canvas: Canvas) -> None:
        self._announcements.paint(canvas)
        if self.countdown.count and not self.dialog:
            steered = [figure for figure in self.session.picture.figures if figure.seat is not None]
            places = [self.view.board.rect_of(figure.tile) for figure in steered]
            self.countdown.paint(canvas, [canvas.to_page(place.x, place.y)[1] for place in places])

    # Leaving and coming back.

    def pause(self) -> None:
        if self.over:
            self.finish()
        elif not self.dialog:
            self.window.audio.hush()
            leave = "Back to the editor" if self.on_trial_end else "End the game"
            choices: dict[str, Callable[[], object]] = {
                "X-ray off" if self.session.xray else "X-ray": self._xray_from_menu,
                "Settings": partial(self.window.go, "settings"),
                "Start again": partial(self._confirm, "Start again", self.restart),
                **({"Skip this stage": self._skip} if self._may_skip() else {}),
                leave: partial(self._confirm, leave, self.finish),
            }
            self.open(PauseMenu(choices, self.resume, lambda key: self.controls.action(key) == "pause"))
            self.window.router.protect(self.controls.is_button)  # moving the focus chooses nothing

    def resume(self) -> None:
        self.controls.take_over()
        self._hints.forget()
        if self.run.setup.people and not self.inspector.frozen:
            self.countdown.start()

    def _confirm(self, label: str, then: Callable[[], object]) -> None:
        """Ask before a person's run is ended."""
        if self.on_trial_end or not self.run.setup.people:
            then()
        else:
            kept = "" if self.run.unranked or self.run.setup.voyage_stage else " Your score so far is kept."
            self.open(
                Question(f"{label}?", f"This run cannot be resumed.{kept}", {"Cancel": None, label: then})
            )

    def interrupted(self) -> None:
        if not self.over:
            self.pause()

    def back(self) -> None:
        if self.on_trial_end:
            self.leave()
        else:
            self.pause()

    def restart(self) -> None:
        could_skip = self._may_skip()
        self._keep()
        if self._may_skip() and not could_skip:
            self.window.toast("You can now skip this stage, from the pause menu")
        self._play(self.run.setup.again(same_maze=True))

    def _may_skip(self) -> bool:
        stage = self.run.setup.voyage_stage
        return bool(stage and stage.campaign.may_skip(stage.place, self.window.storage.progress.current))

    def _skip(self) -> None:
        if (stage := self.run.setup.voyage_stage) and stage.following:
            self._keep()
            self.window.storage.progress.add(stage.campaign.skipping(stage.place))
            self._play(stage_setup(stage.following, self.window.settings))

    def _play(self, setup: Setup) -> None:
        self.window.replace(PlayScreen(self.window, setup, on_trial_end=self.on_trial_end))

    def leave(self) -> None:
        self.window.pop()
        if self.on_trial_end:
            self.on_trial_end()

    def finish(self) -> None:
        if self.on_trial_end:
            self.leave()
        elif voyage_stage := self.run.setup.voyage_stage:
            self._keep()
            self.window.replace(StageResultScreen(self.window, self.run, voyage_stage, self._play))
        else:
            self._keep()
            self.window.replace(GameOverScreen(self.window, self.run, self._play))
        if not self.dialog:  # else it was ended from the pause menu
            self.window.router.protect(self.controls.is_played)

    def _keep(self) -> None:
        try:
            if not self.on_trial_end:
                self.run.keep()
        except GameError as error:
            self.window.toast(str(error), warning=True)

    # The X-ray.

    def set_xray(self, on: bool) -> None:
        """Its key is next to the steering keys, and a slip of the finger must not cost a score."""
        if on and not self.run.unranked and not self.on_trial_end:
            self.window.audio.hush()
            choices = {"Play on without it": self.resume, "Open the X-ray": self._resume_with_xray}
            self.open(Question("Give up this score?", _FORFEIT, choices, on_back=self.resume))
        else:
            self.game.switch_xray(on)

    def _xray_from_menu(self) -> None:
        self.dialogs[-1].back()
        self.set_xray(not self.session.xray)

    def _resume_with_xray(self) -> None:
        self.game.switch_xray(True)
        self.resume()

    def _examine(self, action: str) -> None:
        try:
            self.game.examine(action)
        except GameError as error:
            self._stop(error)
        if self.inspector.frozen:
            self.countdown.stop()

    # Input.

    def key(self, symbol: int, modifiers: int) -> bool:
        if symbol == key.F5 and self.on_trial_end:
            self.leave()
            return True
        if symbol in (key.ENTER, key.NUM_ENTER) and (self.over or any(self.run.earnings.stars)):
            self.finish()
            return True
        return self._press(symbol)

    def button(self, pad: int, name: str) -> bool:
        return self._press((pad, name))

    def released(self, source: Source) -> None:
        self.controls.release(source)

    def _press(self, source: Source) -> bool:
        action = self.controls.action(source)
        if action == "pause" and self.inspector.frozen:
            self.inspector.frozen = False
        elif action == "pause":
            self.pause()
        elif action == "rewind" and self.run.setup.voyage_stage:
            self.restart()
        elif action == "xray" and not self.over:
            self.set_xray(not self.session.xray)
            if self.dialog:
                self.window.router.protect(self.controls.is_played)
        elif self.session.xray and action in XRAY_ACTIONS:
            self._examine(action)
        elif self.controls.press(source):
            return True
        return action not in ("", "mute")

    def hover(self, x: float, y: float) -> None:
        self._mouse_idle = 0

    def click(self, x: float, y: float, button: int, modifiers: int) -> None:
        self.controls.begin_swipe(x, y)

    def drag(self, x: float, y: float, buttons: int, modifiers: int) -> None:
        self.controls.swipe(x, y)

    def drop(self, x: float, y: float, button: int) -> None:
        if not self.controls.end_swipe():
            self.pause()

    def _show_mouse(self, shown: bool) -> None:
        if shown != self._mouse_shown:
            self._mouse_shown = shown
            self.window.set_mouse_visible(shown)

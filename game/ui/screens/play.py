"""The game itself."""

import gc
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Final

from arcade import key

from components import TICKS_PER_SECOND, Command, Stage
from game.errors import GameError
from game.levels.assets import assets_for
from game.play.clock import TickClock
from game.ui.bindings import XRAY_ACTIONS
from game.ui.draw import GameView
from game.ui.keys import Source
from game.ui.screen import Screen
from game.ui.screens.announcements import Announcements
from game.ui.screens.controls import Controls, hint
from game.ui.screens.countdown import Countdown
from game.ui.screens.game_over import GameOverScreen
from game.ui.screens.inspector import Inspector
from game.ui.screens.pause import PauseMenu, Question
from game.ui.screens.run import GameRun, Setup
from game.ui.screens.stage_result import StageResultScreen
from game.ui.widgets import Canvas, Hint
from game.ui.widgets.hints import MOVE
from game.ui.window import GameWindow

LINGER: Final = 0.8
"""Seconds for which the last picture stays before the game is over."""
_FORFEIT: Final = "With the X-ray, this game sets no high score and earns nothing."
_HINT_STRIP: Final = 42
_HINT_STEPS: Final = 8 * TICKS_PER_SECOND
"""After this, an ordinary game has the screen to itself."""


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
        self.session, setup = self.run.session, self.run.setup
        self.on_trial_end = on_trial_end
        self.controls = Controls(window, setup.options.players, setup.people)
        self.clock, self.countdown = TickClock(), Countdown(window.audio)
        self.view = GameView(window.look)
        self.view.themes = self.session.simulation.registry.themes
        self._announcements = Announcements(window, self.run.earnings.achievements)
        self.inspector = Inspector(self.session, self.view)
        self._follow_level()
        self.view.title, self.view.seed = (
            setup.title + " · practice" * setup.practice,
            None if setup.leg else setup.seed,
        )
        self.view.best = None if on_trial_end else self.run.best
        self._show_ranking()
        self.view.show(self.session.picture)
        if self.run.ignored:
            window.toast(self.run.ignored, warning=True)
        if self.run.is_bot_show:
            self._switch_xray(True)
        self._over_for = self._mouse_idle = 0.0
        self._mouse_shown, self._recording = True, True

    @property
    def over(self) -> bool:
        return self.session.picture.stage == Stage.OVER

    @property
    def _is_choosing(self) -> bool:
        """The mode offers a choice, such as an upgrade."""
        banner = self.session.picture.banner
        return banner is not None and banner.chosen is not None

    def layout(self) -> None:
        is_alone = self.run.setup.options.players == 1  # a look could hide a seat's colour
        self.view.style = self.window.look if is_alone else replace(self.window.look, look="")
        self.view.fit(self.above(_HINT_STRIP))

    def on_show_view(self) -> None:
        super().on_show_view()
        self._follow_level()
        # Free the last game now: in play, a full collection of a big maze's objects takes several frames.
        gc.collect()
        self.window.ctx.gc()
        gc.freeze()

    def on_hide_view(self) -> None:
        gc.unfreeze()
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
        self._show_mouse(bool(self.dialog) or self._mouse_idle < 1.5)
        self._announcements.update(seconds)
        if self.dialog:
            return
        if self.countdown.count:
            self.countdown.update(seconds)
            return
        rewinding = self.run.setup.practice and self.controls.holding("rewind")
        if self.over and not rewinding:
            self._over_for += seconds
            linger = 0 if self.run.setup.leg else LINGER
            if self._over_for > linger and not self.run.setup.practice:  # in practice it can be undone
                self.finish()
        elif rewinding or not self.inspector.frozen:
            speed = self.window.settings.speed / 100
            self.run.slowed |= speed < 1
            self.view.speed = speed * self.inspector.speed * (2 if rewinding else 1)
            self._advance(self.clock.advance(seconds, self.view.speed * self.view.time_scale), rewinding)

    def _advance(self, ticks: int, backwards: bool = False) -> None:
        session = self.session
        try:
            for _ in range(ticks):
                commands, pressed = self.controls.commands(session.picture), self.controls.take_presses()
                if backwards:
                    self.view.show(self.run.rewind())
                    self.window.audio.hush()
                elif not self.over:
                    self._step(commands, pressed)
            if ticks:
                self.inspector.show()
        except GameError as error:
            self.leave()
            kept = "\n\nYour score is kept." if self.run.score else ""
            self.window.report(GameError(f"{error}{kept}"), "The game had to stop")
            self.window.router.protect(self.controls.is_played)

    def _step(self, commands: list[Command], pressed: list[tuple[int, str]]) -> None:
        session, audio = self.session, self.window.audio
        if session.picture.step == 0:
            audio.hear(session.picture)
        was_choosing = self._is_choosing
        picture = self.run.step(commands, pressed)
        if self._is_choosing and not was_choosing:
            self.window.router.protect(lambda source: self._is_choosing and self.controls.is_button(source))
        if pace := self.run.earnings.pace():
            picture = replace(picture, gauges=(*picture.gauges[:1], pace, *picture.gauges[1:]))
        self.view.show(picture)
        self._follow_level()
        audio.hear(session.picture)
        self.inspector.note_tick()
        if self._recording and session.recording_stopped:
            self._recording = False
            self.window.toast(session.recording_stopped, warning=True)

    def _follow_level(self) -> None:
        """Each level of a pack may have its own files and its own mode, and so its own buttons."""
        simulation = self.session.simulation
        registry, level = simulation.registry, simulation.levels[simulation.res.level]
        self.view.assets = self.window.audio.assets = assets_for(level, registry.asset)
        self.controls.use_buttons({name: registry.buttons[name] for name in simulation.buttons})

    def draw_behind(self) -> None:
        self.view.spotlight = bool(self.countdown.count) and not self.dialog
        still = self.inspector.frozen or self.over
        self.view.draw(1 if still else self.clock.blend)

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
                leave: partial(self._confirm, leave, self.finish),
            }
            self.open(PauseMenu(choices, self.resume, lambda key: self.controls.action(key) == "pause"))
            self.window.router.protect(self.controls.is_button)  # moving the focus chooses nothing

    def resume(self) -> None:
        self.controls.take_over()
        if self.run.setup.people and not self.inspector.frozen:
            self.countdown.start()

    def _confirm(self, label: str, then: Callable[[], object]) -> None:
        """Ask before a person's run is ended."""
        if self.on_trial_end or not self.run.setup.people:
            then()
        else:
            kept = "" if self.run.unranked or self.run.setup.leg else " Your score so far is kept."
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
        self._keep()
        self._play(self.run.setup.again(same_maze=True))

    def _play(self, setup: Setup) -> None:
        self.window.replace(PlayScreen(self.window, setup, on_trial_end=self.on_trial_end))

    def leave(self) -> None:
        self.window.pop()
        if self.on_trial_end:
            self.on_trial_end()

    def finish(self) -> None:
        if self.on_trial_end:
            self.leave()
        elif leg := self.run.setup.leg:
            self._keep()
            self.window.replace(StageResultScreen(self.window, self.run, leg, self._play))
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
            self._switch_xray(on)

    def _xray_from_menu(self) -> None:
        self.dialogs[-1].back()
        self.set_xray(not self.session.xray)

    def _resume_with_xray(self) -> None:
        self._switch_xray(True)
        self.resume()

    def _switch_xray(self, on: bool) -> None:
        self.inspector.switch(on)
        self._show_ranking()

    def _show_ranking(self) -> None:
        if self.run.unranked and not self.on_trial_end:
            self.view.best = None
            self.view.unranked = self.run.unranked

    def _examine(self, action: str) -> None:
        if action == "slow":
            self.inspector.toggle_slow()
        elif action == "step":
            self.inspector.frozen = True
            self.countdown.stop()
            self._advance(1)
            self.window.audio.hush()
        elif action == "finder":
            self.window.toast(f"Finder: {self.session.switch_finder()}")
            self.inspector.show()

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
        elif action == "rewind" and self.run.setup.leg:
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

    def hints(self) -> Sequence[Hint]:
        if self._announcements.is_showing:
            return ()
        window, setup, buttons = self.window, self.run.setup, self.controls.button_hints()
        if self._is_choosing:
            return [MOVE, *(each._replace(does="Choose") for each in buttons[:1])]
        settled = self.session.picture.step > _HINT_STEPS and not self.countdown.count
        if settled and not (setup.practice or self.session.xray or self.on_trial_end):
            return buttons
        rewind = [hint(window, "rewind", "Hold to rewind")] * setup.practice
        if self.over:
            return [*rewind, Hint("Enter", "Finish", "Start")] * setup.practice
        rewind += [hint(window, "rewind", "Try again")] * bool(setup.leg)
        leave = Hint("Esc", "Back to the editor", "B") if self.on_trial_end else Hint("Esc", "Pause", "Start")
        if not self.session.xray:
            xray = [hint(window, "xray", "X-ray")] * (len(setup.people) < 3)  # the row is full
            return [*self.controls.steering_hints(), *buttons, *rewind, *xray, leave]
        run_on = hint(window, "pause", "Run on")
        return [*buttons, *self.inspector.hints(window), *rewind, run_on if self.inspector.frozen else leave]

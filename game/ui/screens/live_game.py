"""A game as it runs in the window: each tick goes from the controls to the view and the speakers."""

from dataclasses import replace
from math import prod
from time import perf_counter
from typing import Final

from components import Command, Stage
from game.levels.assets import assets_for
from game.play.clock import TickClock
from game.ui import garbage
from game.ui.draw import GameView
from game.ui.screens.controls import Controls
from game.ui.screens.inspector import Inspector
from game.ui.screens.run import GameRun
from game.ui.window import GameWindow

_LARGE_AREA: Final = 5000
"""Tiles. A full collection of a larger maze would take most of a frame."""
_SLOW_TICK: Final = 1.35
"""Times the usual. The frame of such a tick is hurried."""


class LiveGame:
    def __init__(self, window: GameWindow, run: GameRun) -> None:
        self._window, self.run, self.session = window, run, run.session
        setup = run.setup
        self.controls = Controls(window, setup.options.players, setup.people)
        self.clock, self.view = TickClock(), GameView(window.look)
        self.view.themes = self.session.simulation.registry.themes
        self.view.title = setup.title + " · practice" * setup.practice
        self.view.governor = window.governor
        self.view.own_seat = setup.people[0] if len(setup.people) == 1 else None
        self.view.seed = None if setup.voyage_stage else setup.seed
        self.view.best = None if run.is_trial else run.best
        self.inspector = Inspector(self.session, self.view)
        self._level: object = None
        self._recording, self._usual_tick = True, 0.001
        self.follow_level()
        self._show_ranking()
        self.view.show(self.session.picture)

    @property
    def over(self) -> bool:
        return self.session.picture.stage is Stage.OVER

    @property
    def is_choosing(self) -> bool:
        """The mode offers a choice, such as an upgrade."""
        banner = self.session.picture.banner
        return banner is not None and banner.chosen is not None

    def pass_time(self, seconds: float, backwards: bool) -> None:
        """Raises `GameError` if a mod or the level fails, as `advance` does."""
        speed, view = self._window.settings.speed / 100, self.view
        self.run.slowed |= speed < 1
        view.speed = speed * self.inspector.speed * (2 if backwards else 1)
        if ticks := self.clock.advance(seconds, view.speed * view.time_scale):
            began = perf_counter()
            self.advance(ticks, backwards)
            each = (perf_counter() - began) / ticks
            view.hurried = each > _SLOW_TICK * self._usual_tick
            self._usual_tick *= 1.03 if each > self._usual_tick else 0.97  # this settles at the median

    def advance(self, ticks: int, backwards: bool = False) -> None:
        for _ in range(ticks):
            commands, pressed = self.controls.commands(self.session.picture), self.controls.take_presses()
            if backwards:
                self.view.show(self.run.rewind())
                self._window.audio.hush()
            elif not self.over:
                self._step(commands, pressed)
        self.inspector.show()

    def draw(self) -> None:
        self.view.draw(1 if self.inspector.frozen or self.over else self.clock.blend)

    def switch_xray(self, on: bool) -> None:
        self.inspector.switch(on)
        self._show_ranking()

    def examine(self, action: str) -> None:
        """Answer one of the X-ray's keys. A step raises `GameError` if a mod or the level fails."""
        if action == "slow":
            self.inspector.toggle_slow()
        elif action == "step":
            self.inspector.frozen = True
            self.advance(1)
            self._window.audio.hush()
        elif action == "finder":
            self._window.toast(f"Finder: {self.session.switch_finder()}")
            self.inspector.show()

    def follow_level(self) -> None:
        """Each level of a pack may have its own files and its own mode, and so its own buttons."""
        simulation = self.session.simulation
        registry, res = simulation.registry, simulation.res
        self._level = res.level, res.mode
        self.view.assets = self._window.audio.assets = assets_for(
            simulation.levels[res.level], registry.asset
        )
        self.controls.use_buttons({name: registry.buttons[name] for name in simulation.buttons})

    def _step(self, commands: list[Command], pressed: list[tuple[int, str]]) -> None:
        session, window = self.session, self._window
        if session.picture.step == 0:
            window.audio.hear(session.picture)
        was_choosing = self.is_choosing
        picture = self.run.step(commands, pressed)
        if self.is_choosing and not was_choosing:
            window.router.protect(lambda source: self.is_choosing and self.controls.is_button(source))
        if self._level != (session.simulation.res.level, session.simulation.res.mode):
            self.follow_level()
        if picture.stage is not Stage.PLAYING and prod(picture.board.size) > _LARGE_AREA:
            garbage.spare_the_maze()
        if pace := self.run.earnings.pace():
            picture = replace(picture, gauges=(*picture.gauges[:1], pace, *picture.gauges[1:]))
        self.view.show(picture)
        window.audio.hear(session.picture)
        self.inspector.note_tick()
        if self._recording and session.recording_stopped:
            self._recording = False
            window.toast(session.recording_stopped, warning=True)

    def _show_ranking(self) -> None:
        if self.run.unranked and not self.run.is_trial:
            self.view.best = None
            self.view.unranked = self.run.unranked

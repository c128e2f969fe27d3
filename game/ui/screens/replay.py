"""Watching a replay."""

from collections.abc import Sequence
from typing import Final

from arcade import key

from components import Stage
from game.play.clock import TickClock
from game.replay import Replay
from game.ui.draw import GameView
from game.ui.screen import Screen
from game.ui.screens.controls import hint
from game.ui.screens.export import ask_for_gif, save_copy
from game.ui.screens.timeline import Timeline
from game.ui.widgets import NOWHERE, Box, Button, Canvas, Choice, Hint, Menu
from game.ui.widgets.hints import BACK, MOVE
from game.ui.window import GameWindow

_SPEEDS: Final = {
    speed: f"Speed {name}" for speed, name in zip((0.25, 0.5, 1, 2, 4, 8), "¼½1248", strict=True)
}
_STRIP: Final = 96
_WIDTHS: Final = (104, 104, 594, 150, 100, 100)


class ReplayScreen(Screen):
    own_music = True
    backdrop = False

    def __init__(self, window: GameWindow, replay: Replay) -> None:
        super().__init__(window)
        self.replay, self.clock, self.playing = replay, TickClock(), True
        self.view = GameView(window.look, window.registry.asset)
        self.view.title, self.view.seed = replay.title, replay.seed
        self.view.themes = window.registry.themes
        self.view.show(replay[0])
        self.timeline = Timeline(len(replay), self._seek, self._toggle)
        self._pause = Button(NOWHERE, "Pause", self._toggle)
        self._speed = Choice[float](NOWHERE, "", _SPEEDS, 1, lambda _: None)
        gif = Button(NOWHERE, "GIF", self._gif)
        save = Button(NOWHERE, "Save", lambda: save_copy(self, replay))
        self.menu = Menu(
            [self.back_button(), self._pause, self.timeline, self._speed, gif, save], self.timeline
        )

    @property
    def at_end(self) -> bool:
        return self.timeline.value == len(self.replay) - 1

    def layout(self) -> None:
        self.view.fit(self.above(_STRIP))
        x, y = 39.0, self.window.page_canvas.area.bottom - _STRIP + 6
        for widget, width in zip(self.menu.widgets, _WIDTHS, strict=True):
            widget.box = Box(x, y, width, 40)
            x += width + 10

    def _seek(self, step: int) -> None:
        self.window.audio.hush()
        self.view.show(self.replay[step])

    def _toggle(self) -> None:
        if self.at_end:
            self.timeline.move_to(0)
        self.playing = not self.playing
        self.window.audio.hush()

    def _gif(self) -> None:
        ask_for_gif(self, self.replay, self.timeline.value)

    def _step(self, steps: int) -> None:
        self.playing = False
        self.timeline.move_to(self.timeline.value + steps)

    def _faster(self, notches: int) -> None:
        speeds = list(_SPEEDS)
        self._speed.value = speeds[max(0, min(speeds.index(self._speed.value) + notches, len(speeds) - 1))]

    def update(self, seconds: float) -> None:
        audio, speed = self.window.audio, self._speed.value
        waiting = self.dialog or self.window.hidden
        if waiting or speed > 2:
            audio.hush()
        if waiting or not self.playing:
            return
        self.view.speed = speed
        first = self.timeline.value + 1
        steps = range(first, min(first + self.clock.advance(seconds, speed), len(self.replay)))
        if first == 1 and steps and speed <= 2:
            audio.hear(self.replay[0])
        for step in steps:
            self.view.show(picture := self.replay[step])
            self.timeline.value = step
            if speed <= 2:
                audio.hear(picture)
        self.playing = not self.at_end
        if self.at_end and self.view.board.picture.stage != Stage.OVER:
            audio.hush()

    def dispose(self) -> None:
        self.window.audio.hush()

    def key(self, symbol: int, modifiers: int) -> bool:
        action = self.window.key_actions.get(symbol)
        if symbol == key.SPACE or action == "pause":
            self._toggle()
        elif symbol in (key.COMMA, key.PERIOD) or action == "step":
            self._step(-1 if symbol == key.COMMA else 1)
        elif symbol in (key.MINUS, key.NUM_SUBTRACT, key.EQUAL, key.PLUS, key.NUM_ADD):
            self._faster(-1 if symbol in (key.MINUS, key.NUM_SUBTRACT) else 1)
        elif symbol in (key.HOME, key.END):
            self.timeline.move_to(0 if symbol == key.HOME else len(self.replay))
        elif symbol == key.G:
            self._gif()
        else:
            return False
        return True

    def button(self, pad: int, name: str) -> bool:
        if name == "start":
            self._toggle()
        elif name in ("leftshoulder", "rightshoulder"):
            self._faster(-1 if name == "leftshoulder" else 1)
        elif name == "x":
            self._step(1)
        elif name == "y":
            self._gif()
        else:
            return False
        return True

    def draw_behind(self) -> None:
        self.view.draw(self.clock.blend if self.playing else 1)

    def paint(self, canvas: Canvas) -> None:
        self._pause.label = "Pause" if self.playing else "Again" if self.at_end else "Play"

    def hints(self) -> Sequence[Hint]:
        return (
            Hint("Space", "Pause" if self.playing else "Play", "Start"),
            Hint("◄ ►", "Seek" if self.menu.focus is self.timeline else "Change", "◄ ►"),
            MOVE._replace(button="▲ ▼"),
            Hint("- +", "Speed", "LB RB"),
            hint(self.window, "step", "Step"),
            Hint("G", "GIF", "Y"),
            BACK,
        )

"""Watching a replay."""

from collections.abc import Sequence
from time import perf_counter
from typing import Final

from arcade import key

from components import Stage
from game.picture import Picture
from game.play.clock import TickClock
from game.replay import Replay
from game.replay.assets import ReplayAssets
from game.replay.marks import Marks
from game.ui.draw import GameView, palette
from game.ui.screen import Screen
from game.ui.screens.controls import hint
from game.ui.screens.export import ask_for_gif, save_copy
from game.ui.screens.replay_xray import ReplayXray
from game.ui.screens.timeline import Timeline
from game.ui.widgets import NOWHERE, PAGE, Box, Button, Canvas, Hint, Menu, Picker
from game.ui.widgets.hints import BACK
from game.ui.window import GameWindow

_SPEEDS: Final = {
    speed: f"Speed {name}" for speed, name in zip((0.25, 0.5, 1, 2, 4, 8), "¼½1248", strict=True)
}
_STRIP: Final = 134
_MARGIN, _GAP = 24, 8
_SCAN_TIME: Final = 0.002
"""Seconds in a frame, until all the marks are found."""


class ReplayScreen(Screen):
    own_music = True
    backdrop = False

    def __init__(self, window: GameWindow, replay: Replay) -> None:
        super().__init__(window)
        self.replay, self.clock, self.playing = replay, TickClock(), True
        self.view = GameView(window.look.for_players(replay.header.options.players))
        self.assets = ReplayAssets(replay, window.registry)
        self.view.title, self.view.seed = replay.title, replay.seed
        self.view.themes = window.registry.themes
        self._show(replay[0])
        self.marks, self._scanned = Marks(replay), False
        self.xray = ReplayXray(replay, window.registry, self.marks, self.view)
        self.timeline = Timeline(len(replay), self._seek, self._toggle)
        self._pause = Button(NOWHERE, "Pause", self._toggle)
        self._speed = Picker[float](NOWHERE, "", _SPEEDS, 1, lambda _: None)
        gif = Button(NOWHERE, "GIF", self._gif)
        save = Button(NOWHERE, "Save", lambda: save_copy(self, replay))
        self._xray_button = Button(NOWHERE, "X-ray", self._toggle_xray)
        self._left = {self.back_button(): 92, self._pause: 84, self._speed: 136}
        self._right = {self._xray_button: 108, gif: 64, save: 72}
        """The controls under each end of the timeline, and their widths."""
        self._note = NOWHERE
        self.menu = Menu([self.timeline, *self._left, *self._right], self.timeline)

    @property
    def at_end(self) -> bool:
        return self.timeline.value == len(self.replay) - 1

    def layout(self) -> None:
        self.view.fit(self.above(_STRIP))
        top = self.window.page_canvas.area.bottom - _STRIP
        line = self.timeline.box = Box(_MARGIN, top + 2, PAGE.width - 2 * _MARGIN, 46)
        self.timeline.set_marks(self.marks.found)
        y, taken = (
            line.bottom + _GAP,
            [sum(row.values()) + _GAP * len(row) for row in (self._left, self._right)],
        )
        self._note = Box(line.x + taken[0], y, line.width - sum(taken), 34)
        for row, x in (self._left, line.x), (self._right, self._note.right + _GAP):
            for widget, width in row.items():
                widget.box = Box(x, y, width, self._note.height)
                x += width + _GAP

    def _show(self, picture: Picture) -> None:
        self.view.assets = self.window.audio.assets = self.assets.of_round(picture.round)
        self.view.show(picture)

    def _seek(self, step: int) -> None:
        self.window.audio.hush()
        self._show(self.replay[step])

    def _toggle(self) -> None:
        if self.at_end:
            self.timeline.move_to(0)
        self.playing = not self.playing
        self.window.audio.hush()

    def _toggle_xray(self) -> None:
        self.xray.on = not self.xray.on

    def _gif(self) -> None:
        ask_for_gif(self, self.replay, self.timeline.value, self.view.assets)

    def _step(self, steps: int) -> None:
        self.playing = False
        self.timeline.move_to(self.timeline.value + steps)

    def _faster(self, notches: int) -> None:
        speeds = list(_SPEEDS)
        self._speed.value = speeds[max(0, min(speeds.index(self._speed.value) + notches, len(speeds) - 1))]

    def update(self, seconds: float) -> None:
        if not self._scanned:
            self._scan()
        self._play(seconds)
        self.xray.update(self.timeline.value)

    def _scan(self) -> None:
        until, count = perf_counter() + _SCAN_TIME, len(self.marks.found)
        self._scanned = all(perf_counter() < until for _ in self.marks.scanning)
        if self._scanned or len(self.marks.found) != count:
            self.timeline.set_marks(self.marks.found)

    def _play(self, seconds: float) -> None:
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
            self._show(picture := self.replay[step])
            self.timeline.value = step
            if speed <= 2:
                audio.hear(picture)
        self.playing = not self.at_end
        if self.at_end and self.view.board.picture.stage != Stage.OVER:
            audio.hush()

    def dispose(self) -> None:
        self.window.audio.hush()
        self.window.audio.assets = self.window.mod_asset
        self.xray.close()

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
        elif symbol in (key.PAGEUP, key.PAGEDOWN):
            self.timeline.go_to_mark(-1 if symbol == key.PAGEUP else 1)
        elif action == "xray":
            self._toggle_xray()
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
        elif name in ("lefttrigger", "righttrigger"):
            self.timeline.go_to_mark(-1 if name == "lefttrigger" else 1)
        elif name == "y":
            self._toggle_xray()
        elif name == "back":
            self._gif()
        else:
            return False
        return True

    def draw_behind(self) -> None:
        self.view.draw(self.clock.blend if self.playing else 1)

    def paint(self, canvas: Canvas) -> None:
        self._pause.label = "Pause" if self.playing else "Again" if self.at_end else "Play"
        self._xray_button.label = "X-ray off" if self.xray.on else "X-ray"
        self.timeline.style = self.window.look
        if note := self.xray.note:
            box = self._note
            canvas.panel(box, palette.PANEL)
            canvas.text(note, box.centre_x, box.centre_y, 15, palette.ACCENT, align="center", width=box.width)

    def hints(self) -> Sequence[Hint]:
        return (
            Hint("Space", "Pause" if self.playing else "Play", "Start"),
            Hint("◄ ►", "Seek" if self.menu.focus is self.timeline else "Change", "◄ ►"),
            Hint("PgUp PgDn", "Marks", "LT RT"),
            Hint("- +", "Speed", "LB RB"),
            hint(self.window, "step", "Step"),
            hint(self.window, "xray", "X-ray"),
            Hint("G", "GIF", "Select"),
            BACK,
        )

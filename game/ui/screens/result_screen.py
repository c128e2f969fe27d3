"""The base of both result screens: timed animations, confetti, statistics and prizes."""

from collections.abc import Callable, Sequence
from math import cos, exp, sin, tau
from random import Random
from typing import Final, NamedTuple

from arcade.types import Color

from components import Look
from game.progress.earnings import Credit
from game.ui.draw import palette
from game.ui.draw.art import lamps, marks
from game.ui.screen import Screen
from game.ui.screens.run import GameRun, Setup
from game.ui.widgets import Box, Canvas
from game.ui.window import GameWindow

_CONFETTI: Final = (
    Look("star", "yellow"), Look("bubble", "cyan"), Look("shell", "pink"), Look("fry", "mint"),
    Look("bubble", "white"), Look("flash", "cream"),
)  # fmt: skip
_RAYS: Final = Color(255, 160, 40, 190)
_PIECES: Final = 54
_CONFETTI_TIME: Final = 3.2
_POP: Final = 0.3
"""Seconds that popping into view takes."""


class Statistic(NamedTuple):
    icon: Look
    label: str
    value: str
    note: str = ""
    is_best: bool = False


class Prize(NamedTuple):
    icon: Look
    kind: str
    name: str
    lamp: str = ""
    """Shown in place of the icon."""


class ResultScreen(Screen):
    """Enter and Escape work from the first frame, so the animations can be skipped."""

    def __init__(self, window: GameWindow, run: GameRun, on_again: Callable[[Setup], object]) -> None:
        super().__init__(window)
        self.run, self.on_again, self.picture = run, on_again, run.session.picture
        self._replay = run.session.replay()
        self.theme = self.picture.theme.removeprefix(":")
        self.is_happy = False
        self.prizes = [Prize(each.icon, "Achievement", each.name) for each in run.earnings.achievements]
        self.sounds: list[tuple[float, str]] = []
        """Each with its time, the earliest first."""
        self.confetti_origin = 640.0, 200.0, 0.0
        """Where on the page the rays and the confetti of a happy result come from, and when."""
        self._age = 0.0
        between = Random(1).uniform
        self._pieces = [
            (tau * (number + between(0, 1)) / _PIECES, between(260, 820), between(0.6, 1))
            for number in range(_PIECES)
        ]
        """Each one's angle, the distance that it is thrown, and its scale."""

    def watch(self) -> None:
        self.window.go("replay", self._replay)

    def why_unranked(self) -> str:
        """Empty if the game counted in full."""
        run = self.run
        if run.credit is Credit.ALL:
            return ""
        return run.unranked or ("Practice" if run.setup.practice else "Slowed" if run.slowed else "Modded")

    def update(self, seconds: float) -> None:
        self._age += min(seconds, 0.1)
        while self.sounds and self.sounds[0][0] <= self._age:
            self.window.audio.play(self.sounds.pop(0)[1])

    def progress(self, start: float, seconds: float) -> float:
        """From 0 to 1, of an animation that begins at `start` and lasts `seconds`."""
        return 1 if self.window.settings.reduce_effects else min(1, max(0, (self._age - start) / seconds))

    def pop(self, start: float) -> float:
        """The scale of something that pops into view at `start`."""
        left = self.progress(start, _POP) - 1
        return 1 + 3.2 * left**3 + 2.2 * left**2

    def draw_behind(self) -> None:
        if not self.is_happy:
            return
        layer, (x, y, start) = self.window.scenery, self.confetti_origin
        size = (1 - (1 - self.progress(start - _POP, 2 * _POP)) ** 3) * (1 + 0.04 * self.window.sway(1.5))
        layer.stretch(Box(x, y, 0, 0).centred(1100 * size, 640 * size), _RAYS, marks.rays, 384)
        if 0 < (done := self.progress(start, _CONFETTI_TIME)) < 1:
            thrown, tint = 1 - exp(-11 * done), palette.faded(palette.WHITE, min(1, 3 - 3 * done))
            for number, (angle, far, scale) in enumerate(self._pieces):
                right, down = far * thrown * cos(angle), 0.6 * far * thrown * sin(angle) + 170 * done**2
                look, tilt = _CONFETTI[number % len(_CONFETTI)], 0.6 * sin(9 * done + number)
                layer.look(look, x + right, y + down, 44, tint, scale, tilt)
        layer.draw()

    def caught_by(self) -> list[Statistic]:
        caught = self.run.stats.caught_by
        return [Statistic(caught[1], "Caught by", caught[0])] if caught and self.run.stats.deaths else []

    def paint_statistics(
        self, canvas: Canvas, statistics: Sequence[Statistic], row: Box, start: float
    ) -> None:
        row = row.centred(min(row.width, 170 * len(statistics)), row.height)
        for number, (statistic, box) in enumerate(
            zip(statistics, row.columns(len(statistics), 10), strict=True)
        ):
            canvas.panel(
                box,
                palette.PANEL,
                palette.ACCENT if statistic.is_best else palette.BORDER,
                radius=14,
                line=1,
                glow=14 * statistic.is_best,
            )
            x, room = box.centre_x, box.width - 10
            self.window.sprites.look(statistic.icon, x, box.y + 2, 52, scale=self.pop(start + 0.09 * number))
            canvas.text(
                statistic.label,
                x,
                box.y + 42,
                12,
                palette.HIGHLIGHT,
                face="display",
                align="center",
                width=room,
            )
            size = min(28, 28 * (room - 12) / max(1, canvas.width_of(statistic.value, 28, "display")))
            y = box.y + (69 if statistic.note else 77)
            canvas.text(statistic.value, x, y, max(14, size), face="display", align="center", width=room)
            colour = palette.ACCENT if statistic.is_best else palette.DIM
            canvas.text(statistic.note, x, box.y + 96, 14, colour, align="center", width=room)

    def paint_prizes(self, canvas: Canvas, row: Box, start: float) -> None:
        """If there are more than fit, they are shown a page at a time."""
        room = int(row.width // 230)
        first = int(max(0, self._age - start) // 3) * room % max(1, -(-len(self.prizes) // room) * room)
        prizes = self.prizes[first : first + room]
        if not prizes or not self.progress(start, _POP):
            return
        boxes = row.centred(min(row.width, 290 * len(prizes)), row.height).columns(len(prizes), 10)
        for prize, box in zip(prizes, boxes, strict=True):
            canvas.panel(box, palette.BACKGROUND, palette.ACCENT, radius=14, glow=16)
            x, y, scale = box.x + 34, box.centre_y, self.pop(start)
            if prize.lamp:
                self.window.sprites.picture(lamps.picture, prize.lamp, x, y, 46, palette.WHITE)
            else:
                self.window.sprites.look(prize.icon, x, y, 42, scale=scale)
            canvas.text(prize.kind, box.x + 64, y - 11, 11, palette.HIGHLIGHT, face="display")
            canvas.text(prize.name, box.x + 64, y + 9, 17, palette.ACCENT, face="bold", width=box.width - 72)


def compare_with_best(value: int, best: int, shown: str, *, lower_wins: bool = False) -> tuple[str, bool]:
    """A statistic's note, and whether it is a new best. `shown` is `best` as text; 0 means no best yet."""
    if not best:
        return "", False
    is_best = value < best if lower_wins else value > best
    return "New best!" if is_best else f"Best {shown}", is_best

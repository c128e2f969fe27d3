"""What both screens of results have: things that arrive one by one, confetti, and a row of figures."""

from collections.abc import Callable, Sequence
from math import sin
from random import Random
from typing import Final, NamedTuple

from components import Look
from game.progress.earnings import Credit
from game.ui.draw import palette
from game.ui.draw.art import lamps
from game.ui.screen import Screen
from game.ui.screens.run import GameRun, Setup
from game.ui.widgets import Box, Canvas
from game.ui.window import GameWindow

_CONFETTI: Final = (
    Look("star", "yellow"), Look("bubble", "cyan"), Look("shell", "pink"), Look("fry", "mint"),
    Look("bubble", "white"), Look("flash", "cream"),
)  # fmt: skip
_PIECES: Final = 54
_POP: Final = 0.3
"""Seconds that something takes to arrive."""


class Fact(NamedTuple):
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
    """Enter and Escape work from the first frame, so nobody has to wait for the show."""

    def __init__(self, window: GameWindow, run: GameRun, on_again: Callable[[Setup], object]) -> None:
        super().__init__(window)
        self.run, self.on_again, self.picture = run, on_again, run.session.picture
        self._replay = run.session.replay()
        self.theme = self.picture.theme.removeprefix(":")
        self.is_happy = False
        self.prizes = [Prize(each.icon, "Achievement", each.name) for each in run.earnings.achievements]
        self.sounds: list[tuple[float, str]] = []
        """Each with its time, the earliest first."""
        self._age = 0.0
        between = Random(1).uniform
        self._pieces = [
            (abs(number % 2 - between(0, 0.5) ** 2), between(0, 1.4), between(0.6, 1))
            for number in range(_PIECES)
        ]
        """Each one's share of the way across, its delay and its speed. They keep clear of the middle."""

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

    def share(self, start: float, seconds: float) -> float:
        """From 0 to 1, of something that begins then and takes that long."""
        return 1 if self.window.settings.reduce_effects else min(1, max(0, (self._age - start) / seconds))

    def pop(self, start: float) -> float:
        """The scale of something that springs up then."""
        left = self.share(start, _POP) - 1
        return 1 + 3.2 * left**3 + 2.2 * left**2

    def draw_behind(self) -> None:
        if not self.is_happy or self.window.settings.reduce_effects:
            return
        layer, area = self.window.scenery, self.window.page_canvas.area
        for number, (across, delay, speed) in enumerate(self._pieces):
            age = self._age - delay
            rise = speed * 620 * max(0, age) ** 0.8
            if 0 < rise < area.height + 60:
                x = area.x + across * area.width + 18 * sin(2 * age + number)
                look, angle = _CONFETTI[number // 2 % len(_CONFETTI)], 0.5 * sin(3 * age + number)
                layer.look(look, x, area.bottom + 30 - rise, 38, scale=speed, angle=angle)
        layer.draw()

    def caught_by(self) -> list[Fact]:
        caught = self.run.stats.caught_by
        return [Fact(caught[1], "Caught by", caught[0])] if caught and self.run.stats.deaths else []

    def paint_facts(self, canvas: Canvas, facts: Sequence[Fact], row: Box, start: float) -> None:
        row = row.centred(min(row.width, 170 * len(facts)), row.height)
        for number, (fact, box) in enumerate(zip(facts, row.columns(len(facts), 10), strict=True)):
            canvas.panel(
                box,
                palette.PANEL,
                palette.ACCENT if fact.is_best else palette.BORDER,
                radius=14,
                line=1,
                glow=14 * fact.is_best,
            )
            x, room = box.centre_x, box.width - 10
            self.window.sprites.look(fact.icon, x, box.y + 2, 52, scale=self.pop(start + 0.09 * number))
            canvas.text(
                fact.label, x, box.y + 42, 12, palette.HIGHLIGHT, face="display", align="center", width=room
            )
            size = min(28, 28 * (room - 12) / max(1, canvas.width_of(fact.value, 28, "display")))
            y = box.y + (69 if fact.note else 77)
            canvas.text(fact.value, x, y, max(14, size), face="display", align="center", width=room)
            colour = palette.ACCENT if fact.is_best else palette.DIM
            canvas.text(fact.note, x, box.y + 96, 14, colour, align="center", width=room)

    def paint_prizes(self, canvas: Canvas, row: Box, start: float) -> None:
        """If there are more than fit, they take turns."""
        room = int(row.width // 230)
        first = int(max(0, self._age - start) // 3) * room % max(1, -(-len(self.prizes) // room) * room)
        prizes = self.prizes[first : first + room]
        if not prizes or not self.share(start, _POP):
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


def against(value: int, best: int, shown: str, *, lower_wins: bool = False) -> tuple[str, bool]:
    """A fact's note, and whether it is a new best. `shown` is `best` in words; 0 means that there is none."""
    if not best:
        return "", False
    is_best = value < best if lower_wins else value > best
    return "New best!" if is_best else f"Best {shown}", is_best

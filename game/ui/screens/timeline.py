"""The line that shows where a replay has got to, with its deaths, chains and rounds, and seeks."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Final

import arcade

from components import TICKS_PER_SECOND, Look
from game.replay.marks import TimelineMark
from game.ui.draw import Style, palette, texture
from game.ui.draw.art import marks as art
from game.ui.draw.art.looks import texture_of
from game.ui.screens.wording import duration
from game.ui.widgets import NOWHERE, Action, Box, Canvas, NumberSlider
from game.ui.widgets.menu import HORIZONTAL

JUMP: Final = 5 * TICKS_PER_SECOND
LEAD_IN: Final = 2 * TICKS_PER_SECOND
"""Going to a mark starts this long before it."""
_MARK_WIDTH: Final = 24
_FISH: Final = 30


class Timeline(NumberSlider):
    def __init__(self, steps: int, on_seek: Callable[[int], object], on_accept: Callable[[], object]) -> None:
        super().__init__(NOWHERE, "", range(steps), 0, on_seek)
        self._on_accept = on_accept
        self.style = Style()
        self._marks: Sequence[TimelineMark] = ()
        self._labelled: list[TimelineMark] = []
        self._ticks: list[TimelineMark] = []

    @property
    def track(self) -> Box:
        return Box(self.box.x + 84, self.box.bottom - 17, self.box.width - 168, 4)

    def set_marks(self, marks: Sequence[TimelineMark]) -> None:
        """Where there is no room to label all, deaths come first, and then the longest chains."""
        self._marks, self._labelled = marks, []
        self._ticks = list({(self._x(mark.step) // 3, mark.kind): mark for mark in marks}.values())
        taken: set[int] = set()
        for mark in sorted(marks, key=lambda mark: (mark.kind != "death", -mark.number)):
            if mark.kind != "round" and (x := round(self._x(mark.step))) not in taken:
                self._labelled.append(mark)
                taken.update(range(x - _MARK_WIDTH, x + _MARK_WIDTH))

    def go_to_mark(self, way: int) -> None:
        """The next for 1, the one before for -1. Going back skips a mark that was only just gone to."""
        starts = [max(0, mark.step - LEAD_IN) for mark in self._marks]
        if way > 0:
            self.move_to(min((start for start in starts if start > self.value), default=self.value))
        else:
            self.move_to(max((start for start in starts if start < self.value - LEAD_IN // 2), default=0))

    def paint(self, canvas: Canvas, focused: bool) -> None:
        box, track, here = self.box, self.track, self._x(self.value)
        edge = palette.HIGHLIGHT if focused else palette.BORDER
        canvas.panel(box, palette.PANEL, edge, radius=box.height / 2, line=1, glow=10 * focused)
        canvas.panel(track, palette.BORDER)
        canvas.panel(track._replace(width=here - track.x), palette.HIGHLIGHT, palette.HIGHLIGHT, glow=8)
        for step, x, colour in (
            (self.value, box.x + 40, palette.TEXT),
            (self.values[-1], box.right - 40, palette.DIM),
        ):
            canvas.text(duration(step), x, box.centre_y, 16, colour, face="display", align="center")
        colours = {"death": palette.WARNING, "chain": palette.ACCENT, "round": palette.DIM}
        for mark in self._ticks:
            canvas.panel(Box(self._x(mark.step) - 1, track.y - 4, 2, 12), colours[mark.kind], radius=1)
        for mark in self._labelled:
            x, y = self._x(mark.step), box.y + 15
            if mark.kind == "death":
                cross = _cross(round(15 * canvas.scale))
                canvas.image(cross, Box(x, y, 0, 0).centred(15, 15), palette.WARNING)
            else:
                canvas.text(f"x{mark.number}", x, y, 13, palette.ACCENT, face="display", align="center")
        fish = texture(Look("player", "yellow"), round(_FISH * canvas.scale), self.style)
        canvas.image(fish, Box(here, track.centre_y - 2, 0, 0).centred(_FISH, _FISH))

    def click(self, x: float, y: float) -> None:
        super().click(x, y)
        if mark := self._mark_at(x, y):
            self.move_to(mark.step - LEAD_IN)

    def _starts_drag(self, x: float, y: float) -> bool:
        return self._mark_at(x, y) is None

    def _mark_at(self, x: float, y: float) -> TimelineMark | None:
        near = (mark for mark in self._labelled if abs(self._x(mark.step) - x) < _MARK_WIDTH / 2)
        return next(near, None) if y < self.track.y - 6 else None

    def act(self, action: Action) -> bool:
        if action == "accept":
            self._on_accept()
        elif action in HORIZONTAL:
            self.move_to(self.value + HORIZONTAL[action] * JUMP)
        return action == "accept" or action in HORIZONTAL

    def scroll(self, rows: int) -> None:
        self.move_to(self.value + rows * TICKS_PER_SECOND)

    def _x(self, step: int) -> float:
        track = self.track
        return track.x + track.width * step / max(1, self.values[-1])


@cache
def _cross(pixels: int) -> arcade.Texture:
    return texture_of(art.cross(max(4, pixels)))

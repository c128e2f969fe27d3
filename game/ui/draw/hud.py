"""The score and the rest, in columns beside the board or in bars above and below it."""

from collections.abc import Callable
from itertools import chain
from math import ceil
from string import digits
from typing import Final, NamedTuple

from arcade.types import Color

from components import FLEE_WARNING, GHOST_SHAPES, TICKS_PER_SECOND, Look
from game.ui.draw import palette
from game.ui.draw.art import looks
from game.ui.draw.fonts import BODY_FILE, BOLD_FILE
from game.ui.draw.layout import Layout
from game.ui.draw.lettering import CENTRE, LEFT, RIGHT, Lettering, width_of, wrapped
from game.ui.draw.painter import Box, Painter
from game.ui.draw.palette import ACCENT, DIM, TEXT, faded
from game.ui.draw.style import Style

_PAD: Final = 16
_CAST_ROW: Final = 41
_MOST_LIVES: Final = 5
_ENDLESS: Final = 3600 * TICKS_PER_SECOND


class Readings(NamedTuple):
    """All that the HUD shows."""

    title: str
    seed: int | None
    score: int
    best: int | None
    round: int
    lives: int
    hero: Look
    dots_left: int
    dots_total: int
    flee_left: int
    flee_total: int
    lines: tuple[str, ...]
    ghosts: tuple[tuple[Look, int], ...]
    """Each kind, and how many there are."""


class Hud:
    """For one layout and one edition of the painter's sheet."""

    def __init__(
        self, painter: Painter, lettering: Lettering, layout: Layout, style: Style, assets: looks.Assets
    ) -> None:
        self._painter, self._write = painter, lettering.write
        self._layout, self._unit, self._style, self._assets = layout, layout.unit, style, assets
        self._baking = chain(
            *(lettering.prepare(digits, size * layout.unit, BOLD_FILE) for size in (36, 28, 24)),
            lettering.prepare(f"{digits}s", 15 * layout.unit, BOLD_FILE),
        )

    def paint(self, now: Readings) -> None:
        self._now, self._wall = now, palette.wall_colour(now.round, self._style)
        next(self._baking, None)
        if self._layout.columns:
            self._columns(*self._layout.columns)
        elif self._layout.bars:
            top, bottom = self._layout.bars
            state = now.score, now.best, now.round, now.dots_left, now.dots_total, now.flee_left
            self._painter.keep("top", state, lambda: self._top_bar(top))
            state_below = now.lives, now.hero, now.title, now.seed, now.lines
            self._painter.keep("bottom", state_below, lambda: self._bottom_bar(bottom))

    def _columns(self, left: Box, right: Box) -> None:
        """Stacks of cards. The X-ray's panel takes the place of the right one."""
        now = self._now
        y = self._card(left, left.top, 84 if now.best is None else 142, self._scores, (now.score, now.best))
        y = self._card(left, y, 84, self._lives, (now.lives, now.hero))
        y = self._card(left, y, 64, self._power, (now.flee_left, now.flee_total))
        progress = now.round, now.dots_left, now.dots_total
        if self._layout.panel:
            y = self._card(left, y, 142, self._progress, progress)
        else:
            below = self._card(right, right.top, 142, self._progress, progress)
            if now.ghosts:
                self._card(right, below, 44 + _CAST_ROW * len(now.ghosts), self._cast, now.ghosts)
        self._painter.keep("foot", (y, now.lines, now.title, now.seed), lambda: self._foot(left, y))

    def _card(
        self, column: Box, top: float, height: float, fill: Callable[[Box], None], state: object
    ) -> float:
        """`fill` paints its contents whenever `state` changes. Returns where the next card starts."""
        painter, unit = self._painter, self._unit
        box = Box(column.left, top, column.width, height * unit)
        painter.keep(("card", fill.__name__), box, lambda: card(painter, box, unit))
        painter.keep(fill.__name__, (box, state), lambda: fill(box.grown(-_PAD * unit)))
        return top + (height + 10) * unit

    def _foot(self, column: Box, top: float) -> None:
        unit = self._unit
        floor, x, room = column.bottom - 52 * unit, column.left + 4 * unit, column.width - 8 * unit
        self._lines(column, top, floor)
        self._write(self._now.title, x, floor + 26 * unit, 18 * unit, TEXT, BOLD_FILE, LEFT, room)
        self._write(self._seed(), x, floor + 47 * unit, 15 * unit, DIM, BODY_FILE, LEFT, room)

    def _scores(self, box: Box) -> None:
        now, unit = self._now, self._unit
        self._label("SCORE", box.left, box.top + 10 * unit)
        self._number(now.score, box.left, box.top + 48 * unit, 36, TEXT, box.width)
        self._best(box.left, box.top + 80 * unit, 24, box.width)

    def _best(self, x: float, y: float, size: float, room: float) -> None:
        best, score = self._now.best, self._now.score
        if best is not None:
            self._label("BEST", x, y)
            self._number(
                max(best, score), x, y + (size + 2) * self._unit, size, ACCENT if score > best else DIM, room
            )

    def _lives(self, box: Box) -> None:
        self._label("LIVES", box.left, box.top + 10 * self._unit)
        self._heroes(box.left, box.bottom - 14 * self._unit, box.width)

    def _progress(self, box: Box) -> None:
        now, unit = self._now, self._unit
        self._label("ROUND", box.left, box.top + 10 * unit)
        self._number(
            now.round, box.left, box.top + 48 * unit, 36, palette.mix(self._wall, TEXT, 0.3), box.width
        )
        self._dots(Box(box.left, box.top + 76 * unit, box.width, 30 * unit))

    def _power(self, box: Box) -> None:
        self._flee(box._replace(height=30 * self._unit))

    def _cast(self, box: Box) -> None:
        unit = self._unit
        self._label("GHOSTS", box.left, box.top + 10 * unit)
        for n, (look, count) in enumerate(self._now.ghosts):
            y = box.top + (42 + n * _CAST_ROW) * unit
            patch = self._painter.patch(looks.image, look, round(32 * unit), self._style, self._assets)
            self._painter.stamp(patch, box.left + 16 * unit, y)
            name = look.shape.capitalize() if look.shape in GHOST_SHAPES and not look.image else "Ghost"
            name += f" \u00d7 {count}" if count > 1 else ""
            colour = palette.mix(palette.colour(look.colour, self._style), TEXT, 0.25)
            self._write(
                name,
                box.left + 44 * unit,
                y + 5 * unit,
                15 * unit,
                colour,
                BOLD_FILE,
                LEFT,
                box.width - 40 * unit,
            )

    def _lines(self, column: Box, top: float, floor: float) -> None:
        unit = self._unit
        pad, size, leading = _PAD * unit, 15 * unit, 21 * unit
        room = column.width - 2 * pad
        lines = [line for text in self._now.lines[:20] for line in wrapped(text, size, room)]
        lines = lines[: max(0, int((floor - top - pad) / leading))]
        if lines:
            card(self._painter, Box(column.left, top, column.width, len(lines) * leading + pad), unit)
        for n, line in enumerate(lines):
            self._write(
                line, column.left + pad, top + 24 * unit + n * leading, size, TEXT, BODY_FILE, LEFT, room
            )

    def _top_bar(self, top: Box) -> None:
        now, unit = self._now, self._unit
        slot, label, value = top.width / 100, top.top + 22 * unit, top.top + 52 * unit
        numbers = (
            ("SCORE", now.score, TEXT, 0, 22),
            ("ROUND", now.round, palette.mix(self._wall, TEXT, 0.3), 47, 10),
        )
        for name, number, colour, start, slots in numbers:
            self._label(name, top.left + start * slot, label)
            self._number(number, top.left + start * slot, value, 28, colour, slots * slot)
        self._best(top.left + 24 * slot, label, 28, 21 * slot)
        self._dots(Box(top.left + 59 * slot, label - 10 * unit, 22 * slot, 34 * unit))
        self._flee(Box(top.left + 84 * slot, label - 10 * unit, 16 * slot, 34 * unit))

    def _bottom_bar(self, bottom: Box) -> None:
        """Mods' lines go between the lives and the title, or over the board's foot if they need more room."""
        now, unit = self._now, self._unit
        self._heroes(bottom.left, bottom.top + 17 * unit, 170 * unit)
        caption = "  ·  ".join(filter(None, (now.title[:32], self._seed())))
        y, room = bottom.top + 23 * unit, bottom.width - 180 * unit
        self._write(caption, bottom.right, y, 15 * unit, DIM, BODY_FILE, RIGHT, room)
        if now.lines:
            text, size = "  ·  ".join(now.lines)[:200], 15 * unit
            spare = room - width_of(caption, size) - 24 * unit
            if width_of(text, size) <= spare:
                self._write(text, bottom.left + 180 * unit, y, size, TEXT)
            else:
                wide = min(width_of(text, size), bottom.width - 24 * unit)
                middle = bottom.left + bottom.width / 2
                plate = Box(
                    middle - wide / 2 - 12 * unit, bottom.top - 26 * unit, wide + 24 * unit, 26 * unit
                )
                self._painter.rounded(plate, 13 * unit, faded(palette.PANEL, 0.9))
                self._write(text, middle, plate.top + 18 * unit, size, TEXT, BODY_FILE, CENTRE, wide)

    def _seed(self) -> str:
        return "" if self._now.seed is None else f"Seed {self._now.seed}"

    def _label(self, text: str, x: float, y: float) -> None:
        self._write(text, x, y, 13 * self._unit, DIM, BOLD_FILE)

    def _number(self, number: int, x: float, y: float, size: float, colour: Color, room: float) -> None:
        """A long number is set smaller rather than cut short."""
        text, size = str(number), size * self._unit
        size = min(size, room / max(1, width_of("0", 100, BOLD_FILE) / 96 * len(text)))
        self._write(text, x, y, size, colour, BOLD_FILE)

    def _heroes(self, left: float, y: float, room: float) -> None:
        now, size = self._now, round(30 * self._unit)
        patch = self._painter.patch(looks.image, now.hero, size, self._style, self._assets)
        many = now.lives > min(_MOST_LIVES, room // (size * 1.1))
        for n in range(1 if many else now.lives):
            self._painter.stamp(patch, left + size * (0.5 + 1.1 * n), y)
        if many:
            self._write(
                f"\u00d7 {now.lives}", left + 1.3 * size, y + 0.26 * size, 0.66 * size, TEXT, BOLD_FILE
            )

    def _dots(self, box: Box) -> None:
        now = self._now
        eaten = 1 - now.dots_left / now.dots_total if now.dots_total else 0
        self._gauge(
            box,
            "DOTS LEFT" if box.width > 130 * self._unit else "DOTS",
            str(now.dots_left),
            eaten,
            self._wall,
        )

    def _flee(self, box: Box) -> None:
        left = self._now.flee_left
        seconds = "" if not left else "\u221e" if left > _ENDLESS else f"{-(-left // TICKS_PER_SECOND)} s"
        colour = palette.WARNING if left <= FLEE_WARNING else palette.HIGHLIGHT
        self._gauge(box, "POWER", seconds, left / max(1, self._now.flee_total), colour)

    def _gauge(self, box: Box, name: str, value: str, share: float, colour: Color) -> None:
        unit = self._unit
        self._label(name, box.left, box.top + 10 * unit)
        self._write(value, box.right, box.top + 10 * unit, 15 * unit, TEXT, BOLD_FILE, RIGHT)
        track = Box(box.left, box.bottom - 9 * unit, box.width, 9 * unit)
        state = track, ceil(share * track.width), colour
        self._painter.keep(name, state, lambda: bar(self._painter, track, state[1] / track.width, colour))


def card(painter: Painter, box: Box, unit: float) -> None:
    painter.rounded(box, 12 * unit, palette.PANEL)


def bar(painter: Painter, box: Box, share: float, colour: Color) -> None:
    painter.rounded(box, box.height, palette.RAISED)
    if share > 0:
        painter.rounded(box._replace(width=max(box.height, box.width * min(1, share))), box.height, colour)

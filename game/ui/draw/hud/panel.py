"""Sets the readings out on the open water: in columns beside the board, or in a bar above it."""

from collections.abc import Iterator, Sequence
from functools import partial
from string import ascii_uppercase, digits
from typing import Final, NamedTuple

from arcade.types import Color

from components import Look
from game.picture import Figure
from game.ui.draw import palette
from game.ui.draw.art import marks
from game.ui.draw.figures import looks_of
from game.ui.draw.hud.layout import ScreenLayout
from game.ui.draw.hud.readings import DOTS_LEFT, Reading, Readings
from game.ui.draw.painter import Bounds, Painter
from game.ui.draw.palette import DIM, TEXT, faded
from game.ui.draw.sprites import Sprites
from game.ui.draw.text.lettering import CENTRE, LEFT, RIGHT, Lettering
from game.ui.draw.text.typeset import width_of, wrapped

_LABEL: Final = 14
_LABEL_COLOUR: Final = Color(196, 232, 246)
_TRACK: Final = Color(40, 62, 84, 170)
_MOST_ICONS: Final = 5
_GHOST_ROW: Final = 32
_BAR_SIZE: Final = 28
_GLINT: Final = 32
_ICON, _GHOST_ICON = 32, 28
_NUMERALS: Final = digits + "\u00d7 :,+-%·"


class Caption(NamedTuple):
    title: str
    seed: int | None
    unranked: str


class Panel:
    """For one layout and one edition of the painter's atlas."""

    def __init__(
        self, painter: Painter, lettering: Lettering, layout: ScreenLayout, sprites: Sprites
    ) -> None:
        self._painter, self._lettering, self._write = painter, lettering, lettering.write
        self._layout, self._unit, self._sprites = layout, layout.unit, sprites
        self.spare = layout.board
        """After `paint`: where a hint can go without hiding the maze."""

    def prepare(self, figures: Sequence[Figure]) -> Iterator[object]:
        """Bake, one at a time, the letters and icons that a game with those figures is likely to need."""
        unit, is_shared = self._unit, any(figure.seat for figure in figures)
        yield self._painter.patch(marks.light, _GLINT)
        for size in (34 if is_shared else 52, 22, 30, 64, 44, 26) if self._layout.columns else (_BAR_SIZE,):
            yield from self._lettering.prepare(_NUMERALS, size * unit, "outlined")
        yield from self._lettering.prepare(ascii_uppercase + _NUMERALS, _LABEL * unit, "outlined")
        for look in looks_of(figures):
            for size in (_GHOST_ICON, _ICON) if is_shared else (_GHOST_ICON,):
                yield self._icon(look, round(size * unit))

    def paint(self, now: Readings, caption: Caption, hinting: bool) -> None:
        self._painter.keep("panel", (now, caption, hinting), partial(self._paint, now, caption, hinting))

    def _paint(self, now: Readings, caption: Caption, hinting: bool) -> None:
        if columns := self._layout.columns:
            self._columns(now, caption, *columns, hinting)
        elif bar := self._layout.bar:
            self._bar(now, caption, bar, hinting)

    def _columns(self, now: Readings, caption: Caption, left: Bounds, right: Bounds, hinting: bool) -> None:
        """The X-ray's panel takes the place of the right one."""
        keep, unit, xray = self._painter.keep, self._unit, self._layout.panel is not None
        y = self._stack("left", now.scores + (now.progress if xray else ()) + now.passing, left, RIGHT)
        keep("caption", caption, lambda: self._caption(caption, left))
        column, align = (left, RIGHT) if xray else (right, LEFT)
        if not xray:
            y = self._stack("right", now.progress, right, LEFT)
        floor = column.bottom - 70 * unit * xray
        lines = [
            line for text in now.lines[:20] for line in wrapped(text, 16 * unit, column.width, 3, "bold")
        ]
        lines = lines[: max(0, int((floor - y) / (22 * unit)))]
        for n, line in enumerate(lines):
            x = column.left + align * column.width
            self._shadowed(line, x, y + (14 + 22 * n) * unit, 16, TEXT, align, column.width)
        y += (22 * len(lines) + 14 * bool(lines)) * unit
        self.spare = Bounds(column.left, y, column.width, floor - y)
        if not (xray or hinting):
            ghosts = now.ghosts[: max(0, int((floor - y) / (_GHOST_ROW * unit)))]
            keep("ghosts", ghosts, lambda: self._ghosts(ghosts, right))

    def _stack(self, name: str, readings: tuple[Reading, ...], column: Bounds, align: float) -> float:
        """Returns where it ends. Gaps close up in a column that would overflow."""
        unit, y = self._unit, column.top
        heights = [_height(reading) * unit for reading in readings]
        gap = min(24 * unit, max(6 * unit, (column.height - 80 * unit - sum(heights)) / max(1, len(heights))))
        for n, (reading, height) in enumerate(zip(readings, heights, strict=True)):
            if y + height > column.bottom:
                break
            box = Bounds(column.left, y, column.width, height)
            self._painter.keep((name, n), (reading, y), partial(self._reading, reading, box, align))
            y += height + gap
        return y

    def _bar(self, now: Readings, caption: Caption, bar: Bounds, hinting: bool) -> None:
        """A hint goes under the board if there is room, and otherwise takes the middle of the bar."""
        unit, board, below = self._unit, self._layout.board, self._layout.below
        crowded = hinting and not below
        left, right = _essentials(now) if crowded else (now.scores, now.progress)
        readings = [*left, *right]
        if caption.unranked:
            readings.append(Reading("Unranked", "", palette.ACCENT, suffix=caption.unranked))
        slot = min(170 * unit, bar.width / (max(5, len(readings) + 3 * crowded) + 1.3))
        x, middle = bar.left, bar.width - (len(readings) + 0.3) * slot
        self.spare = below or Bounds(bar.left + (len(left) + 0.3) * slot, bar.top, middle, bar.height)
        for n, reading in enumerate(readings if crowded else [*readings, *now.passing]):
            wide = slot * (1 if n else 1.3)
            reading = reading._replace(size=_BAR_SIZE, swell=0)
            box = Bounds(x, bar.top + 10 * unit, wide - 16 * unit, bar.height)
            self._painter.keep(("bar", n), (reading, box), partial(self._reading, reading, box, LEFT))
            x += wide + middle * (crowded and n == len(left) - 1)
        if (room := bar.right - x - slot * (not now.passing)) > 80 * unit:
            self._fitted(caption.title, bar.right, bar.top + 24 * unit, 18, TEXT, RIGHT, room)
            self._shadowed(_seed(caption), bar.right, bar.top + 44 * unit, 14, DIM, RIGHT, room)
        if now.lines:
            text = "  ·  ".join(now.lines)[:200]
            wide, middle = min(width_of(text, 15 * unit, "bold"), board.width), board.left + board.width / 2
            band = Bounds(middle - wide * 0.9, board.bottom - 20 * unit, wide * 1.8, 20 * unit)
            self._painter.band(band, faded(palette.BLACK, 0.75))
            self._write(text, middle, band.top + 15 * unit, 15 * unit, TEXT, "bold", CENTRE, board.width)

    def _reading(self, reading: Reading, box: Bounds, align: float) -> None:
        unit, x, way = self._unit, box.left + align * box.width, 1 - 2 * align
        self._fitted(reading.label, x, box.top + 11 * unit, _LABEL, _LABEL_COLOUR, align, box.width)
        top, size, text, room = box.top + 19 * unit, reading.size * unit, reading.text, box.width
        if reading.icon:
            side = round(_ICON * unit)
            many = reading.icons > min(_MOST_ICONS, room // side)
            for _ in range(1 if many else max(1, reading.icons)):
                self._painter.stamp(self._icon(reading.icon, side), x + way * side / 2, top + 0.36 * size)
                x, room = x + way * side * 1.08, room - side * 1.08
            text = f"\u00d7{reading.icons}" if many else text
        after = width_of(reading.suffix, 18 * unit, "outlined") + 8 * unit if reading.suffix else 0
        wide, baseline = width_of(text, size, "outlined"), top + 0.73 * size
        zoom = max(0.4, min(1 + 0.3 * reading.swell**2, (room - after) / max(1, wide)))
        baseline += 0.73 * size * max(0, zoom - 1)
        if text:
            self._write(
                text, x - align * after, baseline, size, reading.colour, "outlined", align, room, zoom
            )
        if reading.suffix:
            start = x if align or not text else x + wide * zoom + 8 * unit
            self._fitted(reading.suffix, start, baseline, 18, reading.colour, align, room)
        if reading.fill is not None:
            wide = min(box.width, 170 * unit)
            y = (baseline if text else top - 4 * unit) + 7 * unit
            track = Bounds(box.left + align * (box.width - wide), y, wide, (6 if text else 10) * unit)
            bar(self._painter, track, reading.fill / 100, reading.colour)

    def _ghosts(self, ghosts: tuple[tuple[Look, str], ...], column: Bounds) -> None:
        unit = self._unit
        for n, (look, name) in enumerate(ghosts):
            y = column.bottom - (len(ghosts) - n - 0.5) * _GHOST_ROW * unit
            colour = palette.mix(palette.colour(look.colour, self._sprites.style), TEXT, 0.45)
            self._painter.stamp(self._icon(look, round(_GHOST_ICON * unit)), column.left + 14 * unit, y)
            room = column.width - 36 * unit
            self._write(
                name, column.left + 36 * unit, y + 5 * unit, _LABEL * unit, colour, "outlined", LEFT, room
            )

    def _caption(self, caption: Caption, column: Bounds) -> None:
        unit, x, y = self._unit, column.right, column.bottom - 4 * self._unit
        if caption.seed is not None:
            self._shadowed(_seed(caption), x, y, 14, _LABEL_COLOUR, RIGHT, column.width)
            y -= 22 * unit
        self._fitted(caption.title, x, y, 18, TEXT, RIGHT, column.width)
        if caption.unranked:
            text = f"Unranked · {caption.unranked}"
            self._fitted(text, x, y - 25 * unit, _LABEL, palette.ACCENT, RIGHT, column.width)

    def _fitted(
        self, text: str, x: float, y: float, size: float, colour: Color, align: float, room: float
    ) -> None:
        """Set smaller, by up to a third, before it is cut short."""
        sizes = [size * self._unit * share for share in (1, 0.82, 0.67)]
        fitting = next((each for each in sizes if width_of(text, each, "outlined") <= room), sizes[-1])
        self._write(text, x, y, fitting, colour, "outlined", align, room)

    def _shadowed(
        self, text: str, x: float, y: float, size: float, colour: Color, align: float, room: float
    ) -> None:
        for down, ink in (max(1, round(self._unit)), faded(palette.BLACK, 0.8)), (0, colour):
            self._write(text, x, y + down, size * self._unit, ink, "bold", align, room)

    def _icon(self, look: Look, pixels: int) -> Bounds:
        return self._painter.patch(self._sprites.still, look, pixels)


def _essentials(now: Readings) -> tuple[tuple[Reading, ...], tuple[Reading, ...]]:
    """What stays on either side of a hint in the bar."""
    if now.seats > 1:
        return now.scores[: now.seats], ()
    lives = [each for each in now.scores[1:] if each.icons]
    dots = [each for each in now.progress[1:] if each.label == DOTS_LEFT]
    return (now.scores[0], *lives), (*now.progress[:1], *dots)


def _seed(caption: Caption) -> str:
    return "" if caption.seed is None else f"Seed {caption.seed}"


def _height(reading: Reading) -> float:
    value = 0.73 * reading.size if reading.text or reading.icon else 0
    return 19 + value + (13 if reading.fill is not None else 0)


def plate(painter: Painter, box: Bounds, unit: float) -> None:
    """Dark water for small text to lie on."""
    painter.rounded(box, 16 * unit, faded(palette.BACKGROUND, 0.78))


def bar(painter: Painter, box: Bounds, share: float, colour: Color) -> None:
    painter.rounded(box.grown(1), box.height, _TRACK)
    if share > 0:
        filled = box._replace(width=max(box.height, box.width * min(1, share)))
        painter.rounded(filled, box.height, colour)
        glint = painter.patch(marks.light, _GLINT)
        painter.stamp(glint, filled.right - box.height / 2, box.top + box.height / 2, colour, box.height / 7)

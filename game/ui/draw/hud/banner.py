"""Announcements: a word between rounds, a tally, a choice, or a hint beside the maze while play runs."""

from collections.abc import Iterator
from string import ascii_letters, ascii_uppercase
from typing import Final

from arcade.types import Color

from components import Stage
from game.picture import Banner, Picture
from game.ui.draw import palette
from game.ui.draw.art import marks
from game.ui.draw.hud.panel import plate
from game.ui.draw.painter import Bounds, Painter
from game.ui.draw.palette import ACCENT, DIM, TEXT, faded
from game.ui.draw.text.lettering import CENTRE, LEFT, RIGHT, Lettering
from game.ui.draw.text.typeset import width_of, wrapped

_MOST_ROWS: Final = 8
_ENTRY: Final = 12
"""Steps in which a banner slides in."""
_ROW_STEPS: Final = 11
_TITLE, _TEXT, _TALLY_ROW, _CHOICE_ROW = 40, 19, 32, 66


def is_hint(picture: Picture) -> bool:
    """Whether the picture's banner must keep off the maze, where there is play or a death to be seen."""
    is_busy = picture.stage in (Stage.PLAYING, Stage.DYING)
    return picture.banner is not None and picture.banner.chosen is None and is_busy


class Banners:
    def __init__(self, painter: Painter, lettering: Lettering) -> None:
        self._painter, self._lettering, self._write = painter, lettering, lettering.write
        self._title, self._since, self._step = "", 0, 0
        self._unit = 1.0

    def prepare(self, unit: float) -> Iterator[object]:
        """Bake, one at a time, the letters of titles and of the hints that come during play."""
        for radius in 16, 18:
            yield self._painter.patch(marks.disc, 2 * round(radius * unit))
        for size in 21, _TITLE:
            yield from self._lettering.prepare(ascii_uppercase + " !?,", size * unit, "outlined")
        yield from self._lettering.prepare(ascii_letters + " .,'", 17 * unit, "body")

    def show(self, picture: Picture, wait: bool = False) -> None:
        """One that was sought, not played up to, is there whole. `wait` holds back a tally."""
        banner = _announcement(picture)
        if (title := banner.title if banner else "") != self._title or picture.step < self._since:
            self._title, self._since = title, picture.step - (0 if picture.step == self._step + 1 else 999)
        if wait and picture.stage is Stage.CLEARED:
            self._title, self._since = "", picture.step + 1
        self._step = picture.step

    def paint(
        self, picture: Picture, board: Bounds, spare: Bounds, unit: float, players: list[Bounds], calm: bool
    ) -> None:
        if not (banner := _announcement(picture)):
            return
        self._unit, age = unit, min(picture.step - self._since, _ENTRY + _ROW_STEPS * _MOST_ROWS)
        if picture.stage is Stage.OVER or banner.chosen is not None:
            age = 999  # no step may follow
        if is_hint(picture):
            opacity = min(1, (age + 1) / _ENTRY)
            self._painter.keep("banner", (banner, spare, opacity), lambda: self._hint(banner, spare, opacity))
            return
        leaving = (
            min(1, picture.stage_left / 10) if picture.stage is Stage.READY and banner.chosen is None else 1
        )
        colour = _colour(picture)
        state = banner, board, age, leaving, players, colour
        self._painter.keep(
            "banner", state, lambda: self._centred(banner, board, players, colour, age, leaving, calm)
        )

    def _hint(self, banner: Banner, room: Bounds, opacity: float) -> None:
        unit, write = self._unit, self._write
        text = "  ".join(filter(None, (banner.text, *(f"{label}: {value}" for label, value in banner.rows))))
        if room.width > 3 * room.height > 0:
            x = room.left + room.width / 2
            self._painter.band(room.grown(-2 * unit), faded(palette.BLACK, 0.55 * opacity))
            write(
                banner.title,
                x,
                room.top + 27 * unit,
                22 * unit,
                faded(ACCENT, opacity),
                "outlined",
                CENTRE,
                room.width,
            )
            for n, line in enumerate(wrapped(text, 15 * unit, room.width, 2, "bold")):
                write(
                    line,
                    x,
                    room.top + (46 + 17 * n) * unit,
                    15 * unit,
                    faded(TEXT, opacity),
                    "bold",
                    CENTRE,
                    room.width,
                )
            return
        wide = room.width - 28 * unit
        titles = wrapped(banner.title, 21 * unit, wide, 3, "outlined")
        lines = wrapped(text, 17 * unit, wide, max(1, int(room.height / unit - 28 - 26 * len(titles)) // 23))
        box = room._replace(height=(26 * len(titles) + 23 * len(lines) + 26) * unit)
        self._painter.rounded(box.grown(2 * unit), 18 * unit, faded(ACCENT, 0.8 * opacity**4))
        self._painter.rounded(box, 16 * unit, faded(palette.BACKGROUND, opacity))
        x, y = box.left + 14 * unit, box.top + 6 * unit
        for line in titles:
            write(line, x, y := y + 26 * unit, 21 * unit, faded(ACCENT, opacity), "outlined", LEFT, wide)
        for line in lines:
            write(line, x, y := y + 23 * unit, 17 * unit, faded(TEXT, opacity), "body", LEFT, wide)

    def _centred(
        self, banner: Banner, board: Bounds, players: list[Bounds], colour: Color, age: int, leaving: float,
        calm: bool,
    ) -> None:  # fmt: skip
        unit, painter, write = self._unit, self._painter, self._write
        rows, choice = banner.rows[:_MOST_ROWS], banner.chosen is not None
        wide = max(min(board.width, 560 * unit), 420 * unit)
        lines = wrapped(banner.text, _TEXT * unit, wide - 40 * unit, 3) if banner.text else ()
        if len(lines) == 2:  # of even length, so that no word is left alone
            even = wrapped(banner.text, _TEXT * unit, 0.6 * width_of(banner.text, _TEXT * unit), 3)
            lines = even if len(even) == 2 and width_of(banner.text, _TEXT * unit) < 1.5 * wide else lines
        pitch = _CHOICE_ROW if choice else _TALLY_ROW
        high = (62 + 26 * len(lines) + pitch * len(rows) + 12 * bool(rows or lines)) * unit
        box = _clear_of(players, board, wide, high)
        entered = min(1, (age + 1) / _ENTRY)
        opacity, x, y = entered * leaving, box.left + wide / 2, box.top + 46 * unit
        band = Bounds(x - wide * 0.85, box.top, wide * 1.7, high)
        painter.band(band, faded(palette.BLACK, (0.9 if rows or lines else 0.8) * opacity))
        for edge in band.top, band.bottom - 2 * unit:
            painter.band(band._replace(top=edge // 1, height=max(1, 2 * unit // 1)), faded(colour, opacity))

        zoom = max(0.5, min(1, wide / max(1, width_of(banner.title, _TITLE * unit, "outlined"))))
        slide = 0 if calm else 90 * unit * ((1 - entered) ** 2 - (1 - leaving) ** 2)
        write(
            banner.title,
            x + slide,
            y,
            _TITLE * unit,
            faded(colour, opacity),
            "outlined",
            CENTRE,
            wide + 1,
            zoom,
        )
        y += 6 * unit
        for line in lines:
            write(line, x, y := y + 26 * unit, _TEXT * unit, faded(TEXT, opacity), "body", CENTRE)
        for n, (label, value) in enumerate(rows):
            row = Bounds(
                x - wide * 0.44, y + (12 + 4 * choice + n * pitch) * unit, wide * 0.88, (pitch - 8) * unit
            )
            if choice:
                self._option(label, value, row, n == banner.chosen)
            elif (shown := min(1, (age - _ENTRY - n * _ROW_STEPS + 4) / _ROW_STEPS)) > 0:
                self._tally(label, value, row, shown, opacity)

    def _tally(self, label: str, value: str, row: Bounds, shown: float, opacity: float) -> None:
        """A whole number counts up as its row appears."""
        unit, y, inset = self._unit, row.top + 19 * self._unit, row.width * 0.1
        if shown < 1 and value.isascii() and value.removeprefix("+").isdigit() and len(value) < 12:
            value = "+" * value.startswith("+") + str(int(int(value) * shown))
        room, opacity = row.width * 0.4, opacity * min(1, 3 * shown)
        self._write(label, row.left + inset, y, 18 * unit, faded(TEXT, opacity), "outlined", LEFT, room * 1.2)
        self._write(value, row.right - inset, y, 22 * unit, faded(ACCENT, opacity), "outlined", RIGHT, room)

    def _option(self, name: str, does: str, row: Bounds, chosen: bool) -> None:
        unit, x, room = self._unit, row.left + row.width / 2, row.width - 16 * self._unit
        if chosen:
            self._painter.rounded(row.grown(2 * unit), 18 * unit, ACCENT)
            self._painter.rounded(row, 16 * unit, palette.RAISED)
        else:
            plate(self._painter, row, unit)
        self._write(
            name, x, row.top + 26 * unit, 22 * unit, ACCENT if chosen else DIM, "outlined", CENTRE, room
        )
        self._write(does, x, row.top + 48 * unit, 16 * unit, TEXT if chosen else DIM, "body", CENTRE, room)


def _announcement(picture: Picture) -> Banner | None:
    if picture.banner:
        return picture.banner
    match picture.stage:
        case Stage.OVER:
            return Banner("YOU WIN!" if picture.won else "GAME OVER")
        case Stage.READY:
            return Banner("READY!")
        case Stage.CLEARED:
            return Banner("CLEARED!")
    return None


def _colour(picture: Picture) -> Color:
    if picture.won or picture.stage is Stage.CLEARED:
        return palette.GOOD
    return palette.WARNING if picture.stage is Stage.OVER else ACCENT


def _clear_of(players: list[Bounds], board: Bounds, width: float, height: float) -> Bounds:
    """As near the middle of the board as is free, or else at the end that is farther from a lone player."""
    left, middle = board.left + (board.width - width) / 2, board.top + (board.height - height) / 2
    tops = [middle, *(top for player in players for top in (player.top - height, player.bottom))]
    boxes = [Bounds(left, top // 1, width, height) for top in sorted(tops, key=lambda top: abs(top - middle))]
    across = [Bounds(left, player.top + 1, width, player.height - 2) for player in players]
    free = (
        box
        for box in boxes
        if board.top <= box.top <= board.bottom - height and not any(map(box.overlaps, across))
    )
    is_high = bool(players) and players[0].top + players[0].height / 2 < board.top + board.height / 2
    farthest = Bounds(left, (board.bottom - height if is_high else board.top) // 1, width, height)
    return next(free, farthest if len(players) == 1 and height <= board.height else boxes[0])

"""The X-ray's figures: how hard each ghost searched, and how long each system took."""

from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple

from components import Look
from game.picture import GhostDebug
from game.ui.draw import palette
from game.ui.draw.art import looks, marks
from game.ui.draw.hud.panel import bar, plate
from game.ui.draw.painter import Bounds, Painter
from game.ui.draw.palette import DIM, HIGHLIGHT, TEXT
from game.ui.draw.style import Style
from game.ui.draw.text.lettering import LEFT, RIGHT, Lettering

_GHOST_ROW, _SYSTEM_ROW = 50, 22
_HEADING: Final = 40
_KEY: Final = 62


class _Row(NamedTuple):
    look: Look
    personality: str
    colour: str
    finder: str
    mode: str
    explored: int


class XrayPanel:
    def __init__(self, painter: Painter, lettering: Lettering) -> None:
        self._painter, self._write = painter, lettering.write

    def paint(
        self,
        column: Bounds,
        unit: float,
        style: Style,
        assets: looks.Assets,
        ghosts: Sequence[GhostDebug],
        appearance: Mapping[int, Look],
        timings: Mapping[str, float],
    ) -> None:
        """`appearance` has every ghost, `ghosts` perhaps only some. Rows that do not fit are left out."""
        self._unit, self._style, self._assets = unit, style, assets
        room = column.height / unit - 2 * (_HEADING + 16) - _KEY
        ghosts = ghosts[: max(1, int((room - min(4, len(timings)) * _SYSTEM_ROW) / _GHOST_ROW))]
        systems = max(0, int((room - len(ghosts) * _GHOST_ROW) / _SYSTEM_ROW))

        title = "X-RAY" if len(ghosts) >= len(appearance) else f"X-RAY: {len(ghosts)} OF {len(appearance)}"
        rows = [
            _Row(
                appearance.get(debug.id) or Look("ghost", debug.colour),
                debug.personality,
                debug.colour,
                debug.finder,
                debug.mode.value,
                len(debug.explored),
            )
            for debug in ghosts
        ]
        self._painter.keep("searches", (rows, title), lambda: self._searches(column, title, rows))
        rest = column._replace(top=column.top + (_HEADING + len(rows) * _GHOST_ROW + 16) * unit)
        self._painter.keep("systems", (rest, timings), lambda: self._systems(rest, timings, systems))

    def _searches(self, column: Bounds, title: str, rows: list[_Row]) -> None:
        box = self._card(column, column.top, len(rows) * _GHOST_ROW, title, "tiles explored")
        most = max([100, *(row.explored for row in rows)])
        for n, row in enumerate(rows):
            self._ghost(row, box._replace(top=box.top + n * _GHOST_ROW * self._unit), most)

    def _systems(self, column: Bounds, timings: Mapping[str, float], most: int) -> None:
        """The slowest, in running order, and under them the key."""
        unit, slowest = self._unit, sorted(timings, key=timings.__getitem__, reverse=True)[:most]
        note = f"{sum(timings.values()):,.0f} µs a tick"
        box = self._card(column, column.top, len(slowest) * _SYSTEM_ROW, "SYSTEMS", note)
        for n, name in enumerate(name for name in timings if name in slowest):
            row = box._replace(top=box.top + n * _SYSTEM_ROW * unit)
            self._system(name, timings[name], timings[slowest[0]], row)
        self._key(Bounds(column.left, box.bottom + 16 * unit, column.width, _KEY * unit))

    def _card(self, column: Bounds, top: float, height: float, title: str, note: str) -> Bounds:
        """Returns the room under its heading."""
        unit = self._unit
        plate(self._painter, Bounds(column.left, top, column.width, (_HEADING + height + 6) * unit), unit)
        box = Bounds(column.left + 14 * unit, top + _HEADING * unit, column.width - 28 * unit, height * unit)
        self._write(title, box.left, top + 26 * unit, 14 * unit, HIGHLIGHT, "display")
        self._write(note, box.right, top + 26 * unit, 13 * unit, DIM, "body", RIGHT)
        return box

    def _ghost(self, row: _Row, box: Bounds, most: int) -> None:
        painter, unit, colour = self._painter, self._unit, palette.colour(row.colour, self._style)
        painter.stamp(
            painter.patch(looks.image, row.look, round(34 * unit), self._style, self._assets),
            box.left + 17 * unit,
            box.top + 20 * unit,
        )
        left, room = box.left + 44 * unit, box.width - 44 * unit
        name = row.personality.rpartition(":")[2].capitalize()
        self._write(name, left, box.top + 12 * unit, 15 * unit, colour, "bold", LEFT, room - 56 * unit)
        self._write(f"{row.explored:,}", box.right, box.top + 12 * unit, 15 * unit, TEXT, "bold", RIGHT)
        self._write(row.finder, left, box.top + 29 * unit, 13 * unit, TEXT, "body", LEFT, room - 60 * unit)
        self._write(row.mode, box.right, box.top + 29 * unit, 13 * unit, DIM, "body", RIGHT)
        bar(painter, Bounds(left, box.top + 35 * unit, room, 4 * unit), row.explored / most, colour)

    def _system(self, name: str, time: float, longest: float, box: Bounds) -> None:
        unit, y = self._unit, box.top + 11 * self._unit
        self._write(name.replace("_", " "), box.left, y, 13 * unit, TEXT, "body", LEFT, 120 * unit)
        gauge = Bounds(box.left + 124 * unit, y - 7 * unit, box.width - 168 * unit, 6 * unit)
        bar(self._painter, gauge, time / longest if longest else 0, HIGHLIGHT)
        self._write(
            f"{time:,.1f}" if time < 100 else f"{time:,.0f}", box.right, y, 13 * unit, DIM, "body", RIGHT
        )

    def _key(self, box: Bounds) -> None:
        painter, unit = self._painter, self._unit
        plate(painter, box, unit)
        symbols = {
            "explored": painter.patch(marks.explored, round(18 * unit), (TEXT,)),
            "goal": painter.patch(marks.target, round(20 * unit)),
            "route": painter.patch(marks.arrowhead, round(13 * unit)),
            "dead end": painter.patch(marks.cross, round(14 * unit)),
        }
        for n, (name, patch) in enumerate(symbols.items()):
            x, y = box.left + 26 * unit + n % 2 * box.width * 0.48, box.top + (19 + n // 2 * 24) * unit
            painter.stamp(patch, x, y, TEXT)
            self._write(name, x + 18 * unit, y + 4.5 * unit, 13 * unit, DIM)

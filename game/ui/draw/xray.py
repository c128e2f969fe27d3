"""The X-ray's marks on the board: what each ghost has looked at, where it is going and by which way."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product
from math import atan2, hypot
from typing import Final

from arcade.types import Color

from components import CHASE, Tile
from game.picture import GhostDebug
from game.ui.draw import palette
from game.ui.draw.art import marks
from game.ui.draw.frame import Frame
from game.ui.draw.painter import Bounds
from game.ui.draw.text.lettering import CENTRE
from game.ui.draw.text.typeset import width_of

Place = tuple[float, float]
Leg = tuple[Place, Place]

_STRIDE: Final = 8
_MOST_ARROWS: Final = 12
_PACK: Final = "pack"


def legs(route: Sequence[Tile], view: Bounds, size: tuple[int, int]) -> Iterator[Leg]:
    """A route as straight lines. Through a tunnel, one runs off the board and the next runs on.

    `view` is in tiles. A tile that is n steps from it is followed by n that cannot be seen, so those are
    skipped, and a route of any length costs about as much as its visible part.
    """
    start: Place | None = None
    way, index, last = (0, 0), 0, len(route) - 1
    (left, top, wide, high), (width, height) = view, size
    while index < last:
        x1, y1 = route[index]
        across, down = (x1 - left) % width, (y1 - top) % height
        away = max(0, min(across - wide, width - across)) + max(0, min(down - high, height - down))
        if away > 1:
            if start:
                yield start, (x1, y1)
            start, way, index = None, (0, 0), index + int(away)
            continue
        if (
            start
            and index + _STRIDE <= last
            and route[index + _STRIDE] == (x1 + _STRIDE * way[0], y1 + _STRIDE * way[1])
        ):
            index += _STRIDE
            continue
        x2, y2 = route[index := index + 1]
        tunnel = abs(x2 - x1) + abs(y2 - y1) > 1
        sign = -1 if tunnel else 1
        step = sign * ((x2 > x1) - (x2 < x1)), sign * ((y2 > y1) - (y2 < y1))
        if step != way:
            if start:
                yield start, (x1, y1)
            start, way = (x1, y1), step
        if tunnel and start:
            yield start, (x1 + step[0], y1 + step[1])
            start = x2 - step[0], y2 - step[1]
    if start:
        yield start, route[-1]


class Xray:
    """A `BoardLayer`."""

    def __init__(self) -> None:
        self.ghosts: Sequence[GhostDebug] = ()
        self.routes_only = False
        """As a sonar shows them."""
        self._legs: dict[int, tuple[Sequence[Tile], object, list[Leg]]] = {}
        self._sight: tuple[object, frozenset[Tile]] = None, frozenset()
        self._visible: dict[int, tuple[object, object, frozenset[Tile]]] = {}
        """For each ghost: what it explored, the tiles in sight, and those that are both."""
        self._quads: dict[object, dict[Tile, bytearray]] = {}

    def under(self, frame: Frame) -> None:
        # Rounded outwards, so that a moving camera seldom changes it.
        columns, rows = (
            range(span.start // 4 * 4, span.stop // 4 * 4 + 4) for span in (frame.columns, frame.rows)
        )
        if not self.routes_only:
            searches = [(debug.colour, debug.explored, debug.dead_ends) for debug in self.ghosts]
            frame.painter.keep(
                "searches", (searches, columns, rows), partial(self._searches, frame, columns, rows)
            )
        count, known, self._legs = len(self.ghosts), self._legs, {}
        view, spacing = (
            Bounds(columns.start, rows.start, len(columns), len(rows)),
            min(0.26, 1.1 / max(1, count)),
        )
        for lane, debug in enumerate(self.ghosts):
            old = known.get(debug.id)
            if not old or old[0] is not debug.route or old[1] != view:
                old = debug.route, view, list(legs(debug.route, view, frame.picture.board.size))
            self._legs[debug.id] = old
            _route(frame, debug, old[2], (lane - (count - 1) / 2) * spacing, spacing)
        goals = [debug.goal for debug in self.ghosts]
        for lane, debug in enumerate(() if self.routes_only else self.ghosts):
            _goal(frame, debug, goals[:lane].count(debug.goal))

    def over(self, frame: Frame) -> None:
        tags = [
            Bounds(*frame.at(x, y), 0, 0).grown(0.8 * frame.tile)
            for figure, x, y in frame.placed[:4]
            if figure.kind == "player"
        ]
        steered = {figure.id for figure, _, _ in frame.placed if figure.seat is not None}
        closing_in = _pincer(frame, self.ghosts)
        for debug in () if self.routes_only else self.ghosts:
            if debug.id not in steered and (place := frame.place_of(debug.id)):
                word = "pincer" if debug.id in closing_in else debug.mode.value
                tags.append(_tag(frame, word, _colour(frame, debug), place, tags))

    def _searches(self, frame: Frame, columns: range, rows: range) -> None:
        painter = frame.painter
        if self._sight[0] != (columns, rows):
            self._sight = (columns, rows), frozenset(product(columns, rows))
        sight, known, self._visible = self._sight[1], self._visible, {}
        seen: dict[Color, frozenset[Tile]] = {}
        for debug in self.ghosts:
            old, colour = known.get(debug.id), _colour(frame, debug)
            if not old or old[0] is not debug.explored or old[1] is not sight:
                old = debug.explored, sight, debug.explored & sight
            self._visible[debug.id] = old
            seen[colour] = seen[colour] | old[2] if colour in seen else old[2]
        groups: dict[tuple[Color, ...], frozenset[Tile]] = {(): frozenset().union(*seen.values())}
        for colour, tiles in seen.items():
            parts = (((*by, colour), group & tiles, by, group - tiles) for by, group in groups.items())
            groups = {by: group for a, b, c, d in parts for by, group in ((a, b), (c, d)) if group}

        if sum(map(len, self._quads.values())) > 20_000:
            self._quads.clear()
        for colours, group in groups.items():
            patch = painter.patch(marks.explored, frame.pixels(1), colours)
            quads = self._quads.setdefault((patch, frame.tile), {})
            for tile in group - quads.keys():
                start = len(painter.quads)
                painter.stamp(patch, *frame.at(*tile))
                quads[tile] = painter.quads[start:]
                del painter.quads[start:]
            painter.quads += b"".join(map(quads.__getitem__, group))

        cross = painter.patch(marks.cross, frame.pixels(0.66))
        for lane, debug in enumerate(self.ghosts):
            shift = 0.1 * (lane - (len(self.ghosts) - 1) / 2)
            for x, y in sight & debug.dead_ends:
                painter.stamp(cross, *frame.at(x + shift, y), _colour(frame, debug))


def _colour(frame: Frame, debug: GhostDebug) -> Color:
    return palette.colour(debug.colour, frame.style)


def _route(frame: Frame, debug: GhostDebug, straights: list[Leg], shift: float, spacing: float) -> None:
    """In a lane of its own, `shift` tiles aside, with arrowheads that drift towards the goal."""
    if not straights:
        return
    painter, colour = frame.painter, _colour(frame, debug)
    width, lane = max(1, round(frame.tile * spacing * 0.66)), round(shift * frame.tile)
    (x1, y1), (x2, y2) = first = straights[0]
    if (place := frame.place_of(debug.id)) and hypot(place[0] - x1, place[1] - y1) < 1:
        first = (
            (x1 if x1 == x2 else place[0], y1 if y1 == y2 else place[1]),
            (x2, y2),
        )  # from the ghost itself

    def pixels(leg: Leg) -> list[float]:
        return [measure // 1 + lane + width % 2 / 2 for end in leg for measure in frame.at(*end)]

    def paint(some: list[Leg]) -> None:
        lines = list(map(pixels, some))
        for thickness, tint in (width + 2, palette.BLACK), (width, colour):
            for line in lines:
                painter.line(line[0], line[1], line[2], line[3], thickness, tint)

    paint([first])
    painter.keep(("route", lane), (straights, colour, width), lambda: paint(straights[1:]))

    arrow, gap = painter.patch(marks.arrowhead, frame.pixels(0.56)), 4 * frame.tile
    # Measured back from the end, which stands still while the ghost moves.
    along, arrows = (7 * lane - frame.seconds * frame.tile * 3.75) % gap, 0
    for leg in reversed([first, *straights[1:]]):
        x1, y1, x2, y2 = pixels(leg)
        length = hypot(x2 - x1, y2 - y1)
        while along < length and arrows < _MOST_ARROWS:
            x, y = x2 + (x1 - x2) * along / length, y2 + (y1 - y2) * along / length
            painter.stamp(arrow, x, y, colour, 1, atan2(y2 - y1, x2 - x1))
            along, arrows = along + gap, arrows + 1
        if arrows >= _MOST_ARROWS:
            break
        along -= length


def _pincer(frame: Frame, ghosts: Sequence[GhostDebug]) -> list[int]:
    """A large arrowhead on each way by which a pack closes in. Returns its ghosts, if the ways differ."""
    ways: dict[tuple[Tile, ...], list[GhostDebug]] = {}
    for debug in ghosts:
        if debug.finder == _PACK and debug.mode is CHASE and len(debug.route) > 3:
            ways.setdefault(debug.route[-4:-2], []).append(debug)
    if len(ways) < 2:
        return []
    arrow = frame.painter.patch(marks.arrowhead, frame.pixels(1.25))
    for ((x1, y1), (x2, y2)), (debug, *_) in ways.items():
        if abs(x2 - x1) + abs(y2 - y1) == 1:
            for tint, scale in (palette.BLACK, 1.3), (_colour(frame, debug), 1):
                frame.painter.stamp(arrow, *frame.at(x2, y2), tint, scale, atan2(y2 - y1, x2 - x1))
    return [debug.id for pack in ways.values() for debug in pack]


def _goal(frame: Frame, debug: GhostDebug, sharers: int) -> None:
    """Sights on the goal, or on the edge nearest one off the board, tied by dots to the route's end."""
    if debug.goal is None:
        return
    painter, colour = frame.painter, _colour(frame, debug)
    width, height = frame.picture.board.size
    column, row = min(max(debug.goal[0], 0), width - 1), min(max(debug.goal[1], 0), height - 1)
    x, y = frame.at(column, row)
    if debug.route:
        from_x, from_y = frame.at(*debug.route[-1])
        dots = min(80, int(hypot(x - from_x, y - from_y) / frame.tile * 2.5))
        disc = painter.patch(marks.disc, frame.pixels(0.16))
        for n in range(1, dots - 1):
            painter.stamp(disc, from_x + (x - from_x) * n / dots, from_y + (y - from_y) * n / dots, colour)
    sights = painter.patch(marks.target, frame.pixels(2.0 + 0.4 * (sharers % 4)))
    painter.stamp(sights, x, y, colour, 1, 0.4 * sharers + (0 if frame.calm else frame.clock / 50))


def _tag(frame: Frame, word: str, colour: Color, place: Place, others: list[Bounds]) -> Bounds:
    """Over a ghost's head, and clear of the players and the other tags. Left out if there is no room."""
    size, text, view = max(10, 0.48 * frame.tile), word.upper(), frame.view
    width, height = width_of(text, size, "bold") + 0.9 * size, 1.35 * size
    x, y = frame.at(*place)
    left = min(max(x - width / 2, view.left), view.right - width)
    box = Bounds(left, max(view.top, y - 0.85 * frame.tile - height), width, height)
    for top in (box.top, y + 0.85 * frame.tile, box.top - height - 1, y + 0.85 * frame.tile + height + 1):
        if not any(map(box._replace(top=top).overlaps, others)):
            box = box._replace(top=top)
            break
    else:
        return Bounds(x, y, 0, 0)
    frame.painter.rounded(box, height, colour)
    frame.lettering.write(
        text, left + width / 2, round(box.top) + 1.02 * size, size, palette.BACKGROUND, "bold", CENTRE
    )
    return box

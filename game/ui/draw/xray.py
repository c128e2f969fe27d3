"""The X-ray's marks on the board: what each ghost has looked at, where it is going and by which way."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import atan2, hypot

from arcade.types import Color

from components import Tile
from game.picture import GhostDebug
from game.ui.draw import palette
from game.ui.draw.art import marks
from game.ui.draw.fonts import BOLD_FILE
from game.ui.draw.lettering import CENTRE, width_of
from game.ui.draw.painter import Box
from game.ui.draw.scene import Scene

Place = tuple[float, float]


def legs(route: Sequence[Tile]) -> Iterator[tuple[Place, Place]]:
    """A route as straight lines. Through a tunnel, one runs off the board and the next runs on."""
    start: Place | None = None
    way = (0, 0)
    for (x1, y1), (x2, y2) in pairwise(route):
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
    """A `Layer`."""

    def __init__(self) -> None:
        self.thoughts: Sequence[GhostDebug] = ()

    def under(self, scene: Scene) -> None:
        searches = [(thought.colour, thought.explored, thought.dead_ends) for thought in self.thoughts]
        scene.painter.keep(
            "searches", (searches, scene.columns, scene.rows), lambda: _searches(scene, self.thoughts)
        )
        places = {figure.id: (x, y) for figure, x, y in scene.placed}
        count = len(self.thoughts)
        for lane, thought in enumerate(self.thoughts):
            spacing = min(0.24, 1.1 / count)
            _route(scene, thought, places.get(thought.id), (lane - (count - 1) / 2) * spacing, spacing)
        goals = [thought.goal for thought in self.thoughts]
        for lane, thought in enumerate(self.thoughts):
            _goal(scene, thought, goals[:lane].count(thought.goal))

    def over(self, scene: Scene) -> None:
        places = {figure.id: (x, y) for figure, x, y in scene.placed}
        tags: list[Box] = []
        for thought in self.thoughts:
            if thought.id in places:
                tags.append(_tag(scene, thought, places[thought.id], tags))


def _colour(scene: Scene, thought: GhostDebug) -> Color:
    return palette.colour(thought.colour, scene.style)


def _in_view(scene: Scene, tiles: frozenset[Tile]) -> list[Tile]:
    columns, rows = scene.columns, scene.rows
    if len(tiles) > len(columns) * len(rows):
        return [(x, y) for y in rows for x in columns if (x, y) in tiles]
    return [tile for tile in tiles if tile[0] in columns and tile[1] in rows]


def _searches(scene: Scene, thoughts: Sequence[GhostDebug]) -> None:
    painter = scene.painter
    colours = list(dict.fromkeys(_colour(scene, thought) for thought in thoughts))
    seen_by: dict[Tile, int] = {}  # a bit for each colour
    for thought in thoughts:
        bit = 1 << colours.index(_colour(scene, thought))
        for tile in _in_view(scene, thought.explored):
            seen_by[tile] = seen_by.get(tile, 0) | bit
    patches = {
        bits: painter.patch(
            marks.explored, scene.pixels(1), tuple(c for n, c in enumerate(colours) if bits >> n & 1)
        )
        for bits in set(seen_by.values())
    }
    for tile, bits in seen_by.items():
        painter.stamp(patches[bits], *scene.at(*tile))

    cross = painter.patch(marks.cross, scene.pixels(0.66))
    for lane, thought in enumerate(thoughts):
        shift = 0.1 * (lane - (len(thoughts) - 1) / 2)
        for x, y in _in_view(scene, thought.dead_ends):
            painter.stamp(cross, *scene.at(x + shift, y), _colour(scene, thought))


def _route(scene: Scene, thought: GhostDebug, place: Place | None, shift: float, spacing: float) -> None:
    """In a lane of its own, `shift` tiles aside, with arrowheads that drift towards the goal."""
    painter, colour = scene.painter, _colour(scene, thought)
    width, lane = max(1, round(scene.tile * spacing * 0.66)), round(shift * scene.tile)
    straights = list(legs(thought.route))
    if straights and place:  # start at the ghost itself, if it is on the first straight
        (x1, y1), (x2, y2) = straights[0]
        if hypot(place[0] - x1, place[1] - y1) < 1:
            straights[0] = (x1 if x1 == x2 else place[0], y1 if y1 == y2 else place[1]), (x2, y2)
    lines = [
        [measure // 1 + lane + width % 2 / 2 for end in leg for measure in scene.at(*end)]
        for leg in straights
    ]
    for thickness, tint in ((width + 2, palette.BACKGROUND), (width, colour)):
        for x1, y1, x2, y2 in lines:
            painter.line(x1, y1, x2, y2, thickness, tint)

    arrow, gap = painter.patch(marks.arrowhead, scene.pixels(0.56)), 4 * scene.tile
    along = (
        7 * lane - (0 if scene.calm else scene.clock * scene.tile / 16)
    ) % gap  # back from the route's end
    for x1, y1, x2, y2 in reversed(lines):
        length = hypot(x2 - x1, y2 - y1)
        while along < length:
            x, y = x2 + (x1 - x2) * along / length, y2 + (y1 - y2) * along / length
            if scene.view.left < x < scene.view.right and scene.view.top < y < scene.view.bottom:
                painter.stamp(arrow, x, y, colour, 1, atan2(y2 - y1, x2 - x1))
            along += gap
        along -= length


def _goal(scene: Scene, thought: GhostDebug, sharers: int) -> None:
    """Sights on the goal, or on the edge nearest one off the board, tied by dots to the route's end."""
    if thought.goal is None:
        return
    painter, colour = scene.painter, _colour(scene, thought)
    width, height = scene.picture.board.size
    column, row = min(max(thought.goal[0], 0), width - 1), min(max(thought.goal[1], 0), height - 1)
    x, y = scene.at(column, row)
    if thought.route:
        from_x, from_y = scene.at(*thought.route[-1])
        dots = min(80, int(hypot(x - from_x, y - from_y) / scene.tile * 2.5))
        disc = painter.patch(marks.disc, scene.pixels(0.16))
        for n in range(1, dots - 1):
            painter.stamp(disc, from_x + (x - from_x) * n / dots, from_y + (y - from_y) * n / dots, colour)
    sights = painter.patch(marks.target, scene.pixels(2.0 + 0.4 * (sharers % 4)))
    painter.stamp(sights, x, y, colour, 1, 0.4 * sharers + (0 if scene.calm else scene.clock / 50))


def _tag(scene: Scene, thought: GhostDebug, place: Place, others: list[Box]) -> Box:
    """The ghost's mode, over its head and clear of the other tags."""
    size, text, view = max(9, 0.46 * scene.tile), thought.mode.value.upper(), scene.view
    width, height = width_of(text, size, BOLD_FILE) + 0.9 * size, 1.35 * size
    x, y = scene.at(*place)
    left = min(max(x - width / 2, view.left), view.right - width)
    box = Box(left, max(view.top, y - 0.85 * scene.tile - height), width, height)
    for top in (box.top, y + 0.85 * scene.tile, box.top - height - 1, y + 0.85 * scene.tile + height + 1):
        overlaps = (box._replace(top=top).within(other) for other in others)
        if not any(overlap.width and overlap.height for overlap in overlaps):
            box = box._replace(top=top)
            break
    scene.painter.rounded(box, height, _colour(scene, thought))
    scene.lettering.write(
        text, left + width / 2, round(box.top) + 1.02 * size, size, palette.BACKGROUND, BOLD_FILE, CENTRE
    )
    return box

"""Marks the open stretches of a board's edge: a line where they stop you, arrows where they wrap."""

from itertools import groupby
from math import pi
from typing import NamedTuple

from arcade.types import Color

from game.picture import Board
from game.ui.draw.art import marks
from game.ui.draw.palette import WHITE, mix
from game.ui.draw.scene import Scene


class Opening(NamedTuple):
    side: tuple[int, int]
    """The step that leaves the board through it."""
    first: int
    last: int
    tunnel: bool


def openings(board: Board) -> list[Opening]:
    terrain = board.terrain
    lines = {
        (0, -1): terrain[0],
        (0, 1): terrain[-1],
        (-1, 0): "".join([row[0] for row in terrain]),
        (1, 0): "".join([row[-1] for row in terrain]),
    }
    found = []
    for (right, down), line in lines.items():
        start = 0
        pairs = zip(line, lines[-right, -down], strict=True)
        for kind, run in groupby(
            None if here in "#?" else board.wrap and there != "#" for here, there in pairs
        ):
            end = start + len(list(run))
            if kind is not None:
                found.append(Opening((right, down), start, end - 1, kind))
            start = end
    return found


def paint_openings(scene: Scene, found: list[Opening], colour: Color) -> None:
    painter, (width, height) = scene.painter, scene.picture.board.size
    thickness = max(1, round(scene.tile * 0.1))
    for (right, down), first, last, tunnel in found:
        # `reach` is in tiles beyond the middle of the edge's tiles.
        def at(along: float, reach: float, right: int = right, down: int = down) -> tuple[float, float]:
            if right:
                return scene.at((width - 1 if right > 0 else 0) + right * reach, along)
            return scene.at(along, (height - 1 if down > 0 else 0) + down * reach)

        if not tunnel:
            painter.line(*at(first - 0.8, 0.8), *at(last + 0.8, 0.8), thickness, mix(colour, WHITE, 0.25))
            continue
        arrow, angle = painter.patch(marks.chevron, scene.pixels(0.55)), down * pi / 2 + (right < 0) * pi
        visible = scene.rows if right else scene.columns
        for along in range(max(first, visible.start), min(last + 1, visible.stop)):
            painter.stamp(arrow, *at(along, 0.6), colour, 1, angle)

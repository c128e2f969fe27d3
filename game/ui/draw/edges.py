"""Marks the open stretches of a board's edge: a line where they stop you, arrows where they wrap."""

from collections.abc import Iterator
from itertools import groupby
from math import atan2

from arcade.types import Color

from components import STEPS
from game.picture import Board
from game.ui.draw.art import marks
from game.ui.draw.frame import Frame
from game.ui.draw.palette import WHITE, faded, mix


def openings(board: Board, side: tuple[int, int], span: range) -> Iterator[tuple[int, int, bool]]:
    """The first and last tile of each open stretch of `span`, and whether it is a tunnel.

    `side` is the step that leaves the board there.
    """
    terrain, (right, down) = board.terrain, side
    here, there = (-1, 0) if right + down > 0 else (0, -1)

    def way(along: int) -> bool | None:
        near, far = (terrain[along][edge] if right else terrain[edge][along] for edge in (here, there))
        return None if near in "#?" else board.wrap and far != "#"

    for tunnel, run in groupby(span, way):
        if tunnel is not None:
            tiles = list(run)
            yield tiles[0], tiles[-1], tunnel


def paint_edges(frame: Frame, colour: Color) -> None:
    painter, board = frame.painter, frame.picture.board
    for side in STEPS:
        right, down = side
        across, span = (frame.columns, frame.rows) if right else (frame.rows, frame.columns)
        depth, length = board.size if right else board.size[::-1]
        if (depth - 1 if right + down > 0 else 0) not in across:
            continue
        for first, last, tunnel in openings(board, side, span):
            if tunnel:
                arrow = painter.patch(marks.chevron, frame.pixels(0.5))
                for along in range(first, last + 1):
                    painter.stamp(arrow, *_beyond(frame, side, along, 0.62), colour, 1, atan2(down, right))
                continue
            start, end = first - (0.8 if first == 0 else 0.5), last + (0.8 if last == length - 1 else 0.5)
            ends = *_beyond(frame, side, start, 0.8), *_beyond(frame, side, end, 0.8)
            for tiles, tint in ((0.2, faded(colour, 0.3)), (0.1, colour), (0.04, mix(colour, WHITE, 0.35))):
                painter.line(*ends, max(1, round(frame.tile * tiles)), tint)


def _beyond(frame: Frame, side: tuple[int, int], along: float, reach: float) -> tuple[float, float]:
    """The point `reach` tiles outward from the middle of a tile on that side."""
    (right, down), (width, height) = side, frame.picture.board.size
    if right:
        return frame.at((width - 1 if right > 0 else 0) + right * reach, along)
    return frame.at(along, (height - 1 if down > 0 else 0) + down * reach)

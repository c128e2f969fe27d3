"""Chooses, once for each label, the side of its tile on which no figure will hide it."""

from typing import Final

from components import TILE
from game.picture import Picture

Offset = tuple[float, float]

ABOVE: Final[Offset] = 0, -2
_MOST_FIGURES: Final = 80
_AHEAD: Final = 2.5
"""Tiles. A player will be there while the label is still being read."""
_PLAYER_COST, _OUTSIDE_COST = 4, 8
_SIDES: Final = (0, -1), (0, 1), (1, -1), (-1, -1), (1, 1), (-1, 1)


def clearest_side(picture: Picture, x: float, y: float, width: float, height: float, last: Offset) -> Offset:
    """From that tile to the middle of a label of that size, all in tiles. The side of `last` comes first."""
    across, down = width / 2, height / 2
    obstacles: list[tuple[float, float, float, int]] = []
    gap = 1.4
    for figure in picture.figures[:_MOST_FIGURES]:
        right, below = figure.x / TILE - x, figure.y / TILE - y
        if abs(right) > width + 3 or abs(below) > height + 4:
            continue
        radius = 0.7 * figure.look.size / 100
        if figure.kind == "player":
            step = figure.heading.step
            obstacles.append((right, below, 1.3, _PLAYER_COST))
            obstacles.append((right + _AHEAD * step[0], below + _AHEAD * step[1], 1, 1))
        else:
            obstacles.append((right, below, radius, 1))
        if abs(right) + abs(below) <= 1:
            gap = max(gap, radius + 0.2)

    columns, rows = picture.board.size
    costs: dict[Offset, int] = {}
    for sideways, vertical in (_sign(last[0]), _sign(last[1])), *_SIDES:
        dx, dy = sideways * (across + 0.9), vertical * (down + gap)
        inside = down - 1 <= y + dy <= rows - down and (not sideways or across <= x + dx <= columns - across)
        cost = 0 if inside else _OUTSIDE_COST
        for right, below, radius, weight in obstacles:
            if abs(right - dx) < across + radius and abs(below - dy) < down + radius:
                cost += weight
        if not cost:
            return dx, dy
        costs[dx, dy] = cost
    return min(costs, key=costs.__getitem__)


def _sign(number: float) -> int:
    return (number > 0) - (number < 0)

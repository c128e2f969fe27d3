"""What describes a ghost shape: how to draw its body, and where its features are."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from arcade.types import Color

from game.ui.draw.art.pen import Drawing, Pen, Point


class Eye(NamedTuple):
    x: float
    y: float
    wide: float
    high: float
    scowl: float = 0
    """The slope of the brow. A positive one goes down to the right, and 0 is no brow."""
    droopy: bool = False
    """Half covered by its lid."""


@dataclass(frozen=True, slots=True)
class Anatomy:
    body: Callable[[Pen, Color, float], None]
    """Draws everything but the face, at a phase of its animation from 0 to 1."""
    eyes: tuple[Eye, ...]
    open_mouth: Point | None = None
    """Where the mouth is when it is frightened or asleep. None if the mouth is part of the body."""
    mouth: Drawing | None = None
    """Draws the usual mouth."""
    turns: bool = False
    """The body is drawn facing right and turns with the heading. Otherwise only the eyes move."""


def eye_pair(
    x: float, y: float, wide: float, high: float, scowl: float = 0, droopy: bool = False, middle: float = 0
) -> tuple[Eye, Eye]:
    """Two eyes, `x` to either side of `middle`."""
    return Eye(middle - x, y, wide, high, scowl, droopy), Eye(middle + x, y, wide, high, -scowl, droopy)

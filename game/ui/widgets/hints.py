"""Key caps with a word or two beside each, which say what can be pressed."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from game.ui.draw import palette
from game.ui.widgets.box import Box
from game.ui.widgets.canvas import Canvas

_SIZE = 15


class Hint(NamedTuple):
    key: str
    does: str
    button: str = ""
    """The gamepad's button for it, or empty if there is none."""


MOVE: Final = Hint("▲ ▼", "Move", "D-pad")
CHANGE: Final = Hint("◄ ►", "Change", "◄ ►")
SELECT: Final = Hint("Enter", "Select", "A")
BACK: Final = Hint("Esc", "Back", "B")


def cap_width(canvas: Canvas, name: str) -> float:
    return max(26, canvas.width_of(name, _SIZE - 1, "bold") + 16)


def paint_hint(canvas: Canvas, name: str, does: str, x: float, y: float) -> None:
    cap = Box(x, y - 12, cap_width(canvas, name), 24)
    canvas.panel(cap, palette.PANEL, palette.BORDER, radius=6, line=1)
    canvas.text(name, cap.centre_x, y, _SIZE - 1, face="bold", align="center")
    canvas.text(does, cap.right + 8, y, _SIZE, palette.DIM)


def for_device(hints: Sequence[Hint], pad: bool) -> list[tuple[str, str]]:
    """What to press and what it does, for a gamepad or else a keyboard."""
    return [(name, hint.does) for hint in hints if (name := hint.button if pad else hint.key)]


def paint_hints(canvas: Canvas, hints: Sequence[Hint], pad: bool, y: float) -> None:
    """A centred row of hints."""
    canvas.keep((tuple(hints), pad, y), lambda: _paint_row(canvas, for_device(hints, pad), y))


def _paint_row(canvas: Canvas, pairs: list[tuple[str, str]], y: float) -> None:
    widths = [cap_width(canvas, name) + canvas.width_of(does, _SIZE) + 34 for name, does in pairs]
    x = canvas.area.centre_x - sum(widths) / 2
    for (name, does), width in zip(pairs, widths, strict=True):
        paint_hint(canvas, name, does, x + 13, y)
        x += width

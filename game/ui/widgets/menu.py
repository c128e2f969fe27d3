"""What every widget has in common, and the focus that moves among them."""

from collections.abc import Iterable
from math import hypot
from typing import Final, Literal

from game.ui.draw import palette
from game.ui.widgets.box import Box
from game.ui.widgets.canvas import Canvas

Action = Literal["up", "left", "down", "right", "accept", "back", "next", "previous"]
"""What a key or a pad's button means in a menu."""
HORIZONTAL: Final[dict[Action, int]] = {"left": -1, "right": 1}
VERTICAL: Final[dict[Action, int]] = {"up": -1, "down": 1}


class Widget:
    """Handlers that return a bool say whether they used the input. Positions are in page units."""

    def __init__(self, box: Box, about: str = "") -> None:
        self.box = box
        self.about = about
        """A sentence that the screen may show while this has the focus."""
        self.enabled = True

    def paint(self, canvas: Canvas, focused: bool) -> None:
        """The background panel that most widgets have."""
        if focused:
            canvas.panel(self.box, palette.RAISED, palette.HIGHLIGHT, line=2, glow=16)
        else:
            canvas.panel(self.box, palette.PANEL, palette.BORDER, line=1)

    def act(self, action: Action) -> bool:
        return False

    def key(self, symbol: int, modifiers: int) -> bool:
        """A key, before it is read as an action or a screen's shortcut."""
        return False

    def click(self, x: float, y: float) -> None:
        self.act("accept")

    def drag(self, x: float, y: float) -> None:
        """The mouse has moved since a click on this."""

    def scroll(self, rows: int) -> None:
        """The wheel has turned over this; positive is down."""


class Menu:
    """Widgets of which one, or none, has the focus. Their order is that of the Tab key."""

    def __init__(self, widgets: Iterable[Widget] = (), focus: Widget | None = None) -> None:
        self.widgets = list(widgets)
        self.focus = focus or next(iter(self._usable()), None)

    def paint(self, canvas: Canvas) -> None:
        for widget in self.widgets:
            widget.paint(canvas, widget is self.focus)

    def at(self, x: float, y: float) -> Widget | None:
        return next((widget for widget in self._usable() if widget.box.holds(x, y)), None)

    def act(self, action: Action) -> bool:
        """Offer the action to the focus, or else move the focus."""
        if self.focus and self.focus.enabled and self.focus.act(action):
            return True
        if action in ("accept", "back") or not (target := self._neighbour(action)):
            return False
        self.focus = target
        return True

    def _usable(self) -> list[Widget]:
        return [widget for widget in self.widgets if widget.enabled]

    def _neighbour(self, action: Action) -> Widget | None:
        usable = self._usable()
        if self.focus is None or self.focus not in usable:
            return next(iter(usable), None)
        here, place = self.focus.box, usable.index(self.focus)
        others = usable[place + 1 :] + usable[:place]
        if action in ("previous", "up", "left"):
            others.reverse()
        beside = [each for each in others if each.box.y < here.bottom and here.y < each.box.bottom]
        if way := HORIZONTAL.get(action):
            ahead = [each for each in beside if (each.box.centre_x - here.centre_x) * way > 0]
            return min(ahead, key=lambda each: _distance(here, each.box), default=None)
        if way := VERTICAL.get(action):
            in_line = [each for each in others if each.box.x < here.right and here.x < each.box.right]
            if ahead := [each for each in in_line if (each.box.centre_y - here.centre_y) * way > 0]:
                return min(ahead, key=lambda each: _distance(here, each.box))
            # At the end of a column, go to the start of the next.
            others = [each for each in others if each not in beside] or others
        return next(iter(others), None)


def _distance(one: Box, other: Box) -> tuple[int, float]:
    """The gap between two boxes, and then how far their top left corners are from each other."""
    across = max(0, one.x - other.right, other.x - one.right)
    down = max(0, one.y - other.bottom, other.y - one.bottom)
    return round(across + down), hypot(one.x - other.x, one.y - other.y)

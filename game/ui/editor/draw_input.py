"""Draws on the viewport with a mouse, the keyboard or a pad. Points are in page units."""

from collections.abc import Collection
from typing import Final, Literal

import arcade
from arcade import key

from components import Direction, Tile
from game.editor import Tool, Toolbox, shapes
from game.ui.editor.viewport import Viewport

_JUMP: Final = 5


class DrawInput:
    def __init__(self, toolbox: Toolbox, viewport: Viewport, held: Collection[object]) -> None:
        self._toolbox, self._viewport, self._held = toolbox, viewport, held
        self.cursor: Tile | None = None
        self.by_keys = False
        """The cursor was last moved by keys, not by the mouse."""
        self.gesture: Literal["", "entering", "drawing", "panning"] = ""
        """What the mouse is doing. `entering` is a drag that began beside the level and is not yet on it."""
        self._point = (0.0, 0.0)
        self._erasing = False

    @property
    def pen_is_down(self) -> bool:
        """By a key, so that it stays down."""
        return self.by_keys and self._toolbox.stroke is not None

    def finish(self) -> None:
        """End whatever is going on, and keep what it has drawn."""
        self.gesture = ""
        self._toolbox.release()

    # The mouse.

    def hover(self, x: float, y: float) -> None:
        self.drop()  # no button is down, even if its release went to a widget
        if (x, y) != self._point and not self.pen_is_down:
            self._point, self.by_keys = (x, y), False
            self._follow_mouse()

    def click(self, x: float, y: float, button: int, modifiers: int) -> None:
        self.finish()
        self._point, self.by_keys, self._erasing = (x, y), False, button == arcade.MOUSE_BUTTON_RIGHT
        self._follow_mouse()
        if not self._viewport.box.holds(x, y):
            return
        if button == arcade.MOUSE_BUTTON_MIDDLE or key.SPACE in self._held:
            self.gesture = "panning"
        elif modifiers & (key.MOD_ALT | key.MOD_OPTION | key.MOD_CTRL):
            self._toolbox.pick(self._viewport.tile_at(x, y))
        elif button == arcade.MOUSE_BUTTON_LEFT or self._erasing:
            self.gesture = "entering"
            self.drag(x, y, modifiers)

    def drag(self, x: float, y: float, modifiers: int) -> None:
        (was_x, was_y), self._point = self._point, (x, y)
        shift = bool(modifiers & key.MOD_SHIFT)
        if self.gesture == "panning":
            self._viewport.pan(x - was_x, y - was_y)
        self._follow_mouse()
        tile = self._tile_in_sight(x, y)
        if self.gesture == "entering":
            crossed = shapes.line(self._tile_in_sight(was_x, was_y), tile)
            if first := next(filter(self._toolbox.holds, crossed), None):
                self.gesture = "drawing"
                self._toolbox.press(first, erase=self._erasing, shift=shift)
        if self.gesture == "drawing":
            self._toolbox.move(tile, shift=shift)

    def drop(self) -> None:
        if self.gesture:
            self.finish()

    def wheel(self, x: float, y: float, notches: float) -> None:
        if self._viewport.box.holds(x, y):
            self._viewport.zoom_by(notches, (x, y))
            if not self.by_keys:
                self._follow_mouse()

    def _tile_in_sight(self, x: float, y: float) -> Tile:
        """The nearest, so that nothing is drawn where it cannot be seen."""
        box = self._viewport.box
        return self._viewport.tile_at(min(max(x, box.x), box.right), min(max(y, box.y), box.bottom))

    def _follow_mouse(self) -> None:
        tile = self._viewport.tile_at(*self._point)
        self.cursor = tile if self._viewport.box.holds(*self._point) and self._toolbox.holds(tile) else None

    # Keys and pads.

    def step(self, way: Direction, *, jump: bool = False) -> None:
        """It moves the selection, if there is one. The first step only shows the cursor, if there is none."""
        if self._toolbox.selection and not self._toolbox.stroke:
            self._toolbox.nudge(*(each * (_JUMP if jump else 1) for each in way.step))
            return
        (right, down), reach = way.step, 0 if self.cursor is None else _JUMP if jump else 1
        x, y = self._cursor_for_keys()
        self.cursor = self._toolbox.clamped((x + right * reach, y + down * reach))
        self._viewport.reveal(self.cursor)
        self._toolbox.move(self.cursor, shift=self._shift)

    def press(self, *, erase: bool = False) -> None:
        self._toolbox.press(self._cursor_for_keys(), erase=erase, shift=self._shift)

    def toggle_pen(self) -> None:
        if self.pen_is_down:
            self.finish()
        else:
            self.press()

    def cancel(self) -> None:
        """A shape is dropped; what a pen has drawn is kept."""
        if self._toolbox.stroke and self._toolbox.stroke.tool is not Tool.PEN:
            self._toolbox.cancel()
        self.finish()

    def point_at(self, tile: Tile) -> None:
        self.cursor, self.by_keys = tile, True
        self._viewport.go_to(tile)

    @property
    def _shift(self) -> bool:
        return key.LSHIFT in self._held or key.RSHIFT in self._held

    def _cursor_for_keys(self) -> Tile:
        if self.gesture:
            self.finish()
        x, y = self.cursor or self._viewport.view.centre
        self.cursor, self.by_keys = self._toolbox.clamped((round(x), round(y))), True
        return self.cursor

"""Rectangles in page units: screens are laid out on a page of 1280 x 720, which is scaled to the window."""

from typing import Final, NamedTuple


class Box(NamedTuple):
    """`x` and `y` are the top left corner, y down."""

    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre_x(self) -> float:
        return self.x + self.width / 2

    @property
    def centre_y(self) -> float:
        return self.y + self.height / 2

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def centred(self, width: float, height: float) -> "Box":
        """A box of that size with the same centre."""
        return Box(self.centre_x - width / 2, self.centre_y - height / 2, width, height)

    def columns(self, count: int, gap: float = 12) -> list["Box"]:
        """This box cut into equal parts, side by side."""
        width = (self.width - gap * (count - 1)) / count
        return [Box(self.x + n * (width + gap), self.y, width, self.height) for n in range(count)]

    def stack(self, count: int, gap: float = 10) -> list["Box"]:
        """This box and more like it, each under the last."""
        return [self._replace(y=self.y + n * (self.height + gap)) for n in range(count)]


PAGE: Final = Box(0, 0, 1280, 720)
"""Always wholly visible, in the middle of the window."""
NOWHERE: Final = Box(0, 0, 0, 0)
"""For a widget that something else will place."""

"""The rules, the ghosts and the keys, on one page."""

from collections.abc import Sequence
from typing import Final

from components import Look
from game.ui.draw import palette
from game.ui.screen import Screen
from game.ui.screens.characters import GHOSTS, paint_looks
from game.ui.screens.controls import hint, steering_keys
from game.ui.widgets import Box, Canvas, Hint, Menu
from game.ui.widgets.hints import BACK, for_device, paint_hint
from game.ui.window import GameWindow

_HABITS: Final = (
    "Comes straight for you, and speeds up when few dots are left.",
    "Makes for the spot ahead of you. Turn when it least expects it.",
    "Closes in from the side that the Chaser leaves open.",
    "Hunts you from afar, but loses its nerve when it gets close.",
)
_THINGS: Final = (
    (Look("dot", "cream"), "Dots", "Eat them all, and the pellets, to clear the round."),
    (Look("pellet", "cream"), "Power pellets", "Now eat the ghosts: 200 points, then 400, 800, 1,600."),
    (Look("cherry", "red"), "Cherries", "Some levels have them. They make ghosts edible too."),
    (Look("pear", "lime"), "Fruit", "A bonus that does not stay. 10,000 points earn a life."),
)
_CARDS: Final = Box(60, 134, 1160, 206).columns(4, 16)
_PANELS: Final = Box(60, 394, 1160, 262).columns(2, 16)


class HowToPlayScreen(Screen):
    heading = "How to play"

    def __init__(self, window: GameWindow) -> None:
        super().__init__(window)
        self.menu = Menu([self.back_button()])

    def paint(self, canvas: Canvas) -> None:
        for box in *_CARDS, *_PANELS:
            canvas.panel(box, palette.PANEL, palette.BORDER, radius=14, line=1)
        self.caption("The ghosts", _CARDS[0])
        for card, look, about in zip(_CARDS, GHOSTS, _HABITS, strict=True):
            paint_looks(self.window, [look], Box(card.centre_x - 42, card.y + 16, 84, 84))
            colour = palette.colour(look.colour, self.window.look)
            canvas.text(
                look.shape.title(), card.centre_x, card.y + 120, 22, colour, face="bold", align="center"
            )
            canvas.paragraph(about, Box(card.x + 12, card.y + 140, card.width - 24, 50), 16, align="center")

        self.caption("What to eat", _PANELS[0])
        for row, (look, name, about) in zip(_rows(_PANELS[0], 4), _THINGS, strict=True):
            paint_looks(self.window, [look], Box(row.x, row.centre_y - 22, 44, 44))
            canvas.text(name, row.x + 62, row.centre_y - 11, 18, face="bold")
            canvas.text(about, row.x + 62, row.centre_y + 12, 16, palette.DIM, width=row.width - 62)

        self.caption("Controls", _PANELS[1])
        controls = for_device(self._controls(), self.window.router.using_pad)
        for row, (name, does) in zip(_rows(_PANELS[1], len(controls)), controls, strict=True):
            paint_hint(canvas, name, "", row.x, row.centre_y)
            canvas.text(does, row.x + 118, row.centre_y, 16, width=row.width - 118)

    def _controls(self) -> list[Hint]:
        window = self.window
        return [
            Hint(
                steering_keys(window, 1), "Steer. Tap a turn early, and it is taken at the corner.", "D-pad"
            ),
            Hint(steering_keys(window, 2), "Steer too, or steer the second player."),
            Hint("", "Steer too. A second pad steers the second player.", "Stick"),
            hint(window, "pause", "Pause."),
            hint(window, "xray", "X-ray: watch the ghosts think. It sets no high score."),
            hint(window, "rewind", "In practice, hold to rewind."),
            hint(window, "mute", "Sound on or off."),
        ]

    def hints(self) -> Sequence[Hint]:
        return [BACK]


def _rows(panel: Box, count: int) -> list[Box]:
    inner = panel.inset(22, 14)
    return inner._replace(height=inner.height / count).stack(count, 0)

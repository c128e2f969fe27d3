"""The rules, the things in a maze and the keys, on one page."""

from collections.abc import Sequence
from typing import Final

from PIL import Image

from components import Look
from game.progress.bestiary import PERSONALITIES
from game.ui import bindings
from game.ui.draw import palette
from game.ui.draw.art import ghosts
from game.ui.screen import Screen
from game.ui.screens.controls import hint, steering_keys
from game.ui.widgets import Box, Canvas, Hint, Menu
from game.ui.widgets.hints import BACK, for_device, paint_hint
from game.ui.window import GameWindow

_LESSONS: Final = {
    "Eat the dots": "Eat them all to clear a maze. An unbroken streak pays more, and so does speed.",
    "Keep away": "Each ghost hunts in its own way, and really searches for you. The logbook says how.",
    "Bite back": "A pellet turns ghosts white and edible. Each catch pays double, and adds time.",
}
_THINGS: Final = (
    (Look("pear", "white"), "Fruit", "A bonus, while it lasts"),
    (Look("cherry", "red"), "Cherry", "Works like a pellet"),
    (Look("shield", "blue"), "Shield", "Takes one catch for you"),
    (Look("snowflake", "cyan"), "Snowflake", "Freezes every ghost"),
    (Look("star", "mint"), "Star", "Swim through walls"),
    (Look("portal", "violet"), "Portal", "Comes out at its twin"),
    (Look("key", "yellow"), "Key", "Opens its gates"),
    (Look("arrow-right", "cyan"), "Current", "One way only"),
)
_CARDS: Final = Box(60, 110, 1160, 232).columns(3, 16)
_PANELS: Final = Box(60, 392, 1160, 272).columns(2, 16)
_DOT, _PELLET = Look("dot", "cream"), Look("pellet", "cream")


class HowToPlayScreen(Screen):
    heading = "How to play"

    def __init__(self, window: GameWindow) -> None:
        super().__init__(window)
        self.menu = Menu([self.back_button()])

    def paint(self, canvas: Canvas) -> None:
        for box in *_CARDS, *_PANELS:
            canvas.panel(box, palette.PANEL, palette.BORDER, radius=14, line=1)
        lanes = [Box(card.x + 14, card.y + 14, card.width - 28, 100) for card in _CARDS]
        for card, lane, (name, text) in zip(_CARDS, lanes, _LESSONS.items(), strict=True):
            canvas.panel(lane, palette.BACKGROUND, radius=12)
            canvas.text(name, card.centre_x, card.y + 140, 24, palette.ACCENT, face="display", align="center")
            canvas.paragraph(
                text, Box(card.x + 24, card.y + 164, card.width - 48, 50), 15, palette.TEXT, align="center"
            )
        self._paint_scenes(canvas, *(lane.inset(6, 0).columns(5, 0) for lane in lanes))

        self.caption("Things to find", _PANELS[0])
        cells = [cell for row in _rows(_PANELS[0], len(_THINGS) // 2) for cell in row.columns(2)]
        for cell, (look, name, about) in zip(cells, _THINGS, strict=True):
            self.window.sprites.look(look, cell.x + 22, cell.centre_y, 42)
            canvas.text(name, cell.x + 58, cell.centre_y - 11, 16, face="display")
            canvas.text(about, cell.x + 58, cell.centre_y + 12, 15, palette.DIM, width=cell.width - 58)

        self.caption("Controls", _PANELS[1])
        controls = for_device(self._controls(), self.window.router.using_pad)
        for row, (name, does) in zip(_rows(_PANELS[1], len(controls)), controls, strict=True):
            paint_hint(canvas, name, "", row.x, row.centre_y)
            canvas.text(does, row.x + 118, row.centre_y, 16, width=row.width - 118)

    def _paint_scenes(self, canvas: Canvas, eating: list[Box], fleeing: list[Box], biting: list[Box]) -> None:
        """Each is five places in a row."""
        sprites, y, bob = self.window.sprites, eating[0].y + 44, 2 * self.window.sway(4)
        for place in eating[0], fleeing[4], biting[1]:
            sprites.glow(place.centre_x + 20, y - 10, 110, palette.faded(palette.ACCENT, 0.35))
            sprites.fish(place.centre_x, y + bob, 58)
        for number in range(7):
            sprites.look(_DOT, eating[1].centre_x + 36 * number, y + 4, 40)
        for place, ghost in zip(fleeing, reversed(PERSONALITIES), strict=False):
            sprites.look(ghost.look, place.centre_x, y - bob, 52)
            colour = palette.colour(ghost.look.colour, self.window.look)
            canvas.text(ghost.name, place.centre_x, y + 40, 12, colour, face="bold", align="center")
        sprites.look(_PELLET, biting[0].centre_x, y, 36)
        for place, ghost, points in zip(biting[2:], PERSONALITIES, (200, 400, 800), strict=False):
            sprites.picture(_edible, ghost.look.shape, place.centre_x, y - bob, 52, palette.WHITE)
            canvas.text(
                str(points), place.centre_x, y + 40, 15, palette.HIGHLIGHT, face="display", align="center"
            )

    def _controls(self) -> list[Hint]:
        window = self.window
        return [
            Hint(
                steering_keys(window, 1), "Steer. Tap a turn early, and it is taken at the corner.", "D-pad"
            ),
            Hint(steering_keys(window, 2), "Steer too, or steer the second player."),
            Hint("", "Steer too. A second pad steers the second player.", "Stick"),
            self._mode_button(),
            hint(window, "pause", "Pause."),
            hint(window, "xray", "X-ray: watch the ghosts think. It earns nothing."),
            hint(window, "rewind", "Try a stage again. In practice, hold to rewind."),
            hint(window, "mute", "Sound on or off."),
        ]

    def _mode_button(self) -> Hint:
        """As it is bound for the first player in Frenzy."""
        window = self.window
        buttons = {
            name: each for name, each in window.registry.buttons.items() if each.mode.endswith("frenzy")
        }
        bound = bindings.button_bindings(buttons, window.settings, window.keys, 1)
        key, pad = (bindings.label(name, slot.device) for slot, name in list(bound.items())[:2])
        return Hint(key, "A mode's own move, such as the flash in Frenzy.", pad)

    def hints(self) -> Sequence[Hint]:
        return [BACK]


def _edible(pixels: int, shape: str) -> Image.Image:
    return ghosts.picture(pixels, shape, palette.WHITE, state=ghosts.State.EDIBLE)


def _rows(panel: Box, count: int) -> list[Box]:
    inner = panel.inset(22, 14)
    return inner._replace(height=inner.height / count).stack(count, 0)

"""The particles that each moment throws, and the wakes of whatever moves fast."""

from math import atan2, cos, sin, tau
from random import Random
from typing import Final

from arcade.types import Color

from components import EATEN, TILE
from game.picture import Figure
from game.ui.draw import palette
from game.ui.draw.effects.moments import DEFEAT_STEPS, Moment
from game.ui.draw.interpolation import Interpolator
from game.ui.draw.palette import WHITE, faded
from game.ui.draw.particles import BUBBLE, GLOW, SPARK, Particles
from game.ui.draw.style import Style

_FAST: Final = TILE * 0.17
"""A ghost's step. It is more than ten tiles a second."""
_MOST_WAKES: Final = 8
_FOAM: Final = Color(170, 230, 255, 170)
_GOLD: Final = Color(255, 214, 120)
_CHAIN: Final = ("white", "cyan", "lime", "yellow", "orange", "pink")


def chain_colour(place: int, style: Style) -> Color:
    """It warms as a chain grows."""
    return palette.colour(_CHAIN[max(0, min(place if place < 5 else 3 + place // 4, len(_CHAIN)) - 1)], style)


class Sparks:
    def __init__(self) -> None:
        self.particles = Particles()
        self._chance = Random(0)

    def throw(self, moment: Moment, style: Style) -> None:
        figure = moment.figure
        colour = palette.colour(figure.look.colour if figure else moment.colour, style)
        match moment.name:
            case "dot":
                self._burst(moment, 2 + min(3, moment.amount // 20), 0.9, _GOLD, 16, 0.08)
            case "turn" if figure:
                right, down = figure.heading.step
                self._burst(moment, 9, 2.3, _GOLD, 22, 0.115, atan2(-down, -right), 0.3)
            case "shockwave":
                self._burst(moment, 28, 9, _GOLD, 52, 0.17)
            case "catch":
                more = min(moment.amount, 12)
                self._burst(moment, 14 + more, 4 + 0.6 * more, chain_colour(moment.amount, style), 44, 0.16)
                self._bubbles(moment, 5, 1.4)
            case "miss":
                self._burst(moment, 16, 4.5, _FOAM, 30, 0.16)
            case "death" | "hit":
                self._burst(moment, 22, 4, palette.WARNING, 30, 0.16)
            case "pop":
                self._burst(moment, 30, 4, colour, 36, 0.16)
                self._bubbles(moment, 12, 2)
            case "clear":
                for name in _CHAIN:
                    self._burst(moment, 12, 13, palette.colour(name, style), 80, 0.2)
            case "firework":
                colour = palette.colour(_CHAIN[1 + moment.amount % (len(_CHAIN) - 1)], style)
                self._burst(moment, 30, 7, colour, 60, 0.22)
                self.particles.add(GLOW, moment.x, moment.y, 0, 0, moment.born - 1, 30, 3, faded(colour, 0.6))
            case "defeat":
                last = moment._replace(born=moment.born + DEFEAT_STEPS - 2)
                self._burst(last, 36, 11, _GOLD, 64, 0.24)
                self._bubbles(last, 14, 3.5)
                self.particles.add(GLOW, last.x, last.y, 0, 0, last.born - 1, 36, 4.5, faded(_GOLD, 0.7))
            case "flash":
                self._burst(moment, 32, max(2, min(moment.amount, 16)), WHITE, 28, 0.16)
            case "popup":
                self._burst(moment, 6, 1.8, colour, 22, 0.09)
            case "burst":
                self._burst(moment, 12, 2.2, colour, 28, 0.12)
            case "teleport":
                self._burst(moment, 14, 2.2, palette.colour("violet", style), 26, 0.14)
            case "rescue":
                self._burst(moment, 22, 3.4, palette.GOOD, 36, 0.15)
                self._bubbles(moment, 8, 1.6)
            case "wake":
                self._bubbles(moment, 4, 0.9)

    def trail(self, motion: Interpolator, style: Style, dark: bool) -> None:
        """Call it once a step. In the dark, ghosts leave none."""
        picture, wakes = motion.picture, 0
        for figure in motion.players if dark else picture.figures[:40]:
            is_player = figure.kind == "player"
            if not (figure.moving and (is_player or (figure.mode and picture.step % 2))):
                continue
            right, down = motion.move(figure) or (0, 0)
            if (pace := (abs(right) + abs(down)) / _FAST) > (0 if is_player else 1):
                self._wake(figure, motion, style, min(1.5, pace))
                if (wakes := wakes + 1) == _MOST_WAKES:
                    return

    def _wake(self, figure: Figure, motion: Interpolator, style: Style, pace: float) -> None:
        picture, add = motion.picture, self.particles.add
        x, y = motion.place(figure, 0)
        x, y, step = x + picture.board.origin[0], y + picture.board.origin[1], picture.step
        colour = palette.colour(figure.look.colour, style)
        if figure.kind != "player":
            add(GLOW, x, y, 0, 0, step - 1, 14, 0.3 if figure.mode is EATEN else 0.55, faded(colour, 0.5))
            return
        if picture.flee_left:
            add(GLOW, x, y, 0, 0, step - 1, 36, 0.72, faded(palette.mix(colour, palette.WARNING, 0.4), 0.3))
        else:
            add(GLOW, x, y, 0, 0, step - 1, 14 + 16 * pace, 0.5, faded(colour, 0.1 + 0.1 * pace))
        if step % 7 == 0:
            shift = self._chance.uniform
            add(BUBBLE, x, y, shift(-0.4, 0.4), shift(-0.4, 0.4), step, 44, shift(0.08, 0.17), _FOAM)

    def _burst(
        self, moment: Moment, count: int, reach: float, colour: Color, life: float, size: float,
        towards: float = 0, spread: float = 1,
    ) -> None:  # fmt: skip
        """`spread` is the share of a full circle, about the angle `towards`."""
        chance, add = self._chance.random, self.particles.add
        for n in range(count):
            angle, far = (
                towards + tau * spread * ((n + chance()) / count - 0.5),
                reach * (0.45 + 0.55 * chance()),
            )
            right, down, lasts = far * cos(angle), far * sin(angle), life * (0.7 + 0.3 * chance())
            add(SPARK, moment.x, moment.y, right, down, moment.born - 1, lasts, size, colour)

    def _bubbles(self, moment: Moment, count: int, reach: float) -> None:
        shift = self._chance.uniform
        for _ in range(count):
            right, down = shift(-reach, reach), shift(-reach, reach)
            self.particles.add(
                BUBBLE, moment.x, moment.y, right, down, moment.born, 55, shift(0.12, 0.3), _FOAM
            )

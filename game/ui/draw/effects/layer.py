"""Keeps the recent moments, and shows each as light, rings, shaking and words."""

from collections.abc import Iterator
from math import pi, sin
from typing import Final

from arcade.types import Color

from components import Stage, Tile
from game.picture import Figure, Picture
from game.ui.draw import palette, rhythm
from game.ui.draw.art import marks
from game.ui.draw.effects import lamps
from game.ui.draw.effects.defeat import paint_defeat
from game.ui.draw.effects.labels import LABEL_STEPS, Labels, paint_seats, prepare_labels
from game.ui.draw.effects.moments import Moment, MomentFinder
from game.ui.draw.effects.sparks import Sparks, chain_colour
from game.ui.draw.frame import Frame
from game.ui.draw.interpolation import Interpolator, seats
from game.ui.draw.palette import faded
from game.ui.draw.quality import Quality
from game.ui.draw.sea.light import Glow
from game.ui.draw.style import Style

_KEPT_STEPS, _MOST_KEPT, _MOST_POPUPS, _MOST_BURSTS = 120, 32, 6, 6
_WAVES: Final = {
    "shockwave": (26, 52),
    "clear": (40, 70),
    "death": (9, 30),
    "catch": (7, 22),
    "flash": (0, 24),
    "sonar": (24, 44),
}
"""Tiles of reach, or 0 for the moment's own, and steps."""
_SHAKES: Final = {"shockwave": 0.14, "catch": 0.13, "death": 0.34, "hit": 0.26, "flash": 0.2, "miss": 0.06}
_SHAKE_STEPS: Final = 14
"""For one swing, down and up. A rattle, or one for each ghost of a chain, would make the walls flicker."""
_RINGS: Final = {
    "catch": 1.9, "miss": 1.5, "popup": 1.3, "burst": 1.5, "teleport": 1.4, "wake": 0.9, "rescue": 2.2,
    "hit": 2.4, "pop": 2.0,
}  # fmt: skip
_COLOURS: Final = {
    "shockwave": "cyan", "death": "red", "hit": "red", "sonar": "mint", "teleport": "violet",
    "rescue": "mint", "pop": "yellow", "clear": "mint",
}  # fmt: skip
_SLOW_STEPS, _SLOW_SPEED = 7, 0.55
_DUSK_STEPS, _RING_STEPS = 40, 28


class Effects:
    """A `BoardLayer`."""

    def __init__(self) -> None:
        self.finder, self.sparks = MomentFinder(), Sparks()
        self.quality = Quality.FULL
        self.spotlight = self.revealing = False
        self.steady = False
        """No shimmer and no shaking."""
        self.own_seat: int | None = None
        self.darkness = 0.0
        self.rewound = 0
        """Steps in a row that have been shown backwards."""
        self.time_scale = 1.0
        """Below 1 for an instant after a near miss, if only one person is playing."""
        self._slow = range(0)
        self._moments: list[Moment] = []
        self._on_top: list[Moment] | None = None
        """This frame's labels, if they go over the figures: at a death, or by the crusher."""
        self._wave: Moment | None = None
        self._shake: Moment | None = None
        self._limiter, self._shake_limiter = rhythm.FlashLimiter(), rhythm.FlashLimiter()
        self._sonar = range(0)
        self._last_dots: tuple[object, list[Tile]] = None, []
        self._steered: dict[int, Figure] = {}
        self._picture: Picture | None = None

    def show(self, motion: Interpolator, style: Style, calm: bool, dark_theme: bool) -> None:
        picture, before = motion.picture, self._picture or motion.picture
        if picture is self._picture:
            return
        self._picture, step, gap = picture, picture.step, picture.step - before.step
        self._steered = seats(picture)
        self.rewound = self.rewound + 1 if gap == -1 else 0
        dark = dark_theme
        for figure in self._steered.values():
            dark |= figure.lamp > 0
        if self.darkness != dark:
            nearer = self.darkness + (1 if dark else -1) / _DUSK_STEPS
            self.darkness = min(1, max(0, nearer)) if abs(gap) == 1 else dark
        if gap != 1 or calm:
            self.sparks.particles.clear()
        elif step % 4 == 0:
            self.sparks.particles.expire(step - 1)

        found = self.finder.find(before, motion)
        if self._moments and picture.stage is Stage.READY:
            self._moments = []
        elif self._moments and (gap != 1 or step - self._moments[0].born >= _KEPT_STEPS):
            self._moments = [each for each in self._moments if 0 < step - each.born < _KEPT_STEPS]
        for number, moment in enumerate(() if self.rewound else found):
            if moment.name not in ("dot", "turn"):
                self._begin(moment)
            if not calm and number < _MOST_BURSTS:
                self.sparks.throw(moment, style)
        self.time_scale = _SLOW_SPEED if step in self._slow and len(self._steered) == 1 else 1
        if gap == 1 and not calm and self.quality is Quality.FULL and picture.stage is Stage.PLAYING:
            self.sparks.trail(motion, style, dark)

    def prepare(self, frame: Frame) -> Iterator[object]:
        yield from lamps.prepare_rings(frame)
        yield from prepare_labels(frame)

    def light(self, frame: Frame) -> None:
        """Before anything is painted, since in the dark the light decides what is."""
        lighting, picture, clock = frame.lighting, frame.picture, frame.clock
        if self.darkness:
            sonar = min(1, (clock - self._sonar.start + 1) / 8, (self._sonar.stop - clock) / 20)
            revealed = max(0, sonar, self.revealing, picture.stage is Stage.CLEARED)
            lighting.darkness = self.darkness * (1 - 0.8 * revealed)
        if picture.stage is Stage.CLEARED:
            lighting.flash = 0.4 * rhythm.win_flash(picture, frame.calm)
        if self.rewound or self.revealing:
            rewind = min(1, max(0, self.rewound - 2) / 8)
            lighting.rewind, lighting.grey = 0 if frame.calm else rewind, 0.8 * max(rewind, self.revealing)
        if self.quality is Quality.FULL and not self.steady:
            lighting.shimmer = (
                0.0022 * frame.scheme.theme.water.rays * frame.scheme.detail * (1 - self.darkness)
            )
        if picture.stage in (Stage.DYING, Stage.OVER) and not picture.won:
            began = next((each.born for each in self._moments if each.name == "death"), clock - 99)
            lighting.dim = 0.55 * min(1, max(0, clock - began) / 16)
        elif picture.flee_left and not frame.calm:  # the walls glow, more as a chain grows
            lighting.flash = (0.05 + 0.01 * min(12, self.finder.chain)) * min(1, picture.flee_left / 30)
        lamps.light_lamps(frame)
        if not frame.calm and (wave := self._wave):
            reach, steps = _WAVES[wave.name]
            if 0 <= (age := (clock + 1 - wave.born) / steps) < 1:
                radius = (reach or wave.amount) * (1 - (1 - age) ** 2)
                lighting.wave = Glow(*_place(frame, wave), radius, _colour(frame, wave), min(1, 2 - 2 * age))

    def under(self, frame: Frame) -> None:
        picture, painter, culprit = frame.picture, frame.painter, self.finder.culprit
        if self._last_dots[0] != (count := (picture.dots_left, picture.round, picture.board.origin)):
            self._last_dots = count, lamps.last_dots(picture, self.darkness > 0)
        if self._last_dots[1]:
            lamps.paint_beacons(frame, self._last_dots[1])
        worded = []
        for moment in self._moments:
            steps = frame.clock + 1 - moment.born
            if 0 <= steps < LABEL_STEPS and moment.name in ("catch", "popup"):
                worded.append(moment)
            if 0 <= steps < _RING_STEPS and moment.name in _RINGS and not frame.calm:
                left = 1 - steps / _RING_STEPS
                halo, size = painter.patch(marks.halo, frame.pixels(2.1)), (1 - left**3) * _RINGS[moment.name]
                painter.stamp(
                    halo, *frame.at(*_place(frame, moment)), faded(_colour(frame, moment), left**2), size
                )
        shake = None if self.steady or frame.calm else self._shake
        if shake and 0 <= (done := (frame.clock + 1 - shake.born) / _SHAKE_STEPS) < 1:
            frame.lighting.shake = 0, 1.3 * _SHAKES[shake.name] * sin(2 * pi * done) * (1 - done)
        if culprit and (at := frame.place_of(culprit.id)):
            colour = palette.colour(culprit.look.colour, frame.style)
            frame.lighting.lamps.append(Glow(*at, 6, colour, 2))
            halo = painter.patch(marks.halo, frame.pixels(2.1))
            painter.stamp(halo, *frame.at(*at), colour, 1.25 * culprit.look.size / 100)
        if self.spotlight or picture.stage is Stage.READY:
            lamps.paint_spotlights(frame, self._steered)
        self._on_top = worded if culprit or (worded and _is_by_crusher(frame, worded)) else None
        if worded and self._on_top is None:  # under the figures, so that no word can hide a ghost
            self._label(frame, worded, None)
        if self.finder.defeat:
            paint_defeat(frame, self.finder.defeat)
        if picture.flee_left:
            lamps.paint_power(frame, self.finder.flee_total)

    def over(self, frame: Frame) -> None:
        lamps.paint_lures(frame)
        if self._on_top is not None:
            self._label(frame, self._on_top, self.finder.culprit)
        if len(self._steered) > 1:
            paint_seats(frame, self._steered, self.own_seat)

    def _label(self, frame: Frame, worded: list[Moment], culprit: Figure | None) -> None:
        labels = Labels(frame, numbered=len(self._steered) > 1)
        if culprit and (at := frame.place_of(culprit.id)):
            labels.culprit(culprit, *at)
        for name, most, write in ("catch", 1, labels.chain), ("popup", _MOST_POPUPS, labels.popup):
            for moment in [each for each in worded if each.name == name][-most:]:
                x, y = _place(frame, moment)
                if round(x) in frame.columns and round(y) in frame.rows:
                    write(moment, x, y, (frame.clock + 1 - moment.born) / LABEL_STEPS)

    def _begin(self, moment: Moment) -> None:
        self._moments = [*self._moments, moment][-_MOST_KEPT:]
        if moment.name == "miss":
            self._slow = range(moment.born, moment.born + _SLOW_STEPS)
        if moment.name == "sonar":
            self._sonar = range(moment.born, moment.born + moment.amount)
        if moment.name in _WAVES and self._limiter.allows(moment.born):
            self._wave = moment
        if moment.name in _SHAKES and self._shake_limiter.allows(moment.born):
            self._shake = moment


def _place(frame: Frame, moment: Moment) -> tuple[float, float]:
    left, top = frame.picture.board.origin
    return moment.x - left, moment.y - top


def _is_by_crusher(frame: Frame, moments: list[Moment]) -> bool:
    top = min(_place(frame, each)[1] + each.side[1] for each in moments)
    return any(figure.look.shape == "crusher" and top < row + 2 for figure, _, row in frame.placed)


def _colour(frame: Frame, moment: Moment) -> Color:
    if moment.name == "catch":
        return chain_colour(moment.amount, frame.style)
    return palette.colour(_COLOURS.get(moment.name, moment.colour), frame.style)

"""Pop-ups, sparks and the banner. Each is a function of its age, so it can be drawn at any moment."""

from collections.abc import Iterator
from math import cos, sin, tau
from string import digits
from typing import Final

from arcade.types import Color

from components import STAGE_STEPS, Stage
from game.picture import Picture, Popup
from game.ui.draw import palette
from game.ui.draw.art import marks
from game.ui.draw.fonts import BOLD_FILE
from game.ui.draw.lettering import CENTRE, width_of
from game.ui.draw.painter import Box
from game.ui.draw.palette import faded
from game.ui.draw.scene import Scene

POPUP_STEPS: Final = 70
_MOST_POPUPS: Final = 32
_BANNERS: Final = {Stage.READY: ("READY!", palette.ACCENT), Stage.CLEARED: ("CLEARED!", palette.GOOD)}


def burst(scene: Scene, x: float, y: float, colour: Color, age: float, reach: float) -> None:
    """A ring and sparks that fly `reach` tiles as `age` goes from 0 to 1."""
    if scene.calm or not 0 <= age < 1:
        return
    painter, spread = scene.painter, 1 - (1 - age) ** 3
    ring = painter.patch(marks.halo, scene.pixels(2.1))
    painter.stamp(ring, x, y, faded(colour, 0.7 * (1 - age) ** 2), spread * reach * 0.7)
    spark, tint = painter.patch(marks.spark, scene.pixels(0.7)), faded(colour, min(1, 2 - 2 * age))
    for n in range(12):
        far, angle = spread * reach * scene.tile * (0.65 if n % 2 else 1), tau * n / 12 + 0.2
        painter.stamp(spark, x + far * cos(angle), y + far * sin(angle), tint, 1 - 0.7 * age, 3 * age)


def prepare_effects(scene: Scene) -> Iterator[object]:
    """Bake, one at a time, what the usual pop-ups and bursts will need."""
    yield scene.painter.patch(marks.halo, scene.pixels(2.1))
    yield scene.painter.patch(marks.spark, scene.pixels(0.7))
    yield from scene.lettering.prepare(digits, _popup_size(scene), BOLD_FILE)


def _popup_size(scene: Scene) -> float:
    return max(12, 0.85 * scene.tile)


class Effects:
    """A `Layer`."""

    def __init__(self) -> None:
        self.banners = True
        self._popups: list[tuple[int, Popup]] = []

    def show(self, picture: Picture) -> None:
        if picture.stage is Stage.READY:
            self._popups = []
        recent = [(born, popup) for born, popup in self._popups if 0 < picture.step - born < POPUP_STEPS]
        self._popups = (recent + [(picture.step, popup) for popup in picture.popups])[-_MOST_POPUPS:]

    def under(self, scene: Scene) -> None:
        for born, popup in self._popups:
            colour = palette.colour(popup.colour, scene.style)
            burst(scene, *scene.at(*popup.tile), colour, (scene.clock - born) / 30, reach=1.9)

    def over(self, scene: Scene) -> None:
        for born, popup in self._popups:
            if popup.tile[0] in scene.columns and popup.tile[1] in scene.rows:
                _popup(scene, popup, min(1, max(0, scene.clock - born) / POPUP_STEPS))
        picture = scene.picture
        if picture.stage is Stage.READY:
            _name_players(scene)
        if self.banners and picture.stage is Stage.OVER:
            ending = ("YOU WIN!", palette.GOOD) if picture.won else ("GAME OVER", palette.WARNING)
            scene.painter.keep("banner", (ending, scene.view), lambda: _banner(scene, *ending, 1))
        elif self.banners and picture.stage in _BANNERS:
            age = STAGE_STEPS[picture.stage] - picture.stage_left if picture.stage is Stage.CLEARED else 10
            opacity = max(0, min(10, picture.stage_left, age)) / 10
            state = picture.stage, opacity, scene.view, scene.placed
            scene.painter.keep("banner", state, lambda: _banner(scene, *_BANNERS[picture.stage], opacity))


def _name_players(scene: Scene) -> None:
    """Under each, if there are several. The names of those who start together stand side by side."""
    heroes = [placed for placed in scene.placed if placed[0].kind == "player"]
    places, size = [(x, y) for _, x, y in heroes], _popup_size(scene)
    for n, (hero, *place) in enumerate(heroes if len(heroes) > 1 else ()):
        aside = places[:n].count(places[n]) - (places.count(places[n]) - 1) / 2
        x, y = scene.at(*place)
        y = min(y + 0.9 * scene.tile + size, scene.view.bottom - 0.3 * size)
        _label(scene, f"P{n + 1}", x + aside * 1.8 * size, y, hero.look.colour, 1)


def _popup(scene: Scene, popup: Popup, age: float) -> None:
    x, y = scene.at(*popup.tile)
    y -= scene.tile * (1.5 - 1.1 * (1 - age) ** 3)
    _label(scene, popup.text[:60], x, y, popup.colour, min(1, 4 - 4 * age))


def _label(scene: Scene, text: str, x: float, y: float, colour: str, opacity: float) -> None:
    """On a dark plate, and moved into view."""
    size, view = _popup_size(scene), scene.view
    half, edge = min(width_of(text, size, BOLD_FILE), view.width) / 2, max(1, round(size / 14))
    x, y = min(max(x, view.left + half), view.right - half), max(y, view.top + size)
    plate = Box(x - half - 3 * edge, y - 0.92 * size, 2 * half + 6 * edge, 1.14 * size)
    scene.painter.rounded(plate, size * 0.4, faded(palette.BACKGROUND, 0.75 * opacity))
    ink = faded(palette.colour(colour, scene.style), opacity)
    scene.lettering.write(text, x, y, size, ink, BOLD_FILE, CENTRE, view.width)


def _banner(scene: Scene, text: str, colour: Color, opacity: float) -> None:
    view = scene.view
    size = max(14, min(max(1.15 * scene.tile, view.height / 28), view.width / 20))
    width, height = width_of(text, size, BOLD_FILE) + 1.4 * size, 1.5 * size
    x, middle = view.left + view.width / 2, view.top + view.height * 0.55

    def hidden(y: float) -> float:
        """How much a banner at this height would be in the way: of players above all."""
        covered = (
            10 if figure.kind == "player" else 1
            for figure, column, row in scene.placed
            if abs(scene.at(column, row)[0] - x) < width / 2 + 0.7 * scene.tile
            and abs(scene.at(column, row)[1] - y) < height / 2 + 0.7 * scene.tile
        )
        return sum(covered) + abs(y - middle) / view.height

    choices = (middle + n * scene.tile / 2 for n in range(-6, 7))
    y = min((y for y in choices if abs(y - middle) <= view.height * 0.36), key=hidden)
    edge = max(1, round(size / 14))
    plate = Box(x - width / 2, y - height / 2, width, height)
    scene.painter.rounded(plate.grown(edge), height, faded(colour, opacity**3))
    scene.painter.rounded(plate, height, faded(palette.BACKGROUND, opacity))
    scene.lettering.write(text, x, y + 0.35 * size, size, faded(colour, opacity), BOLD_FILE, CENTRE)

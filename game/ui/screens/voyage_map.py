"""The voyage's map: a path that winds down through the zones, five stages to each."""

from collections.abc import Callable, Sequence
from functools import partial
from math import hypot, pi, sin
from typing import Final

from components import LEFT, RIGHT
from game.progress.unlocks import next_unlock
from game.progress.voyage import ZONE_LENGTH, Campaign, VoyageStage
from game.storage.progress import StageRecord
from game.themes import ZONES, find_theme
from game.ui.draw import palette
from game.ui.screen import ANY_WAY, Screen
from game.ui.screens.map_art import zone_strip
from game.ui.screens.run import stage_setup
from game.ui.screens.stage_panel import PANEL, StagePanel
from game.ui.sprite_layer import SILHOUETTE
from game.ui.widgets import Box, Button, Canvas, Hint, Menu, Widget
from game.ui.widgets.hints import BACK
from game.ui.window import GameWindow
from game.wording import counted

_MAP: Final = Box(40, 104, 820, 560)
_ROWS: Final = 5
_PAGE: Final = _ROWS * ZONE_LENGTH
_ROW: Final = _MAP.height / _ROWS
_FIRST_X, _STEP_X = _MAP.x + 122, 144
_SWIM_RATE: Final = 9
"""How quickly the fish approaches the focused stage, in remaining distances a second."""
_DARKNESS: Final = palette.mix(palette.WHITE, palette.BACKGROUND, 0.45)


def _place_of(number: int) -> tuple[float, float]:
    """The centre of that stage of a page. Every other row runs from right to left."""
    row, along = divmod(number, ZONE_LENGTH)
    column = ZONE_LENGTH - 1 - along if row % 2 else along
    return _FIRST_X + column * _STEP_X, _MAP.y + (row + 0.47) * _ROW + (7 if along % 2 else -3)


def _trail(start: tuple[float, float], end: tuple[float, float], row: int) -> list[tuple[float, float]]:
    """The dots between two stages. From one row to the next, they swing out to the side."""
    (x1, y1), (x2, y2) = start, end
    if x1 != x2:
        return [(x1 + (x2 - x1) * n / 8, y1 + (y2 - y1) * n / 8) for n in range(3, 6)]
    swing = -74 if row % 2 else 74
    return [
        (x1 + swing * sin(pi * n / 10), y1 + (y2 - y1) * (n / 10 - 0.12 * sin(pi * n / 5)))
        for n in range(2, 9)
    ]


class StageMarker(Button):
    def __init__(
        self, window: GameWindow, stage: VoyageStage, record: StageRecord, on_press: Callable[[], object]
    ) -> None:
        level = stage.campaign.levels[stage.place]
        self._boss = stage.boss
        size = 66 if self._boss else 54
        super().__init__(Box(*_place_of(stage.place % _PAGE), 0, 0).centred(size, size), level.name, on_press)
        self._window, self.stage, self.record = window, stage, record

    def paint(self, canvas: Canvas, focused: bool) -> None:
        box, record, sprites = self.box, self.record, self._window.sprites
        edge = palette.ACCENT if all(record.stars) else palette.HIGHLIGHT if record.finished else palette.TEXT
        if not self.enabled:
            canvas.panel(
                box.inset(0 if self._boss else 7),
                palette.faded(palette.RAISED, 0.75),
                palette.BORDER,
                radius=99,
                line=1,
            )
        elif focused:
            canvas.panel(box.inset(-4), palette.ACCENT, palette.WHITE, radius=99, line=3, glow=30)
        else:
            canvas.panel(
                box,
                palette.RAISED if record.finished else palette.BACKGROUND,
                edge,
                radius=99,
                line=2.5,
                glow=10,
            )
        if self._boss:
            sprites.look(
                self._boss, box.centre_x, box.centre_y, 56, palette.WHITE if self.enabled else SILHOUETTE
            )
        else:
            colour = (
                palette.INK if focused else palette.TEXT if self.enabled else palette.faded(palette.DIM, 0.7)
            )
            size = 25 if self.enabled else 17
            canvas.text(
                str(self.stage.place + 1),
                box.centre_x,
                box.centre_y,
                size,
                colour,
                face="display",
                align="center",
            )
        if self.enabled:
            canvas.panel(Box(box.centre_x - 36, box.bottom - 4, 72, 25), palette.BACKGROUND, radius=99)
        for number, is_earned in enumerate(record.stars if self.enabled else (), -1):
            sprites.star(box.centre_x + 21 * number, box.bottom + 8, 21, is_earned)


class VoyageScreen(Screen):
    def __init__(self, window: GameWindow, campaign: Campaign | None = None) -> None:
        super().__init__(window)
        self.campaign = campaign or Campaign.built_in()
        self.heading = "The voyage" if self.campaign.is_built_in else "Your voyage"
        self._panel = StagePanel(window)
        self._place = self._deepest = -1
        self._fish, self._facing = (0.0, 0.0), RIGHT

    def on_show_view(self) -> None:
        super().on_show_view()
        progress = self.window.storage.progress.reload()
        if self._deepest != self.campaign.deepest(progress):
            self._place = self.campaign.suggested(progress)
        self._show(self._place)

    def _show(self, place: int) -> None:
        """Lay out the page that holds this stage, and give it the focus."""
        window, campaign, progress = self.window, self.campaign, self.window.storage.progress.current
        self._place, self._deepest, self._records = (
            place,
            campaign.deepest(progress),
            campaign.records(progress),
        )
        first = place - place % _PAGE
        self.markers = []
        for number in range(first, min(first + _PAGE, len(campaign.levels))):
            stage = VoyageStage(campaign, number)
            self.markers.append(StageMarker(window, stage, self._records[number], partial(self._play, stage)))
            self.markers[-1].enabled = number <= self._deepest
        widgets: list[Widget] = [*self.markers]
        if campaign.may_skip(self._deepest, progress):
            box = Box(PANEL.x + 20, PANEL.bottom - 66, PANEL.width - 40, 46)
            widgets.append(Button(box, f"Skip stage {self._deepest + 1}", self._skip))
        widgets.append(Button(Box(_MAP.x, 36, 116, 42), "◄  Back", self.back))
        if first:
            widgets.append(Button(Box(_MAP.x + 126, 36, 110, 42), "Higher", partial(self._show, first - 1)))
        if self._deepest >= first + _PAGE:
            widgets.append(
                Button(Box(_MAP.x + 246, 36, 110, 42), "Deeper", partial(self._show, first + _PAGE))
            )
        if campaign.is_built_in:
            widgets.append(
                Button(
                    Box(PANEL.right - 150, 36, 150, 42),
                    "Your fish",
                    partial(window.go, "logbook", "Your fish"),
                )
            )
        self.menu = Menu(widgets, self.markers[place - first])
        if self._fish == (0, 0):
            self._fish = self._fish_target()

    def _play(self, stage: VoyageStage) -> None:
        self.window.go("play", stage_setup(stage, self.window.settings))

    def _skip(self) -> None:
        self.window.storage.progress.add(self.campaign.skipping(self._deepest))
        self._show(self._deepest + 1)

    def _zone(self, place: int) -> str:
        theme = self.campaign.levels[place - place % ZONE_LENGTH].rules.theme.removeprefix(":")
        return theme if theme in ZONES else ZONES[place // ZONE_LENGTH % len(ZONES)]

    def _fish_target(self) -> tuple[float, float]:
        """The fish waits on the side from which the path comes."""
        x, y = _place_of(self._place % _PAGE)
        return x + (62 if self._place % _PAGE // ZONE_LENGTH % 2 else -62), y

    def update(self, seconds: float) -> None:
        if isinstance(focus := self.menu.focus, StageMarker):
            self._place = focus.stage.place
        self.theme = self._zone(self._place)
        self._panel.update(VoyageStage(self.campaign, self._place), seconds)
        (x, y), (to_x, to_y) = self._fish, self._fish_target()
        share = 1 if self.window.settings.reduce_effects else min(1, _SWIM_RATE * seconds)
        self._fish = x + (to_x - x) * share, y + (to_y - y) * share
        toward = to_x if hypot(to_x - x, to_y - y) > 12 else _place_of(self._place % _PAGE)[0]
        self._facing = RIGHT if toward >= x else LEFT

    def draw_behind(self) -> None:
        layer, zones = self.window.scenery, self.markers[::ZONE_LENGTH]
        for row, marker in enumerate(zones):
            tint = palette.WHITE if marker.enabled else _DARKNESS
            strip = Box(_MAP.x, _MAP.y + row * _ROW, _MAP.width, _ROW + 0.5)
            layer.stretch(
                strip, tint, zone_strip, self._zone(marker.stage.place), row == 0, row == len(zones) - 1
            )
        for number, other in enumerate(self.markers[1:]):
            tint = (
                palette.colour("cream", self.window.look)
                if other.enabled
                else palette.faded(palette.DIM, 0.4)
            )
            for x, y in _trail(_place_of(number), _place_of(number + 1), number // ZONE_LENGTH):
                layer.disc(x, y, 8 if other.enabled else 6, tint)
        layer.glow(*self._fish, 190, palette.faded(palette.ACCENT, 0.4))
        layer.draw()

    def paint(self, canvas: Canvas) -> None:
        window, progress = self.window, self.window.storage.progress.current
        for row, marker in enumerate(self.markers[::ZONE_LENGTH] if self.campaign.is_built_in else ()):
            name, y = find_theme(self._zone(marker.stage.place)).name, _MAP.y + row * _ROW + 15
            colour = palette.TEXT if marker.enabled else palette.DIM
            canvas.text(name, _FIRST_X + _STEP_X, y, 13, colour, face="outlined", align="center")
        record = self._records[self._place]
        if self.campaign.may_skip(self._deepest, progress):
            record = StageRecord(stars=record.stars)  # hide the bests, which the skip button covers
        self._panel.paint(canvas, VoyageStage(self.campaign, self._place), record)
        stars = self.campaign.stars(progress)
        window.sprites.star(PANEL.x + 18, 56, 34, True)
        unlock = next_unlock(stars) if self.campaign.is_built_in else None
        canvas.text(
            f"{stars}/{3 * len(self._records)}", PANEL.x + 42, 48 if unlock else 57, 22, face="display"
        )
        if unlock:
            more = f"New {unlock.setting} in {counted(unlock.stars - stars, 'star')}"
            canvas.text(more, PANEL.x + 42, 72, 14, palette.DIM)
        x, y = self._fish
        window.sprites.fish(x, y + 3 * window.sway(2.2), 48, heading=self._facing)

    def hints(self) -> Sequence[Hint]:
        is_stage = isinstance(self.menu.focus, StageMarker)
        return ANY_WAY, Hint("Enter", "Play" if is_stage else "Select", "A"), BACK

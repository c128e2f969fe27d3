"""Beside the voyage map: the stage in focus, with its maze, stars and bests."""

from typing import Final

import arcade

from game.errors import GameError
from game.levels.assets import assets_for
from game.picture.preview import preview
from game.progress.voyage import SEED, VoyageStage
from game.storage.progress import StageRecord
from game.ui.draw import palette, thumbnail
from game.ui.draw.art.looks import texture_of
from game.ui.screens.wording import duration
from game.ui.widgets import Box, Canvas
from game.ui.window import GameWindow

PANEL: Final = Box(880, 104, 360, 560)
_MAZE: Final = Box(PANEL.x + 20, PANEL.y + 84, PANEL.width - 40, 196)
_FOCUS_DELAY: Final = 0.1
"""Seconds for which a stage must be in focus before its maze is drawn."""


class StagePanel:
    def __init__(self, window: GameWindow) -> None:
        self._window = window
        self._pictures: dict[tuple[int, float], arcade.Texture | None] = {}
        self._place, self._focused_for = -1, 0.0

    def update(self, stage: VoyageStage, seconds: float) -> None:
        is_first, scale = self._place < 0, self._window.page_canvas.scale
        self._focused_for, self._place = (
            self._focused_for + seconds if stage.place == self._place else 0,
            stage.place,
        )
        if (stage.place, scale) not in self._pictures and (is_first or self._focused_for > _FOCUS_DELAY):
            recent = list(self._pictures.items())[-5:]
            self._pictures = dict(recent) | {(stage.place, scale): self._picture(stage, scale)}

    def _picture(self, stage: VoyageStage, scale: float) -> arcade.Texture | None:
        registry = stage.campaign.registry
        try:
            picture = preview(stage.info.level, SEED, registry)
        except GameError:
            return None
        size = max(1, round(_MAZE.width * scale)), max(1, round(_MAZE.height * scale))
        image = thumbnail(picture, *size, self._window.look, assets_for(stage.info.level, registry.asset))
        return texture_of(image)

    def paint(self, canvas: Canvas, stage: VoyageStage, record: StageRecord) -> None:
        canvas.panel(PANEL, palette.PANEL, palette.BORDER, radius=16, line=1)
        x, room = PANEL.centre_x, PANEL.width - 30
        name = stage.campaign.levels[stage.place].name
        canvas.text(name, x, PANEL.y + 56, 25, palette.ACCENT, face="display", align="center", width=room)
        try:
            info = stage.info
        except GameError as error:
            canvas.paragraph(str(error), _MAZE, 16, palette.WARNING)
            return
        kind = (
            f"Stage {stage.place + 1}"
            + " · Boss" * info.is_boss
            + " · Skipped" * (record.skipped and not record.finished)
        )
        canvas.text(kind, x, PANEL.y + 26, 13, palette.HIGHLIGHT, face="display", align="center")
        if picture := self._pictures.get((stage.place, canvas.scale)):
            canvas.image(picture, _MAZE)
        about = info.level.about or info.hint
        canvas.paragraph(about, Box(_MAZE.x, _MAZE.bottom + 8, _MAZE.width, 64), 15, align="center")
        for row, (text, is_earned) in enumerate(zip(info.stars, record.stars, strict=True)):
            y = _MAZE.bottom + 92 + 33 * row
            self._window.sprites.star(_MAZE.x + 18, y, 28, is_earned)
            colour = palette.TEXT if is_earned else palette.DIM
            canvas.text(text, _MAZE.x + 44, y, 18, colour, face="bold", width=_MAZE.width - 44)
        if record.ticks:
            for box, label, value in zip(
                Box(_MAZE.x, PANEL.bottom - 76, _MAZE.width, 56).columns(2),
                ("Best score", "Best time"),
                (f"{record.score:,}", duration(record.ticks, tenths=True)),
                strict=True,
            ):
                canvas.text(
                    label, box.centre_x, box.y + 10, 12, palette.HIGHLIGHT, face="display", align="center"
                )
                canvas.text(
                    value, box.centre_x, box.y + 37, 26, face="display", align="center", width=box.width
                )

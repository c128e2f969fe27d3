"""A small picture of a level in a dialog, or why there is none."""

from collections.abc import Callable

import arcade

from game.editor.sketch import Sketch
from game.errors import GameError
from game.levels import Level
from game.levels.assets import assets_for
from game.ui.draw import palette, thumbnail
from game.ui.draw.art.looks import texture_of
from game.ui.editor.form import NoteArea
from game.ui.widgets import Canvas
from game.ui.window import GameWindow


class Preview(NoteArea):
    def __init__(self, window: GameWindow, height: float = 0) -> None:
        super().__init__(height)
        self._window = window
        self.level: Level | None = None
        self._texture: arcade.Texture | None = None
        self._pixels = (0, 0)

    def say(self, text: str) -> None:
        self.level, self.text, self.colour, self._texture = None, text, palette.DIM, None

    def show(self, make: Callable[[], Level]) -> None:
        self.say("")
        try:
            self.level = make()
        except GameError as error:
            self.text, self.colour = str(error), palette.WARNING

    def paint(self, canvas: Canvas, focused: bool) -> None:
        box, registry = self.box, self._window.registry
        canvas.panel(box, palette.BACKGROUND, palette.BORDER, line=1)
        if self.level is None:
            height = len(canvas.wrap(self.text, box.width - 40, 15, 10)) * 21
            canvas.paragraph(self.text, box.centred(box.width - 40, height), 15, self.colour, align="center")
            return
        frame = box._replace(height=box.height - 24).inset(10)
        pixels = round(frame.width * canvas.scale), round(frame.height * canvas.scale)
        if self._texture is None or pixels != self._pixels:
            image = thumbnail(
                Sketch(registry).picture(self.level),
                *pixels,
                self._window.look,
                assets_for(self.level, registry.asset),
            )
            self._texture, self._pixels = texture_of(image), pixels
        canvas.image(self._texture, frame)
        facts = "  ·  ".join(filter(None, (self.level.name, "{} x {}".format(*self.level.size))))
        canvas.text(facts, box.centre_x, box.bottom - 18, 14, palette.DIM, align="center", width=frame.width)

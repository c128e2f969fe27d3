"""The editor's state: the document, the tools, the view of it, and its last check."""

from game.editor import Document, Toolbox, brushes
from game.editor.review import Review, review
from game.ui.editor.brush_palette import BrushPalette
from game.ui.editor.check_panel import CheckPanel
from game.ui.editor.draw_input import DrawInput
from game.ui.editor.viewport import Viewport
from game.ui.screen import Screen
from game.ui.window import GameWindow


class Workspace(Screen):
    def __init__(self, window: GameWindow, document: Document, seed: int) -> None:
        super().__init__(window)
        self.seed, self.preview = seed, False
        self.review: Review | None = None
        """The last check, which may be a few strokes old."""
        self.toolbox = Toolbox(document, window.registry)
        self.viewport = Viewport(window)
        self.draw_input = DrawInput(self.toolbox, self.viewport, window.router.held)
        self.brush_palette = BrushPalette(window, lambda: self.toolbox.brush, self.toolbox.choose)
        self.check_panel = CheckPanel(self.next_fault)
        self._next_fault = 0

    @property
    def document(self) -> Document:
        return self.toolbox.document

    def edit(self, document: Document) -> None:
        """In place of the present one."""
        self.toolbox.choose(brushes.WALL)
        self.toolbox.document, self.review, self.preview, self.draw_input.cursor = document, None, False, None
        self.refresh()
        self.viewport.look_at_all()

    def refresh(self) -> None:
        """Bring what is shown into line with the document."""
        if self.draw_input.cursor and not self.toolbox.holds(self.draw_input.cursor):
            self.draw_input.cursor = None
        self.viewport.show(self.document.level, self.review, self.preview)

    def checked(self) -> Review:
        """The review of the level as it is now."""
        level = self.document.level
        if self.review is None or (self.review.level, self.review.level.folder) != (level, level.folder):
            self.review = review(level, self.window.registry, self.seed)
            self._next_fault = self.check_panel.first = 0
        return self.review

    def is_random(self) -> bool:
        return bool(self.review and self.review.filled is not self.review.level)

    def next_fault(self) -> None:
        self.draw_input.finish()
        if problems := self.checked().problems:
            place = self.check_panel.first = self._next_fault % len(problems)
            self._next_fault = place + 1
            if problems[place].tiles:
                self.draw_input.point_at(problems[place].tiles[0])

    def name_window(self, title: str) -> None:
        caption = "".join(filter(str.isprintable, f"{title[:80]} - Mazechase editor"))
        if caption != self.window.caption:
            self.window.set_caption(caption)

"""Uses the editor as a person would, through the window's own events."""

from tests.game.ui.driver import Driver, symbol

LEFT, MIDDLE, RIGHT = 1, 2, 4


class Artist(Driver):
    def edit(self, path=None, seed=1):
        from game.ui.editor import open_editor

        open_editor(self.window, path, seed)
        self.editor = self.screen
        return self

    @property
    def level(self):
        return self.editor.document.level

    @property
    def asking(self):
        """The title of the dialog on top."""
        return self.screen.dialog and self.screen.dialog.title

    def at(self, x, y):
        return self.level.rows[y][x]

    def ctrl(self, name, shift=False):
        self.press(name, modifiers=symbol("MOD_CTRL") | symbol("MOD_SHIFT") * shift)

    def over(self, tile):
        """The middle of a tile, as a mouse event gives it."""
        return self.editor.viewport.view.rect_of(tile).center

    def hover(self, tile):
        self.send("on_mouse_motion", *self.over(tile), 1, 1)

    def stroke(self, first, *more, button=LEFT, modifiers=0, let_go=True):
        """The mouse jumps from tile to tile, as in the fastest of strokes."""
        self.hover(first)
        self.send("on_mouse_press", *self.over(first), button, modifiers)
        for tile in more:
            self.send("on_mouse_drag", *self.over(tile), 1, 1, button, modifiers)
        if let_go:
            self.send("on_mouse_release", *self.over((first, *more)[-1]), button, modifiers)

    def take(self, name):
        """Click a brush in the palette."""
        from game.editor.brushes import name_of

        palette = self.editor.brush_palette
        place = [name_of(brush) for brush in palette.brushes].index(name)
        palette.reveal(place)
        self.click_at(palette.cell(place).centre_x, palette.cell(place).centre_y)
        self.wait(1)

    def fill_in(self, label, text):
        self.click(label)
        self.ctrl("A")
        self.type(text)

    def pause(self):
        """For long enough that a small level is checked, and copied in case of a crash."""
        self.wait(10, rate=10)

    def read_after_a_pause(self):
        self.pause()
        return self.read()

"""The editor's screen: it holds the parts, hands them the input, and does the slow work in pauses."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Final

from game.editor import Document, Tool, Toolbox, brushes, edits, files, starts
from game.editor.review import Review, review
from game.levels import Level
from game.levels.glyphs import definition
from game.simulation.seeds import new_seed
from game.ui.draw import palette
from game.ui.editor.commands import Command, commands
from game.ui.editor.easel import Easel
from game.ui.editor.filing import Filing
from game.ui.editor.hand import Hand
from game.ui.editor.keys import Keys
from game.ui.editor.panels import Panels
from game.ui.router import Source
from game.ui.screen import Screen
from game.ui.screens.play import PlayScreen
from game.ui.screens.run import Setup, options_from
from game.ui.widgets import Canvas, Dialog, Hint
from game.ui.window import GameWindow

_COPY_AFTER, _COPY_WITHIN = 0.5, 10.0
"""Seconds until the copy for a crash is made: after the check in a pause, and at most between strokes."""
_NO_RANDOM: Final = "Paint an area with the Random brush (8) first. It becomes a new maze in every round."


def open_editor(window: GameWindow, path: Path | None = None, seed: int | None = None) -> None:
    """A path that does not exist starts a new level to be saved there; a folder is shown in the browser."""
    folder = path if path and files.stamp_of(path) and path.is_dir() else None
    document = files.find_document(path, window.registry) if path and not folder else Document(starts.blank())
    window.push(screen := EditorScreen(window, document, new_seed() if seed is None else seed))
    if folder:
        screen.filing.offer_recovery(partial(screen.filing.browse, files.real(folder)))
    else:
        screen.filing.offer_recovery()


class EditorScreen(Screen):
    toasts_aside = True

    def __init__(self, window: GameWindow, document: Document, seed: int) -> None:
        super().__init__(window)
        self.seed, self.preview = seed, False
        self.review: Review | None = None
        """The last check, which may be a few strokes old."""
        self.toolbox = Toolbox(document, window.registry)
        self.easel = Easel(window)
        self.hand = Hand(self.toolbox, self.easel, window.router.held)
        self.filing = Filing(self)
        self.commands = commands(self)
        self.panels = Panels(self)
        self.keys = Keys(self)
        self._seen: Level | None = None
        self._still_for = 0.0
        self._uncopied_for: float | None = None
        self._next_fault = 0
        self._catch_up()

    @property
    def document(self) -> Document:
        return self.toolbox.document

    def edit(self, document: Document) -> None:
        """In place of the present one."""
        self.toolbox.choose(brushes.WALL)
        self.toolbox.document, self.review, self.preview, self.hand.cursor = document, None, False, None
        self._catch_up()
        self.easel.look_at_all()

    # Commands.

    def run(self, command: Command) -> None:
        if command not in self.commands["View"]:
            self.hand.rest()
        command.run()
        self._catch_up()

    def add_dots(self) -> None:
        before = self.document.level
        self.document.apply(edits.dotted(before, self.window.registry))
        if self.document.level == before:
            self.window.toast("The player can reach no empty floor")

    def remove_stranded(self) -> None:
        if tiles := self.checked().stranded:
            self.document.apply(
                edits.painted(self.document.level, tiles, brushes.FLOOR, self.window.registry)
            )
            self.checked()
        else:
            self.window.toast("No dot needs removing")

    def is_random(self) -> bool:
        return bool(self.review and self.review.rolled is not self.review.level)

    def toggle_preview(self) -> None:
        self.preview = not self.preview and self._require_random()

    def reroll(self) -> None:
        self.seed, self.review = new_seed(), None
        self.preview = self._require_random()

    def keep_roll(self) -> None:
        if self._require_random():
            self.document.apply(self.checked().rolled)
            self.preview = False

    def next_brush(self, step: int) -> None:
        tray = self.panels.tray
        tray.choose((tray.chosen + step) % len(tray.brushes))

    def next_fault(self) -> None:
        self.hand.rest()
        if problems := self.checked().problems:
            place = self.panels.verdict.first = self._next_fault % len(problems)
            self._next_fault = place + 1
            if problems[place].tiles:
                self.hand.point_at(problems[place].tiles[0])

    def reload_mods(self) -> None:
        self.window.load_mods(afresh=True)
        if not self.dialog:
            names = ", ".join(self.window.registry.mods)
            self.window.toast(
                f"Reloaded {names}" if names else "No mod is switched on. See Mods, on the title screen."
            )

    def try_level(self) -> None:
        found = self.checked()
        if found.needs_only_dots and (full := edits.dotted(found.level, self.window.registry)) != found.level:
            buttons = {"Add dots and play": partial(self._try_with, full), "Cancel": None}
            self.open(Dialog("There is nothing to eat", "Put a dot wherever the player can walk?", buttons))
        elif found.obstacle:
            self.open(Dialog("It cannot be played yet", f"{found.obstacle}.", warning=True))
        else:
            self.filing.keep_copy()
            level = replace(found.level, name=self.document.title, builtin=False, is_trial=True)
            setup = Setup([level], self.seed, options_from(self.window.settings))
            self.window.push(PlayScreen(self.window, setup, on_trial_end=self._catch_up))
            self._name_window(f"Playing {level.name}")

    def checked(self) -> Review:
        """The review of the level as it is now."""
        if self.review is None or self.review.level != self.document.level:
            self.review = review(self.document.level, self.window.registry, self.seed)
            self._next_fault = self.panels.verdict.first = 0
        return self.review

    def _try_with(self, level: Level) -> None:
        self.document.apply(level)
        self.try_level()

    def _require_random(self) -> bool:
        self.checked()
        if not self.is_random():
            self.window.toast(_NO_RANDOM)
        return self.is_random()

    # Time, and what is shown.

    def update(self, seconds: float) -> None:
        """The check and the copy wait for a pause, which is the longer the more a level takes to check."""
        self.keys.update(seconds)
        self._catch_up()
        seconds, (width, height) = min(seconds, 0.1), self.document.level.size
        self._still_for = 0 if self.hand.gesture else self._still_for + seconds
        pause = 0.08 + width * height / 100_000
        if self._still_for > pause:
            self.checked()
        if self._uncopied_for is not None:
            self._uncopied_for += seconds
            overdue = self._uncopied_for > _COPY_WITHIN and not self.toolbox.stroke
            if overdue or self._still_for > pause + _COPY_AFTER:
                self._uncopied_for = None
                self.filing.keep_copy()

    def layout(self) -> None:
        self.easel.view.style = self.window.look
        self.panels.arrange()

    def draw_behind(self) -> None:
        self._catch_up()
        toolbox, overlay = self.toolbox, self.easel.overlay
        cursor = None if self.dialog or self.hand.gesture == "panning" else self.hand.cursor
        overlay.mirror, erasing = toolbox.mirror, toolbox.tool is Tool.ERASER
        overlay.cursors = toolbox.mirror.images([cursor], self.document.level.size) if cursor else []
        overlay.cursor_colour = (
            palette.ACCENT if toolbox.stroke else palette.WARNING if erasing else palette.HIGHLIGHT
        )
        idle = not toolbox.stroke and not erasing and toolbox.tool is not Tool.PICK
        overlay.held = brushes.look_of(toolbox.brush, toolbox.registry) if idle else None
        self.easel.draw()

    def paint(self, canvas: Canvas) -> None:
        self.panels.paint(canvas)

    def hints(self) -> Sequence[Hint]:
        return self.keys.hints()

    def _catch_up(self) -> None:
        """Bring what is shown into line with the document and the mods."""
        level, toolbox = self.document.level, self.toolbox
        if toolbox.registry is not self.window.registry:
            toolbox.registry, self.review = self.window.registry, None
            self.easel.follow_mods()
            if not definition(toolbox.brush, toolbox.registry):
                toolbox.choose(brushes.WALL)
        if level is not self._seen:
            self._seen, self._still_for, self._uncopied_for = level, 0, self._uncopied_for or 0
        if self.hand.cursor and not toolbox.holds(self.hand.cursor):
            self.hand.cursor = None
        self.easel.show(level, self.review, self.preview)
        self.panels.follow()
        if self.window.top is self:
            self._name_window(self.document.title + "*" * self.document.unsaved)

    def _name_window(self, title: str) -> None:
        caption = "".join(filter(str.isprintable, f"{title[:80]} - Mazechase editor"))
        if caption != self.window.caption:
            self.window.set_caption(caption)

    # Input.

    def key(self, symbol: int, modifiers: int) -> bool:
        return self.keys.key(symbol, modifiers)

    def button(self, pad: int, name: str) -> bool:
        return self.keys.button(pad, name)

    def released(self, source: Source) -> None:
        self.keys.released(source)

    def hover(self, x: float, y: float) -> None:
        self.menu.focus, self.keys.in_menu = self.menu.at(x, y), False
        self.hand.hover(x, y)

    def click(self, x: float, y: float, button: int, modifiers: int) -> None:
        self._catch_up()
        self.menu.focus, self.keys.in_menu = None, False
        self.hand.click(x, y, button, modifiers)

    def drag(self, x: float, y: float, buttons: int, modifiers: int) -> None:
        self.hand.drag(x, y, modifiers)

    def drop(self, x: float, y: float, button: int) -> None:
        self.hand.drop()

    def scroll(self, x: float, y: float, notches: float) -> None:
        self._still_for = 0
        self.hand.wheel(x, y, notches)

    def open(self, dialog: Dialog) -> None:
        self.hand.rest()
        self.menu.focus, self.keys.in_menu = None, False
        super().open(dialog)

    def back(self) -> None:
        if self.toolbox.stroke:
            self.hand.give_up()
        elif self.keys.in_menu:
            self.menu.focus, self.keys.in_menu = None, False
        else:
            self.filing.leave()

    def interrupted(self) -> None:
        self.hand.rest()

    # Leaving.

    def may_close(self) -> bool:
        if self.document.unsaved:
            self.filing.leave(self.window.quit)
        return not self.document.unsaved

    def rescue(self) -> None:
        self.filing.keep_copy(quietly=True)

    def dispose(self) -> None:
        self.filing.close()
        self.window.set_caption("Mazechase")

"""What keys and a pad's buttons do in the editor, and the hints that say so."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Final

from arcade import key

from game.editor import Tool
from game.ui.editor.command import EditorCommand, shortcut
from game.ui.editor.workspace import Workspace
from game.ui.keys import ARROWS, WAYS, Source
from game.ui.widgets import Hint
from game.ui.widgets.hints import SELECT
from game.ui.widgets.textfield import SHORTCUT

_FIRST_REPEAT, _NEXT_REPEAT = 0.35, 0.06
_PAD: Final = {"start": "F5", "y": "Ctrl+Z", "leftshoulder": "[", "rightshoulder": "]"}
_PAD_HINTS: Final = (
    Hint("", "Erase", "X"), Hint("", "Undo", "Y"), Hint("", "Brush", "LB RB"), Hint("", "Buttons", "Select"),
    Hint("", "Play", "Start"),
)  # fmt: skip


class Keys:
    def __init__(
        self,
        screen: Workspace,
        commands: Mapping[str, Sequence[EditorCommand]],
        run: Callable[[EditorCommand], object],
    ) -> None:
        self._screen, self._draw_input, self._run_command = screen, screen.draw_input, run
        self._shortcuts = {
            name: command for group in commands.values() for command in group for name in command.keys.split()
        }
        self.in_menu = False
        """Since Tab was pressed, the arrows and Enter go to the buttons instead of the cursor."""
        self._repeat: tuple[Source, Callable[[], object]] | None = None
        self._until_repeat = 0.0
        self._painting: Source | None = None
        """The key that paints until it is let go."""

    def key(self, symbol: int, modifiers: int) -> bool:
        draw_input, name = self._draw_input, shortcut(symbol, modifiers)
        if name in self._shortcuts:
            self._run(symbol, name)
        elif name.isdecimal():
            self._screen.brush_palette.choose((int(name) - 1) % 10)
        elif symbol == key.TAB or self.in_menu:
            self._enter_menu()
            return False
        elif symbol in ARROWS:
            self._begin(symbol, partial(draw_input.step, ARROWS[symbol], jump=bool(modifiers & SHORTCUT)))
        elif symbol in (key.ENTER, key.NUM_ENTER):
            draw_input.toggle_pen()
        elif symbol in (key.DELETE, key.BACKSPACE) and self._screen.toolbox.selection:
            self._screen.toolbox.delete()
        elif symbol in (key.DELETE, key.BACKSPACE) or (symbol == key.SPACE and draw_input.by_keys):
            self._paint(symbol, erase=symbol != key.SPACE)
        elif symbol != key.SPACE:  # with the mouse, Space is for panning
            return symbol in self._screen.window.key_actions  # or W, A and S would go round the buttons
        if not self.in_menu:
            self._screen.menu.focus = None
        return True

    def button(self, pad: int, name: str) -> bool:
        source, menu = (pad, name), self._screen.menu
        if name == "back" and self.in_menu:
            self._screen.back()
        elif name == "back":
            self._enter_menu()
            menu.act("next")
        elif self.in_menu or name == "b":
            return False
        elif name in WAYS:
            self._begin(source, partial(self._draw_input.step, WAYS[name]))
        elif name in ("a", "x"):
            self._paint(source, erase=name == "x")
        elif name in _PAD:
            self._run(source, _PAD[name])
        return True

    def released(self, source: Source) -> None:
        if source == self._painting:
            self._painting = None
            self._draw_input.finish()

    def update(self, seconds: float) -> None:
        if self._repeat:
            source, action = self._repeat
            self._until_repeat -= min(seconds, _NEXT_REPEAT)
            if source not in self._screen.window.router.held or self._screen.dialog:
                self._repeat = None
            elif self._until_repeat <= 0:
                self._until_repeat = _NEXT_REPEAT
                action()

    def hints(self) -> Sequence[Hint]:
        stroke = self._screen.toolbox.stroke
        if self.in_menu:
            return Hint("Tab", "Next", "D-pad"), SELECT, Hint("Esc", "Back to drawing", "B")
        if stroke and self._draw_input.by_keys and not self._painting:
            if stroke.tool is Tool.PEN:
                return Hint("Arrows", "The pen is down: move to draw"), Hint("Enter", "Lift the pen")
            return Hint("Arrows", "Move the far end"), Hint("Enter", "Done"), Hint("Esc", "Cancel")
        if self._screen.toolbox.selection and not stroke:
            return (
                Hint("Drag", "Move"), Hint("Arrows", "Nudge", "D-pad"), Hint("Delete", "Empty it"),
                Hint("Esc", "Deselect", "B"),
            )  # fmt: skip
        if self._draw_input.by_keys or self._screen.window.router.using_pad:
            return (
                Hint("Arrows", "Move", "D-pad"), Hint("Enter", "Pen down"), Hint("Space", "Paint", "A"),
                Hint("Delete", "Erase"), Hint("Tab", "Buttons"), *_PAD_HINTS,
            )  # fmt: skip
        return (
            Hint("Drag", "Select" if self._screen.toolbox.tool is Tool.SELECT else "Paint"),
            Hint("Right-drag", "Erase"),
            Hint("Ctrl+click", "Pick"),
            Hint("Wheel", "Zoom"),
            Hint("Space+drag", "Pan"),
            Hint("Arrows", "Draw by keyboard"),
        )

    def _enter_menu(self) -> None:
        self._draw_input.finish()
        self.in_menu = True

    def _run(self, source: Source, name: str) -> None:
        command = self._shortcuts[name]
        self._begin(source, partial(self._run_command, command), repeats=command.repeats)

    def _begin(self, source: Source, action: Callable[[], object], *, repeats: bool = True) -> None:
        self._repeat, self._until_repeat = (source, action) if repeats else None, _FIRST_REPEAT
        action()

    def _paint(self, source: Source, *, erase: bool) -> None:
        self._painting = source
        self._draw_input.press(erase=erase)

"""Something that the editor can be told to do, by a button or a shortcut."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

from arcade import key

from game.ui.widgets.textfield import SHORTCUT

_KEY_NAMES: Final = {
    key.EQUAL: "+", key.NUM_ADD: "+", key.NUM_SUBTRACT: "-", key.HOME: "Home",
    **{getattr(key, f"F{number}"): f"F{number}" for number in range(1, 11)},
}  # fmt: skip
_ABOUT: Final = {
    "Menu": "Leave the editor.",
    "New": "Start from a blank, a generated maze or a built-in level.",
    "Open": "Open a level of ours, or of another game.",
    "Save": "Save the level, finished or not.",
    "Save as": "Save it under another name, or in another folder.",
    "Undo": "Take back the last stroke. Hold the keys to go further.",
    "Redo": "Put back what was undone.",
    "Help": "What the mouse and the keys do.",
    "Play": "Try the level. Esc or F5 comes back here.",
    "Pen": "Drag to paint. Hold Shift to keep straight.",
    "Eraser": "Drag to erase. The right button erases with any tool.",
    "Line": "Drag from end to end. Hold Shift to keep it level or upright.",
    "Rectangle": "Drag from corner to corner. Shift makes walls solid, and all else hollow.",
    "Fill": "Click to paint a whole area of like tiles.",
    "Pick": "Click to take the brush from a tile. Ctrl+click does so with any tool.",
    "Select": "Drag to select, and drag the selection to move it. Ctrl+A selects all.",
    "Cut": "Move the selection to the clipboard. Delete just empties it.",
    "Copy": "Copy the selection, or the whole level, as text.",
    "Paste": "Paste what you copied here, or a maze from a web page or from source code.",
    "Flip": "Flip the selection, or the whole level, from left to right.",
    "Upend": "Flip the selection, or the whole level, upside down.",
    "Rotate": "Turn the selection, or the whole level, clockwise.",
    "Pack": "Put levels in order, and save them as one .zip to send to a friend.",
    "Add dots": "Put a dot on all the floor that the player can reach.",
    "Mirror": "Repeat each stroke sideways. Again for four ways, and again for top to bottom.",
    "Resize": "Change the width and height.",
    "Name, rules": "The level's name, mode, theme, lives, speeds and mods' settings.",
    "Reload mods": "Read the mods' files again, after changing one.",
    "Preview": "Show how the tiles of the Random brush may be filled in play.",
    "Re-roll": "Show another way of filling the Random brush's tiles.",
    "Keep this": "Turn this filling into ordinary walls and dots.",
    "Zoom out": "Zoom out. So does the wheel.",
    "Zoom in": "Zoom in. So does the wheel.",
    "Fit": "Show the whole level.",
    "Remove dots out of reach": "Or open a way to them: the right button erases a wall.",
    "Fields": "Change the brush's points, colour and more. What is already placed stays as it is.",
}


@dataclass(frozen=True, eq=False)
class EditorCommand:
    label: str
    icon: str
    keys: str
    """Shortcuts with spaces between them. The first is shown."""
    run: Callable[[], object]
    is_on: Callable[[], bool] = lambda: False
    is_useful: Callable[[], bool] = lambda: True
    """Otherwise its button is dim."""
    repeats: bool = False

    @property
    def about(self) -> str:
        return _ABOUT[self.label]


def shortcut(symbol: int, modifiers: int) -> str:
    """A key press, spelled as in `EditorCommand.keys`. Cmd on a Mac counts as Ctrl."""
    name = _KEY_NAMES.get(symbol) or (chr(symbol).upper() if 0x20 < symbol < 0x7F else "")
    if modifiers & SHORTCUT:
        return f"Ctrl+Shift+{name}" if modifiers & key.MOD_SHIFT and name.isalpha() else f"Ctrl+{name}"
    return "" if modifiers & key.MOD_ALT else name

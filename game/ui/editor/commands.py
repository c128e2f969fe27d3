"""The one list of what the editor can be told to do, from which its buttons and shortcuts are made."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Final

from arcade import key

from game.editor import Tool
from game.ui.editor import dialogs
from game.ui.widgets.textfield import SHORTCUT

if TYPE_CHECKING:
    from game.ui.editor.screen import EditorScreen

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
    "Add dots": "Put a dot on all the floor that the player can reach.",
    "Mirror": "Repeat each stroke sideways. Again for four ways, and again for top to bottom.",
    "Resize": "Change the width and height.",
    "Name, rules": "The level's name, and its lives, speeds, tunnels and more.",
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
class Command:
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
    """A key press, spelled as in `Command.keys`. Command on a Mac counts as Ctrl."""
    name = _KEY_NAMES.get(symbol) or (chr(symbol).upper() if 0x20 < symbol < 0x7F else "")
    if modifiers & SHORTCUT:
        return f"Ctrl+Shift+{name}" if modifiers & key.MOD_SHIFT and name.isalpha() else f"Ctrl+{name}"
    return "" if modifiers & key.MOD_ALT else name


def commands(screen: EditorScreen) -> dict[str, list[Command]]:
    """By the group in which they are shown."""
    toolbox, filing, easel, window = screen.toolbox, screen.filing, screen.easel, screen.window
    repeating, random = partial(Command, repeats=True), partial(Command, is_useful=screen.is_random)

    def tool(tool: Tool, keys: str) -> Command:
        return Command(tool.title(), tool, keys, partial(toolbox.use, tool), lambda: toolbox.tool is tool)

    def has_mods() -> bool:
        return bool(window.registry.mods or window.mods.errors)

    return {
        "File": [
            Command("Menu", "back", "Esc", filing.leave),
            Command("New", "new", "Ctrl+N", filing.new),
            Command("Open", "open", "Ctrl+O", filing.open),
            Command("Save", "save", "Ctrl+S", filing.save),
            Command("Save as", "save as", "Ctrl+Shift+S", filing.save_as),
            repeating(
                "Undo",
                "undo",
                "Ctrl+Z",
                lambda: screen.document.undo(),
                is_useful=lambda: screen.document.can_undo,
            ),
            repeating(
                "Redo",
                "redo",
                "Ctrl+Y Ctrl+Shift+Z",
                lambda: screen.document.redo(),
                is_useful=lambda: screen.document.can_redo,
            ),
        ],
        "Trial": [
            Command("Help", "help", "F1", partial(dialogs.show_help, screen)),
            Command("Play", "play", "F5", screen.try_level),
        ],
        "Tools": [tool(each, keys) for each, keys in zip(Tool, "BELRFI", strict=True)],
        "Level": [
            Command("Add dots", "dots", "D", screen.add_dots),
            Command("Mirror", "mirror", "M", toolbox.next_mirror, lambda: any(toolbox.mirror.value)),
            Command("Name, rules", "rules", "F2", partial(dialogs.ask_rules, screen)),
            Command("Resize", "resize", "F3", partial(dialogs.ask_size, screen)),
            Command("Reload mods", "reload", "F6 Ctrl+R", screen.reload_mods, is_useful=has_mods),
        ],
        "Random regions": [
            random("Preview", "eye", "V", screen.toggle_preview, lambda: screen.preview),
            random("Re-roll", "die", "N", screen.reroll),
            random("Keep this", "tick", "K", screen.keep_roll),
        ],
        "View": [
            repeating("Zoom out", "further", "- Ctrl+-", partial(easel.zoom_by, -1)),
            repeating("Zoom in", "closer", "+ Ctrl++", partial(easel.zoom_by, 1)),
            Command("Fit", "fit", "Z Home Ctrl+0", easel.look_at_all),
        ],
        "Brush": [Command("Fields", "rules", "F4", partial(dialogs.ask_fields, screen))],
        "Check": [Command("Remove dots out of reach", "eraser", "X", screen.remove_stranded)],
        "Keys only": [
            Command("Next fault", "", "F8", screen.next_fault),
            repeating("Previous brush", "", "[", partial(screen.next_brush, -1)),
            repeating("Next brush", "", "]", partial(screen.next_brush, 1)),
            Command("Quit", "", "Ctrl+Q", window.on_close),
        ],
    }

"""The one list of what the editor can be told to do, from which its buttons and shortcuts are made."""

from functools import partial

from game.editor import Tool
from game.editor.pieces import Transform
from game.ui.editor import dialogs
from game.ui.editor.command import EditorCommand
from game.ui.editor.edit_actions import EditActions
from game.ui.editor.file_actions import FileActions
from game.ui.editor.level_actions import LevelActions
from game.ui.editor.pack_dialog import PackDialog
from game.ui.editor.workspace import Workspace


def commands(screen: Workspace, file_actions: FileActions) -> dict[str, list[EditorCommand]]:
    """By the group in which they are shown."""
    toolbox, viewport, window = screen.toolbox, screen.viewport, screen.window
    level, edit = LevelActions(screen, file_actions.keep_copy), EditActions(screen)
    repeating, random = (
        partial(EditorCommand, repeats=True),
        partial(EditorCommand, is_useful=screen.is_random),
    )

    def tool(tool: Tool, keys: str) -> EditorCommand:
        return EditorCommand(
            tool.title(), tool, keys, partial(toolbox.use, tool), lambda: toolbox.tool is tool
        )

    def open_pack() -> None:
        screen.open(PackDialog(screen, file_actions.open_path, level.try_levels))

    def has_mods() -> bool:
        return bool(window.registry.mods or window.mods.errors)

    return {
        "File": [
            EditorCommand("Menu", "back", "Esc", file_actions.leave),
            EditorCommand("New", "new", "Ctrl+N", file_actions.new),
            EditorCommand("Open", "open", "Ctrl+O", file_actions.open),
            EditorCommand("Save", "save", "Ctrl+S", file_actions.save),
            EditorCommand("Save as", "save as", "Ctrl+Shift+S", file_actions.save_as),
            EditorCommand("Pack", "pack", "Ctrl+P", partial(file_actions.protect, open_pack)),
            repeating(
                "Undo",
                "undo",
                "Ctrl+Z",
                screen.toolbox.undo,
                is_useful=lambda: screen.document.can_undo,
            ),
            repeating(
                "Redo",
                "redo",
                "Ctrl+Y Ctrl+Shift+Z",
                screen.toolbox.redo,
                is_useful=lambda: screen.document.can_redo,
            ),
        ],
        "Trial": [
            EditorCommand("Help", "help", "F1", partial(dialogs.show_help, screen)),
            EditorCommand("Play", "play", "F5", level.try_level),
        ],
        "Tools": [tool(each, keys) for each, keys in zip(Tool, "BELRFIS", strict=True)],
        "Selection": [
            EditorCommand("Cut", "cut", "Ctrl+X", edit.cut, is_useful=lambda: bool(toolbox.selection)),
            EditorCommand("Copy", "copy", "Ctrl+C", edit.copy),
            EditorCommand("Paste", "paste", "Ctrl+V", edit.paste),
            EditorCommand("Flip", "flip", "H", partial(toolbox.transform, Transform.FLIP_SIDEWAYS)),
            EditorCommand("Upend", "upend", "U", partial(toolbox.transform, Transform.FLIP_UPSIDE_DOWN)),
            EditorCommand("Rotate", "rotate", "T", partial(toolbox.transform, Transform.ROTATE)),
        ],
        "Level": [
            EditorCommand("Add dots", "dots", "D", level.add_dots),
            EditorCommand("Mirror", "mirror", "M", toolbox.next_mirror, lambda: any(toolbox.mirror.value)),
            EditorCommand("Name, rules", "rules", "F2", partial(dialogs.ask_rules, screen)),
            EditorCommand("Resize", "resize", "F3", partial(dialogs.ask_size, screen)),
            EditorCommand("Reload mods", "reload", "F6 Ctrl+R", level.reload_mods, is_useful=has_mods),
        ],
        "Random regions": [
            random("Preview", "eye", "V", level.toggle_preview, lambda: screen.preview),
            random("Re-roll", "die", "N", level.reroll),
            random("Keep this", "tick", "K", level.keep_roll),
        ],
        "View": [
            repeating("Zoom out", "zoom out", "- Ctrl+-", partial(viewport.zoom_by, -1)),
            repeating("Zoom in", "zoom in", "+ Ctrl++", partial(viewport.zoom_by, 1)),
            EditorCommand("Fit", "fit", "Z Home Ctrl+0", viewport.look_at_all),
        ],
        "Brush": [EditorCommand("Fields", "rules", "F4", partial(dialogs.ask_fields, screen))],
        "Check": [EditorCommand("Remove dots out of reach", "eraser", "X", level.remove_stranded)],
        "Keys only": [
            EditorCommand("Next fault", "", "F8", screen.next_fault),
            repeating("Previous brush", "", "[", partial(screen.brush_palette.step, -1)),
            repeating("Next brush", "", "]", partial(screen.brush_palette.step, 1)),
            EditorCommand("Select all", "", "Ctrl+A", toolbox.select_all),
        ],
    }

"""The level editor's screen. What it edits, and how, is in `game.editor`.

The `workspace` holds the state. Its `viewport` shows the level with the `overlay`'s marks, `draw_input` draws
on it, and it has a `brush_palette` and a `check_panel`. `file_actions`, `level_actions` and `edit_actions`
work on it, and `commands` is the one list of their buttons and shortcuts, which `panels` lays out and `keys`
reads. `browser`, `new_level`, `import_dialog`, `pack_dialog` and `dialogs` (on a `form`) ask the questions.
`screen` puts it all together.
"""

from game.ui.editor.screen import EditorScreen, open_editor

__all__ = ["EditorScreen", "open_editor"]

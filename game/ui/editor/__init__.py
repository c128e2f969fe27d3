"""The level editor's screen. What it edits, and how, is in `game.editor`.

`screen` holds it all together. The `easel` shows the level with the `overlay`'s marks, and the `hand` draws
on it. `commands` is the one list of buttons and shortcuts, which `panels` lays out with the palette's `tray`
and the check's `verdict`. `keys` reads the keyboard and pads. `filing` has the steps that keep work safe, and
`browser`, `new_level` and `dialogs` (on a `form`) ask the questions.
"""

from game.ui.editor.screen import EditorScreen, open_editor

__all__ = ["EditorScreen", "open_editor"]

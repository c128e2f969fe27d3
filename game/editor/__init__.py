"""The level editor without its window, which is `game.ui.editor`.

A `document` holds the level and its undo `history`. The `tools` turn presses and drags into strokes, from
`shapes` and `edits`, with one of the `brushes`. A `selection` moves and turns `pieces`, which the `clipboard`
carries as text. `sketch` makes the picture to draw, `review` is the live check, and `forms` lets rules and
fields be typed. `starts` are the new levels, `files` opens and saves, `pack_order` arranges a pack, and
`recovery` keeps unsaved work through a crash.
"""

from game.editor.document import Document
from game.editor.tools import Mirror, Tool, Toolbox

__all__ = ["Document", "Mirror", "Tool", "Toolbox"]

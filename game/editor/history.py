"""One step of undo: the difference between two levels, which can be played either way."""

from array import array
from dataclasses import replace
from typing import NamedTuple

from game.levels import Level


class _RowChange(NamedTuple):
    """The tiles that changed in one row."""

    y: int
    columns: "array[int]"
    glyphs: tuple[str, str]
    """Before and after."""


class UndoStep:
    """It keeps only the tiles that changed, unless the size did."""

    __slots__ = ("_changes", "_levels")

    def __init__(self, before: Level, after: Level) -> None:
        self._levels = before, after
        self._changes: list[_RowChange] = []
        if before.size == after.size:
            self._levels = replace(before, rows=()), replace(after, rows=())
            pairs = enumerate(zip(before.rows, after.rows, strict=True))
            self._changes = [_row_change(y, old, new) for y, (old, new) in pairs if old != new]

    def play(self, level: Level, *, forwards: bool) -> Level:
        """The level after this step, from the one before it, or the other way round."""
        target = self._levels[forwards]
        if target.rows:
            return target
        rows = list(level.rows)
        for y, columns, glyphs in self._changes:
            row = list(rows[y])
            for x, glyph in zip(columns, glyphs[forwards], strict=True):
                row[x] = glyph
            rows[y] = "".join(row)
        return replace(target, rows=tuple(rows))


def _row_change(y: int, old: str, new: str) -> _RowChange:
    columns = [x for x, glyph in enumerate(old) if glyph != new[x]]
    before, after = ("".join([row[x] for x in columns]) for row in (old, new))
    return _RowChange(y, array("H", columns), (before, after))

"""The level being edited, where it is saved, and its undo."""

from dataclasses import replace
from pathlib import Path

from game.editor.history import UndoStep
from game.files import printable
from game.levels import Level
from game.levels.folders import Stamp


class Document:
    """To edit, assign to `level` as often as you like; `commit` then makes all of that one step of undo."""

    def __init__(self, level: Level, path: Path | None = None, *, origin: Path | None = None) -> None:
        self.level = self.committed = level = replace(level, folder=path.parent) if path else level
        self.path = path
        """Where Save writes. None for a new level, and for one whose file must not be overwritten."""
        self.origin = origin
        """Another game's file that it was read from."""
        self.stamp: Stamp | None = None
        """Of `path`, when it was last read or written."""
        self.saved: Level | None = level
        self._original_glyphs = frozenset(level.legend)
        self._done: list[UndoStep] = []
        self._undone: list[UndoStep] = []

    @property
    def title(self) -> str:
        return self.level.name or (printable(self.path.stem) if self.path else "Untitled")

    @property
    def unsaved(self) -> bool:
        return self.level != self.saved

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def saved_at(self, path: Path, stamp: Stamp | None) -> None:
        """From now on, its images and sounds are those beside that file."""
        self.level = self.committed = self.saved = replace(self.level, folder=path.parent)
        self.path, self.stamp = path, stamp

    def apply(self, level: Level) -> None:
        """Make an edit that is a step by itself."""
        self.level = level
        self.commit()

    def commit(self) -> None:
        level = self._without_unused_glyphs()
        if level != self.committed:
            self._done.append(UndoStep(self.committed, level))
            self._undone.clear()
            self.committed = level
        self.roll_back()

    def roll_back(self) -> None:
        """Forget what has not been committed."""
        self.level = self.committed

    def undo(self) -> bool:
        """Says whether there was anything to undo."""
        return self._undo_or_redo(self._done, self._undone, forwards=False)

    def redo(self) -> bool:
        return self._undo_or_redo(self._undone, self._done, forwards=True)

    def _undo_or_redo(self, source: list[UndoStep], target: list[UndoStep], *, forwards: bool) -> bool:
        self.commit()
        if not source:
            return False
        target.append(source.pop())
        level = target[-1].play(self.level, forwards=forwards)
        self.level = self.committed = replace(level, folder=self.level.folder)
        return True

    def _without_unused_glyphs(self) -> Level:
        """A legend entry that the editor made goes with its last tile. The file's own entries stay."""
        level = self.level
        legend = {
            glyph: entry
            for glyph, entry in level.legend.items()
            if glyph in self._original_glyphs or any(glyph in row for row in level.rows)
        }
        return level if len(legend) == len(level.legend) else replace(level, legend=legend)

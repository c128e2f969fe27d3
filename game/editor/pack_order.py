"""A pack while its levels are being chosen and put in order."""

from contextlib import suppress
from pathlib import Path

from game.editor.files import is_built_in, levels_folder, make_folder
from game.errors import GameError, LevelError
from game.levels.folders import is_zip
from game.levels.packing import pack_contents, save_order, write_pack
from game.levels.packs import pack_levels
from resources import Catalog


class PackOrder:
    def __init__(self, level: Path | None, registry: Catalog) -> None:
        """The pack that a level's file lies in, or else a new one that begins with it."""
        self._registry = registry
        self.place: Path | None = None
        """The folder or `.zip`; None until a new pack is saved."""
        self.paths = [level] if level else []
        if level and level.parent != levels_folder() and not is_built_in(level, registry):
            with suppress(OSError, GameError):
                found = pack_levels(level.parent)
                if is_zip(level.parent) or len(found) > 1:
                    self.place, self.paths = level.parent, found
        self._saved = list(self.paths) if self.place else []

    @property
    def is_changed(self) -> bool:
        return self.paths != self._saved

    @property
    def can_save_in_place(self) -> bool:
        """A folder on disk can only be put in another order, since no file is moved or deleted."""
        return bool(self.place and (is_zip(self.place) or set(self.paths) == set(self._saved)))

    @property
    def removed(self) -> list[Path]:
        return [path for path in self._saved if path not in self.paths]

    def move(self, place: int, step: int) -> int:
        """Returns its new place."""
        new = min(max(place + step, 0), len(self.paths) - 1)
        self.paths.insert(new, self.paths.pop(place))
        return new

    def save(self) -> None:
        if self.place is None:
            raise LevelError("This pack has no file yet.")
        save_order(self.place, self.paths, self._registry)
        self._reread(self.place)

    def save_as(self, path: Path) -> None:
        """As a `.zip`, in place of any file there. A folder's own order stays as it was."""
        if path == self.place:
            self.save()
            return
        make_folder(path.parent)
        write_pack(pack_contents(self.paths, self._registry), path, replace=True)
        self._reread(path)

    def _reread(self, place: Path) -> None:
        self.place, self.paths = place, pack_levels(place)
        self._saved = list(self.paths)

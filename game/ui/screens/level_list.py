"""The levels that can be chosen. Each is read only when it is first looked at."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from game.errors import GameError
from game.files import printable
from game.levels import Level, load_levels, user_levels
from game.levels.check import require_playable
from game.levels.legend import resolve
from game.levels.round_map import round_map
from game.mods import Registry
from game.picture import Picture
from game.picture.preview import preview


class ListedLevel:
    def __init__(self, source: Path, origin: str, registry: Registry) -> None:
        self.source, self.origin, self._registry = source, origin, registry
        self.error = ""
        """Why it cannot be played. Known once `picture` has been asked for."""

    @cached_property
    def levels(self) -> list[Level]:
        """One, or a pack's; none if it is broken."""
        try:
            return load_levels(self.source, self._registry)
        except GameError as error:
            self.error = str(error)
            return []

    @cached_property
    def varies(self) -> bool:
        """Whether its picture depends on the seed."""
        with suppress(GameError):
            return any(resolve(level, self._registry).is_random for level in self.levels[:1])
        return False

    def picture(self, seed: int) -> Picture | None:
        """The start of the first round, unless it cannot be played."""
        try:
            for level in self.levels[1:]:
                resolve(level, self._registry)
            for level in self.levels[:1]:
                require_playable(round_map(resolve(level, self._registry), seed))
                self.error = ""
                return preview(level, seed, self._registry)
        except GameError as error:
            self.error = str(error)
        return None

    @property
    def is_own(self) -> bool:
        return self.origin.startswith("Your")

    @property
    def title(self) -> str:
        return self.levels[0].name if len(self.levels) == 1 else printable(self.source.name)

    @property
    def about(self) -> str:
        if len(self.levels) > 1:
            return f"{len(self.levels)} levels in a row: " + ", ".join(level.name for level in self.levels)
        return self.levels[0].about if self.levels else ""


def _is_pack(path: Path) -> bool:
    return path.suffix.lower() == ".zip" or path.is_dir()


def listed_levels(registry: Registry) -> list[ListedLevel]:
    """The built-in levels, the default first; then mods' levels; then the user's."""
    voyage = registry.levels.full_name(":voyage")  # it has a map of its own
    names = sorted(registry.levels, key=lambda name: (name != "remix", name != "wild", ":" in name))
    names = [name for name in names if name != voyage]
    listed = [
        ListedLevel(registry.levels[name], "From a mod" if ":" in name else "Built in", registry)
        for name in names
    ]
    own = [
        ListedLevel(path, "Your pack" if _is_pack(path) else "Your level", registry) for path in user_levels()
    ]
    return listed + own


def level_after(levels: Sequence[Level], registry: Registry) -> list[Level]:
    """The next in the list that can be played in the same way as these; none if they are not listed."""
    listed, played = listed_levels(registry), Path(levels[0].source).absolute()
    places = (n for n, entry in enumerate(listed, 1) if entry.source.absolute() in (played, played.parent))
    for entry in listed[next(places, len(listed)) :]:
        if entry.levels and entry.levels[0].rules.mode == levels[0].rules.mode and entry.picture(0):
            return entry.levels
    return []

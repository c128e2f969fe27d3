"""The mods in use: those named on the command line, and those that the player has switched on."""

from functools import cached_property
from pathlib import Path

from game.errors import ModError
from game.mods import Registry, find_mods, load_mods
from game.storage import Settings


class ModList:
    def __init__(self, registry: Registry | None) -> None:
        if registry:
            self.registry = registry
        self.given = dict(registry.mods) if registry else {}
        """From the command line, by name."""
        self.errors: dict[Path, ModError] = {}
        """Mods that are switched on, but did not load."""
        self._wanted: list[Path] = []

    @cached_property
    def registry(self) -> Registry:
        """The base game, if none was given. The title's first frame does not wait for it."""
        return load_mods()

    def load(self, settings: Settings, *, afresh: bool = False) -> list[ModError]:
        """Follow the settings, and return what has newly gone wrong. A broken mod keeps out no other."""
        wanted = [path for path in settings.enabled_mods(find_mods()) if path.stem not in self.given]
        if wanted == self._wanted and not afresh:
            return []
        known = {} if afresh else self.errors
        self._wanted, self.errors = wanted, {}
        paths = [*self.given.values(), *wanted]
        try:
            self.registry = load_mods(paths)
        except ModError:
            self.registry = load_mods(self._working(paths))
        return [error for path, error in self.errors.items() if path not in known]

    def _working(self, paths: list[Path]) -> list[Path]:
        good: list[Path] = []
        for path in paths:
            try:
                load_mods([*good, path])
                good.append(path)
            except ModError as error:
                self.errors[path] = error
        return good

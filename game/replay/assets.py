"""Finds the images, sounds and themes of a replay's levels. A replay holds neither them nor any path."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from game.assets import Assets
from game.errors import GameError
from game.files import home
from game.levels import Level, user_levels
from game.levels.assets import assets_for, files_used
from game.levels.folders import find_file, is_folder, is_zip
from game.levels.loading import read_file, text_of
from game.levels.packs import pack_levels
from game.levels.playlist import level_of_round
from game.mods import Registry
from game.replay.replay import Replay


class ReplayAssets:
    def __init__(self, replay: Replay, registry: Registry) -> None:
        levels: list[Level] = []
        with suppress(GameError):  # it can be watched all the same
            levels = replay.levels()
        folder = _best_folder(levels, replay, registry) if any(map(files_used, levels)) else None
        self._assets = [assets_for(replace(level, folder=folder), registry.asset) for level in levels]
        self._rules = [level.rules for level in levels]
        self._of_mods = registry.asset

    def of_round(self, round_: int) -> Assets:
        """A pack's levels share their files, but each says for itself which sounds they replace."""
        return self._assets[level_of_round(self._rules, round_)] if self._rules else self._of_mods


def _best_folder(levels: Sequence[Level], replay: Replay, registry: Registry) -> Path | None:
    """One that holds the very level, or else the one with the most of its files."""
    names = {name for level in levels for name in files_used(level)}
    counts: dict[Path, int] = {}
    for folder in dict.fromkeys(_folders(replay, registry)):
        with suppress(GameError, OSError):
            if count := sum(find_file(folder, name) is not None for name in names):
                counts[folder] = count
                if any(_is_file_of(levels[0], path) for path in pack_levels(folder)):
                    return folder
    return max(counts, key=counts.__getitem__, default=None)


def _folders(replay: Replay, registry: Registry) -> Iterator[Path]:
    if replay.folder:
        yield replay.folder
        if not is_zip(replay.folder):
            yield from sorted(replay.folder.glob("*.zip"))
    yield home() / "levels"
    for path in (*user_levels(), *registry.levels.values()):
        yield path if is_folder(path) else path.parent


def _is_file_of(level: Level, path: Path) -> bool:
    with suppress(GameError):
        return text_of(read_file(path), str(path)) == level.text
    return False

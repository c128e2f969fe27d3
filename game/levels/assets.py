"""The images, sounds and theme that a level uses from its own folder or pack."""

from dataclasses import dataclass, field
from pathlib import Path

from game.assets import Asset, Assets
from game.errors import LevelError
from game.levels.fields import plain_key
from game.levels.folders import files_in, find_file, plain_name
from game.levels.model import Level
from game.levels.packs import SUFFIXES


@dataclass(frozen=True)
class LevelAssets:
    """An `Assets`. Two are equal if they find the same files, so what was drawn with one can be kept."""

    folder: Path | None
    sounds: tuple[tuple[str, str], ...]
    of_mods: Assets = field(hash=False)

    def __call__(self, name: str) -> Asset | None:
        name = dict(self.sounds).get(name, name)
        if "." not in name:  # one of the game's own sounds, which are asked for many times a second
            return None
        return (self.folder and find_file(self.folder, name)) or self.of_mods(name)


def assets_for(level: Level, of_mods: Assets) -> Assets:
    """The level's own files, and then mods'. A sound's name gives the file that `[sounds]` has for it."""
    return LevelAssets(level.folder, tuple(level.sounds.items()), of_mods)


def files_used(level: Level) -> list[str]:
    """As the level names them. Some may be a mod's."""
    images = [
        value
        for entry in level.legend.values()
        for component, values in entry.fields.items()
        for key, value in values.items()
        if (plain_key(component), plain_key(key)) == ("look", "image") and isinstance(value, str)
    ]
    theme = [level.rules.theme] if level.rules.theme.lower().endswith(".toml") else []
    return [name for name in dict.fromkeys([*images, *level.sounds.values(), *theme]) if name]


def similar_file(level: Level, name: str) -> str:
    """A file beside the level whose name differs only in its suffixes, such as `star.png.png`."""
    try:
        files = sorted(files_in(level.folder)) if level.folder else []
    except (OSError, LevelError):
        return ""
    stem, suffix = plain_name(Path(name).name).partition(".")[0], Path(name).suffix.lower()
    others = (
        path
        for path in files
        if suffix in map(str.lower, path.suffixes) or path.suffix.lower() not in SUFFIXES
    )
    return next((path.name for path in others if plain_name(path.name).partition(".")[0] == stem), "")

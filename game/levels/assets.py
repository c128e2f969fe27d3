"""The images, sounds and theme that a level uses from its own folder or pack."""

from dataclasses import dataclass, field
from pathlib import Path

from game.assets import Asset, Assets
from game.levels.fields import plain_key
from game.levels.folders import find_file
from game.levels.model import Level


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
    theme = [level.rules.theme] * level.rules.theme.lower().endswith(".toml")
    return [name for name in dict.fromkeys([*images, *level.sounds.values(), *theme]) if name]

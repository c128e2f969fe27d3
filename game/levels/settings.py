"""Works out each mod's settings from the player's values and the level's."""

from collections.abc import Mapping
from typing import Any

from game.errors import GameError
from game.levels.fields import FieldError, known_keys, plain_key, settable_fields, with_values
from resources import Catalog

Values = Mapping[str, Mapping[str, Any]]
"""By mod, then by field."""


def settings_for(catalog: Catalog, players: Values, levels: Values) -> dict[type, object]:
    """The level's values come first. They have been checked already."""
    try:
        chosen = known_keys(players, catalog.settings, "mod")
        return {
            kind: with_values(with_values(kind(), chosen.get(mod, {})), levels.get(mod, {}))
            for mod, kind in catalog.settings.items()
        }
    except FieldError as error:
        raise GameError(f"the settings for mods: {error}") from error


def still_known(catalog: Catalog, stored: Values) -> dict[str, dict[str, Any]]:
    """Stored values, less those for mods that are not loaded and for fields that have gone."""
    fields = {
        plain_key(mod): set(map(plain_key, settable_fields(kind))) for mod, kind in catalog.settings.items()
    }
    return {
        mod: {name: value for name, value in values.items() if plain_key(name) in fields[plain_key(mod)]}
        for mod, values in stored.items()
        if plain_key(mod) in fields
    }

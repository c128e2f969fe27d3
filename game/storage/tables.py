"""Which games share a table of scores. Stored scores hold the digest, so it must never change for a game."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from hashlib import sha256
from typing import Any

from game.levels import Level
from game.levels.write import changed_rules
from game.mods import Registry
from game.storage.scores import Table, kind_of
from game.storage.settings_file import folded
from resources import Options


def table_for(
    levels: Sequence[Level],
    options: Options,
    registry: Registry,
    *,
    practice: bool = False,
    slowed: bool = False,
) -> Table:
    """A user's level is known by its contents: editing it starts a new table, renaming it does not."""
    contents = [level.name if level.builtin else _contents(level) for level in levels]
    chosen = _settings_in_play(levels, options, registry)
    identity = (contents, options.finder, options.rounds, *_if_set(chosen))
    digest = sha256(ascii(identity).encode()).hexdigest()
    kind = kind_of(practice=practice, slowed=slowed, modded=bool(registry.mods))
    title = title_of(levels, options) + (" (own settings)" if _if_set(chosen) else "")
    return Table(digest[:16], title, options.difficulty, options.players, kind)


def level_id(level: Level) -> str:
    """A digest of its contents."""
    return sha256(ascii(_contents(level)).encode()).hexdigest()[:16]


def has_own_settings(levels: Sequence[Level], options: Options, registry: Registry) -> bool:
    return bool(_if_set(_settings_in_play(levels, options, registry)))


def title_of(levels: Sequence[Level], options: Options) -> str:
    more = f" and {len(levels) - 1} more" if levels[1:] else ""
    finder = f" ({options.finder})" if options.finder else ""
    return f"{levels[0].name}{more}{finder}"


def _contents(level: Level) -> object:
    """In terms that stay the same when a later release adds a rule."""
    legend = sorted((glyph, entry.prefab, entry.on, entry.fields) for glyph, entry in level.legend.items())
    return level.rows, legend, sorted(changed_rules(level.rules).items()), *_if_set(level.settings)


def _settings_in_play(levels: Sequence[Level], options: Options, registry: Registry) -> dict[str, Any]:
    """The player's values for the loaded mods and for these levels' modes, where not the default."""
    owners = {*registry.mods, *(level.rules.mode.partition(":")[0] for level in levels)}
    chosen = {}
    for owner in owners & options.settings.keys() & registry.settings.keys():
        defaults = {folded(name): value for name, value in asdict(registry.settings[owner]()).items()}
        values = [(folded(name), value) for name, value in options.settings[owner].items()]
        chosen[owner] = {name: value for name, value in values if value != defaults.get(name, value)}
    return chosen


def _if_set(settings: Mapping[str, Mapping[str, Any]]) -> list[str]:
    given = {owner: dict(values) for owner, values in settings.items() if values}
    return [json.dumps(given, sort_keys=True, default=str)] if given else []

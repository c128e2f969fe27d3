"""Writes levels, as TOML or as a bare grid."""

from collections import Counter
from collections.abc import Iterable, Mapping, MutableMapping
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.errors import LevelError
from game.files import write_atomically
from game.levels.fields import plain_key
from game.levels.legend import TileDefinition, definition_of, entry_for
from game.levels.loading import OUR_SUFFIXES
from game.levels.model import FORMAT, Entry, Level
from game.levels.read import comments_in, parse_toml
from resources import Rules

if TYPE_CHECKING:
    from game.mods import Registry


def save_level(level: Level, path: Path, registry: "Registry") -> None:
    """Atomically, in the format that the suffix names. Ask `lost_in_grid` before saving a `.txt`."""
    if path.suffix.lower() not in OUR_SUFFIXES:
        raise LevelError(f"{path}: levels are saved as .toml or .txt")
    text = to_toml(level) if path.suffix.lower() == ".toml" else grid_text(bare_rows(level, registry))
    try:
        write_atomically(path, text.encode())
    except OSError as error:
        raise LevelError(f"{path}: cannot be saved: {error.strerror}") from error


def grid_text(rows: Iterable[str]) -> str:
    """A row that would end in a space ends in `_`, which no editor trims."""
    return "".join(f"{row[:-1]}_\n" if row.endswith(" ") else f"{row}\n" for row in rows)


def bare_glyph(definition: TileDefinition) -> str:
    """The glyph that comes nearest with no legend."""
    return (definition.prefabs and definition.prefabs[-1].glyph) or definition.bare


def bare_rows(level: Level, registry: "Registry") -> list[str]:
    """A glyph that nothing defines is kept, since it may be a mod's."""
    known = [glyph for glyph in set("".join(level.rows)) if entry_for(glyph, level, registry)]
    table = {ord(glyph): _without_legend(glyph, level, registry) for glyph in known}
    return [row.translate(table) for row in level.rows]


def lost_in_grid(level: Level, path: Path, registry: "Registry") -> list[str]:
    """What a bare grid at this path could not hold."""
    lost = []
    if level.name and level.name.casefold() not in (path.stem.casefold(), Path(level.source).stem.casefold()):
        lost.append(f"the name '{level.name}'")
    if level.about:
        lost.append("the about line")
    for glyph, entry in level.legend.items():
        bare = _without_legend(glyph, level, registry)
        if entry != entry_for(bare, Level(level.rows), registry):
            lost.append(f"the legend's '{glyph}' ({entry.prefab}; written as '{bare}')")
    if rules := changed_rules(level.rules):
        lost.append(f"the rule{'s' * (len(rules) > 1)} {', '.join(rules)}")
    if comments_in(level.text):
        lost.append("comments")
    return lost


def to_toml(level: Level) -> str:
    """Only what has changed since the level was read is rewritten, so comments and spelling stay."""
    import tomlkit  # slow to import, and only saving needs it

    old = parse_toml(level.text) if level.text else Level(())
    document = tomlkit.parse(level.text)
    if _key(document, "format") not in document:
        document["format"] = FORMAT
    for key, value, was in (("name", level.name, old.name), ("about", level.about, old.about)):
        if value != was:
            document[_key(document, key)] = value
    if level.rows != old.rows:
        grid = "\n" + grid_text(level.rows)
        literal = "'''" not in grid and grid.replace("\n", "").isprintable()
        written = tomlkit.value(f"'''{grid}'''") if literal else tomlkit.string(grid, multiline=True)
        document[_key(document, "map")] = written

    entries = {
        glyph: _entry_table(entry) for glyph, entry in level.legend.items() if old.legend.get(glyph) != entry
    }
    _update(document, "legend", entries, old.legend.keys() - level.legend.keys())
    rules = changed_rules(level.rules, old.rules)
    spelled = document.get(_key(document, "rules"), {})
    _update(
        document,
        "rules",
        {_key(spelled, name): _tidy(value) for name, value in rules.items() if value is not None},
        [_key(spelled, name) for name, value in rules.items() if value is None],
    )
    text = tomlkit.dumps(document)
    orphans = Counter(comments_in(level.text)) - Counter(comments_in(text))  # beside what has gone
    return "\n".join([text.rstrip(), *orphans.elements(), ""]) if orphans else text


def _without_legend(glyph: str, level: Level, registry: "Registry") -> str:
    try:
        return bare_glyph(definition_of(glyph, level, registry))
    except LevelError:  # its mod is not loaded
        return " "


def changed_rules(rules: Rules, since: Rules | None = None) -> dict[str, Any]:
    before = asdict(since or Rules())
    return {name: value for name, value in asdict(rules).items() if value != before[name]}


def _key(table: Mapping[str, Any], name: str) -> str:
    """A key as this file spells it."""
    return next((key for key in table if plain_key(key) == name), name)


def _update(
    document: MutableMapping[str, Any], name: str, values: Mapping[str, Any], gone: Iterable[str]
) -> None:
    key = _key(document, name)
    if values and key not in document:
        document[key] = {}
    for each in gone:
        del document[key][each]
    for each, value in values.items():
        document[key][each] = value


def _entry_table(entry: Entry) -> Any:
    return _inline({"prefab": entry.prefab, **({"on": entry.on} if entry.on else {}), **entry.fields})


def _inline(values: Mapping[str, Any]) -> Any:
    import tomlkit

    table = tomlkit.inline_table()
    table.update(
        {key: _inline(value) if isinstance(value, Mapping) else value for key, value in values.items()}
    )
    return table


def _tidy(value: Any) -> Any:
    """80, not 80.0."""
    if isinstance(value, tuple):
        return [_tidy(each) for each in value]
    return int(value) if isinstance(value, float) and value.is_integer() and value < 2**53 else value

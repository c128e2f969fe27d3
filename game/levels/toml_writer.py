"""Turns a level into TOML. Only what has changed since it was read is rewritten, so comments stay."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, MutableMapping
from dataclasses import asdict, replace
from enum import Enum
from typing import Any, Final

from game.errors import LevelError
from game.levels.fields import spelling
from game.levels.model import SPACE, Entry, Level
from game.levels.read import comments_in, parse_toml
from resources import Rules

_FORMAT_1_RULES: Final = frozenset({
    "lives", "rounds", "extra_life", "player_speed", "hunt_speed", "ghost_speed", "flee_speed",
    "tunnel_speed", "flee_seconds", "finder", "personality", "scatter", "ghosts_return", "ghosts_reverse",
    "wrap", "rush", "eating_slows", "catch_pause",
})  # fmt: skip

Table = MutableMapping[str, Any]


def to_toml(level: Level) -> str:
    text = _edited(level)
    if level.text and not _reads_as(text, level):  # tomlkit can misplace a new key among dotted ones
        text = _edited(replace(level, text=""))
    lost_comments = Counter(comments_in(level.text)) - Counter(comments_in(text))
    return "\n".join([text.rstrip(), *lost_comments.elements(), ""]) if lost_comments else text


def _reads_as(text: str, level: Level) -> bool:
    try:
        return parse_toml(text) == level
    except LevelError:
        return False


def _edited(level: Level) -> str:
    import tomlkit  # slow to import, and only saving needs it

    old = parse_toml(level.text) if level.text else Level(())
    document = tomlkit.parse(level.text)
    spaced = SPACE in level.legend and SPACE not in document.get(spelling(document, "legend"), {})
    version = _lowest_format(level, spaced)
    if document.get(spelling(document, "format"), 0) < version:
        document[spelling(document, "format")] = version
    for key, value, was in (("name", level.name, old.name), ("about", level.about, old.about)):
        if value != was:
            document[spelling(document, key)] = value
    if level.rows != old.rows or (SPACE in level.legend) != (SPACE in old.legend):
        grid = "\n" + (_spaced_text(level.rows) if spaced else grid_text(level.rows))
        literal = "'''" not in grid and grid.replace("\n", "").isprintable()
        written = tomlkit.value(f"'''{grid}'''") if literal else tomlkit.string(grid, multiline=True)
        document[spelling(document, "map")] = written

    def glyph_key(table: Table, glyph: str) -> str:
        return " " if glyph == SPACE and SPACE not in table else glyph

    entries = [{glyph: _entry_table(entry) for glyph, entry in each.legend.items()} for each in (old, level)]
    _update(document, ["legend"], entries[0], entries[1], glyph_key)
    _update(document, ["rules"], changed_rules(old.rules), changed_rules(level.rules), spelling)
    _update(document, ["sounds"], old.sounds, level.sounds, spelling)
    for mod in {**old.settings, **level.settings}:
        _update(document, ["settings", mod], old.settings.get(mod, {}), level.settings.get(mod, {}), spelling)
    return tomlkit.dumps(document)


def grid_text(rows: Iterable[str]) -> str:
    """A row that would end in a space ends in `_`, which no editor trims."""
    return "".join(f"{row[:-1]}_\n" if row.endswith(" ") else f"{row}\n" for row in rows)


def changed_rules(rules: Rules) -> dict[str, Any]:
    """Those that differ from the defaults."""
    defaults = asdict(Rules())
    return {name: value for name, value in asdict(rules).items() if value != defaults[name]}


def _lowest_format(level: Level, spaced: bool) -> int:
    """A level that needs nothing of format 2 stays format 1, so that older releases can open it."""
    rules = changed_rules(level.rules)
    newer = rules.keys() - _FORMAT_1_RULES or isinstance(rules.get("extra_life"), tuple)
    return 2 if newer or spaced or level.settings or level.sounds else 1


def _spaced_text(rows: Iterable[str]) -> str:
    """For a legend that defines the space. The last of a row stays `SPACE`, which no editor trims."""
    floored = (row.replace(" ", "_") for row in rows)
    return "".join(f"{row[:-1].replace(SPACE, ' ')}{row[-1]}\n" for row in floored)


def _update(
    parent: Table,
    path: list[str],
    old: Mapping[str, Any],
    new: Mapping[str, Any],
    key_for: Callable[[Table, str], str],
) -> None:
    """Make the table at `path`, which holds `old`, hold `new`. One that is left empty goes."""
    import tomlkit

    if old == new:
        return
    key = spelling(parent, path[0])
    if key not in parent:
        inline = isinstance(parent, tomlkit.items.InlineTable)
        parent[key] = tomlkit.inline_table() if inline else tomlkit.table(is_super_table=len(path) > 1)
    if path[1:]:
        _update(parent[key], path[1:], old, new, key_for)
    else:
        _drop_borrowed_comments(parent, key)
        for name in old.keys() - new.keys():
            del parent[key][key_for(parent[key], name)]
        for name, value in new.items():
            if old.get(name) != value:
                parent[key][key_for(parent[key], name)] = _toml_value(value)
    if key in parent and not parent[key]:
        del parent[key]


def _drop_borrowed_comments(parent: Any, key: str) -> None:
    """tomlkit lends the comment of `[legend.X]` to the unwritten `[legend]`, and would then write both."""
    import tomlkit

    for name, table in parent.body if isinstance(parent, tomlkit.TOMLDocument) else ():
        if name and name.key == key and isinstance(table, tomlkit.items.Table) and table.is_super_table():
            table.trivia.comment = table.trivia.comment_ws = ""


def _entry_table(entry: Entry) -> dict[str, Any]:
    return {"prefab": entry.prefab, **({"on": entry.on} if entry.on else {}), **entry.fields}


def _toml_value(value: Any) -> Any:
    """Tables are inline, and 80.0 is 80."""
    import tomlkit

    match value:
        case Mapping():
            table = tomlkit.inline_table()
            table.update({key: _toml_value(each) for key, each in value.items() if each is not None})
            return table
        case tuple() | list():
            array = tomlkit.array()
            array.extend(map(_toml_value, value))
            return array
        case Enum():
            return value.name.lower()
        case float() if value.is_integer() and abs(value) < 2**53:
            return int(value)
    return value

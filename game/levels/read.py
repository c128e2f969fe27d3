"""Reads our own two formats: a bare grid, and TOML with a legend and rules."""

import re
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Final

from components import Collectible, Ghost, Look, Mover
from game.errors import LevelError
from game.levels.fields import FieldError, known_keys, plain_key, settable_fields, spelling, with_values
from game.levels.model import FORMAT, MAX_SIZE, SPACE, Entry, Level, where_key
from resources import Rules

_TEXT: Final = re.compile(
    r"""(?sx) \#[^\n]*+ | '''.*?(?:'{3,5}|\Z) | '[^'\n]*+'?
    | \"\"\"(?:[^"\\]++|\\.|"(?!""))*+"{0,5} | "(?:[^"\\\n]++|\\.)*+"? | [ \t]++"""
)
"""A comment, a string or spaces."""
_VALUE_ADVICE: Final = '; text goes in straight "quotes", and true and false in lower case'
_LONG_KEY: Final = re.compile(r"(?<![\w.-])[\w.-]{201}")
"""tomllib needs memory that grows with the square of a dotted key's length."""


@dataclass(frozen=True)
class _Schema:
    format: int = FORMAT
    name: str = ""
    about: str = ""
    map: str = ""
    legend: dict[str, Any] = field(default_factory=dict)
    rules: dict[str, Any] = field(default_factory=dict)
    settings: dict[str, dict[str, Any]] = field(default_factory=dict)
    sounds: dict[str, str] = field(default_factory=dict)


def parse_grid(text: str, source: str = "level", place: tuple[int, int] = (1, 1), space: str = " ") -> Level:
    """`place` is the line and column in `source` at which the text begins, and `space` a space's glyph."""
    first = place[0] + text.count("\n", 0, len(text) - len(text.lstrip()))
    body = text.rstrip().split("\n", first - place[0])[-1]
    check_size(0, body.count("\n") + 1, source)
    lines = [line.rstrip() for line in body.split("\n")]
    places = [(first + y, place[1] if first + y == place[0] else 1) for y in range(len(lines))]
    width = max(map(len, lines))
    typed = lines if space == " " else [line[:width].replace(" ", space) for line in body.split("\n")]
    level = grid_level([line.replace("_", " ") for line in typed], places, source)
    for y, line in enumerate(lines):
        if not line and _walled(lines[y - 1]) and _walled(next(filter(None, lines[y:]))):
            raise LevelError(
                f"{level.where((0, y))}: a blank line cuts through the outer wall; "
                "delete it, or write _ for a row of floor"
            )
    return level


def grid_level(lines: Sequence[str], places: Sequence[tuple[int, int]], source: str) -> Level:
    """A level from rows of any length, within the limits."""
    width = max(map(len, lines), default=0)
    if not width:
        raise LevelError(f"{source}: the map is empty")
    check_size(width, len(lines), source)
    rows = tuple(line.ljust(width) for line in lines)
    return Level(rows, source=source, places=tuple(places), lengths=tuple(map(len, lines)))


def check_size(width: int, height: int, source: str) -> None:
    for size, way in ((width, "wide"), (height, "tall")):
        if size > MAX_SIZE:
            raise LevelError(f"{source}: the map is {size} tiles {way}; the limit is {MAX_SIZE} x {MAX_SIZE}")


def parse_toml(text: str, source: str = "level") -> Level:
    if _LONG_KEY.search(_TEXT.sub("", text)):
        raise LevelError(f"{source}: a key or a number is over the limit of 200 characters")
    try:
        data = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        advice = _VALUE_ADVICE if "Invalid value" in str(error) else ""
        raise LevelError(f"{source}: not valid TOML: {error}{advice}") from error
    _check_format(data, source)
    try:
        for key in data:
            _refuse_rule(key)
        file = with_values(_Schema(), data)
        legend = {glyph: parse_entry(glyph, entry) for glyph, entry in file.legend.items()}
        if " " in legend and SPACE in legend:
            raise FieldError(SPACE, f"the legend has both a space and {SPACE}, which stands for one")
        rules = with_values(Rules(), _rules_table(file.rules))
    except FieldError as error:
        raise LevelError(f"{where_key(source, text, error.key)}: {error}") from error
    if not file.map:
        raise LevelError(f"{source}: there is no map; add map = ''' and the grid, above [legend] and [rules]")
    return replace(
        parse_grid(file.map, source, _map_place(text), SPACE if " " in legend else " "),
        name=file.name,
        about=file.about,
        legend={SPACE if glyph == " " else glyph: entry for glyph, entry in legend.items()},
        rules=rules,
        settings=file.settings,
        sounds=file.sounds,
        text=text,
    )


def comments_in(toml: str) -> list[str]:
    return [text.rstrip() for text in _TEXT.findall(toml) if text.startswith("#")]


def _walled(line: str) -> bool:
    return line.startswith("#") and line.endswith("#")


def _check_format(data: dict[str, Any], source: str) -> None:
    """Before all else, because a newer file may hold keys that would only confuse."""
    version = data.get(spelling(data, "format"), FORMAT)
    if isinstance(version, int | float) and version > FORMAT:
        raise LevelError(
            f"{source}: format {version} is from a newer Mazechase; this one reads up to format {FORMAT}"
        )
    if isinstance(version, int) and version < 1:
        raise LevelError(f"{source}: there is no format {version}; write format = 1 or {FORMAT}")


def _rules_table(table: dict[str, Any]) -> dict[str, Any]:
    for key in table:
        if plain_key(key) in ("map", "name", "about", "format"):
            raise FieldError(key, f"'{key}' is not a rule; move it above [legend] and [rules]")
    return table


def _refuse_rule(key: str) -> None:
    if plain_key(key) in settable_fields(Rules):
        raise FieldError(key, f"'{key}' is a rule; put it under [rules]")


def parse_entry(glyph: str, entry: Any) -> Entry:
    _refuse_rule(glyph)
    if len(glyph) != 1 or glyph == "_" or not glyph.isprintable():
        raise FieldError(glyph, f"the legend's key {glyph!r} must be one character, and not _ or a tab")
    if isinstance(entry, str):
        return Entry(entry)
    if not isinstance(entry, dict):
        raise FieldError(glyph, f"""the legend's '{glyph}' must be a table, such as {{ prefab = "dot" }}""")
    components = {key: value for key, value in entry.items() if isinstance(value, dict)}
    for key in sorted(entry.keys() - components.keys()):
        for kind in (Ghost, Mover, Collectible, Look):
            if plain_key(key) in settable_fields(kind):
                advice = f"write {kind.__name__} = {{ {key} = ... }}"
                raise FieldError(glyph, f"the legend's '{glyph}': {key} is a component's field; {advice}")
    try:
        own = known_keys({key: entry[key] for key in entry if key not in components}, ("prefab", "on"))
    except FieldError as error:
        raise FieldError(glyph, f"the legend's '{glyph}': {error}") from error
    if not all(isinstance(value, str) for value in own.values()) or not own.get("prefab"):
        raise FieldError(glyph, f"""the legend's '{glyph}' must name its prefab, as in prefab = "ghost\"""")
    return Entry(own["prefab"], own.get("on", ""), components)


def _map_place(text: str) -> tuple[int, int]:
    found = re.search(r"""(?im)^[ \t]*["']?map["']?[ \t]*=[ \t]*(?:(?:'''|\"\"\")\n?|["'])""", text)
    start = found.end() if found else 0
    return text.count("\n", 0, start) + 1, start - text.rfind("\n", 0, start)

"""Checks values from a file, or typed in the editor, against a dataclass's fields."""

import dataclasses
from collections.abc import Collection, Iterable, Mapping
from enum import Enum
from functools import lru_cache
from typing import Any, Final, TypeVar, get_args, get_type_hints

import msgspec

from game.errors import suggest

T = TypeVar("T")

MAX_NUMBER: Final = 10**9
"""So that any score that a level can give fits in a replay and in the table of high scores."""


class FieldError(ValueError):
    def __init__(self, key: str, message: str) -> None:
        super().__init__(message)
        self.key = key


@lru_cache(maxsize=256)
def settable_fields(kind: type) -> dict[str, Any]:
    """The type of each field that a level may set."""
    try:
        hints = get_type_hints(kind, include_extras=True)
    except NameError as error:
        raise FieldError(kind.__name__, f"the types of {kind.__name__} cannot be read: {error}") from error
    return {field.name: hints[field.name] for field in dataclasses.fields(kind) if field.init}


def choices(field_type: Any) -> dict[str, Enum]:
    """If a field holds an enum, its members by the names that files use."""
    for each in (field_type, *get_args(field_type)):
        if isinstance(each, type) and issubclass(each, Enum):
            return {member.name.lower(): member for member in each}
    return {}


def with_values(instance: T, values: Mapping[str, Any]) -> T:
    """A dataclass instance with these values, or `FieldError`. The one that is given is not changed."""
    if not values:
        return instance
    kind: type = type(instance)
    types = settable_fields(kind)
    changes = {name: _convert(name, value, types[name]) for name, value in known_keys(values, types).items()}
    copy: Any = instance
    try:
        changed: T = dataclasses.replace(copy, **changes)
    except (ValueError, TypeError) as error:  # from its own __post_init__
        raise FieldError(next(iter(values), ""), str(error)) from error
    return changed


def known_keys(table: Mapping[str, T], known: Collection[str], noun: str = "key") -> dict[str, T]:
    """The table under the known spelling of each key. Letter case, and `-` for `_`, do not matter."""
    spellings = {plain_key(name): name for name in known}
    found: dict[str, T] = {}
    for key, value in table.items():
        name = spellings.get(plain_key(key))
        if name is None:
            raise FieldError(key, f"unknown {noun} '{key}'; {suggest(key, known)}")
        if name in found:
            raise FieldError(key, f"'{name}' is given twice")
        found[name] = value
    return found


def plain_key(key: str) -> str:
    return key.strip().lower().replace("-", "_").replace(" ", "_")


def spelling(keys: Iterable[str], name: str) -> str:
    """The key that matches `name` as `known_keys` would match it; `name` itself if none does."""
    return next((key for key in keys if plain_key(key) == plain_key(name)), name)


def _convert(name: str, value: Any, field_type: Any) -> Any:
    if isinstance(value, str) and (members := choices(field_type)):
        if plain_key(value) not in members:
            raise FieldError(name, f"{name} cannot be '{value}'; {suggest(value, members)}")
        return members[plain_key(value)]
    if isinstance(value, int) and abs(value) > MAX_NUMBER:
        raise FieldError(name, f"{name} is too far from zero; the limit is {MAX_NUMBER:,}")
    try:
        return msgspec.convert(value, field_type)
    except (msgspec.ValidationError, TypeError) as error:
        raise FieldError(name, complaint_about(name, value, field_type)) from error


def complaint_about(name: str, value: Any, field_type: Any) -> str:
    """Why the value does not fit the type; empty if it does."""
    try:
        msgspec.convert(value, field_type)
    except (msgspec.ValidationError, TypeError) as error:
        members = ", ".join(choices(field_type)).upper()
        why = f"expected one of {members}" if members else _in_plain_words(str(error))
        return f"{name} cannot be {_shown(value)}: {why}"
    return ""


def _shown(value: Any) -> str:
    text = str(value).lower() if isinstance(value, bool) else repr(value)
    return text if len(text) <= 40 else f"{text[:40]}..."


def _in_plain_words(message: str) -> str:
    message = message.replace(" | null", "").replace(" | ", "` or `").replace("Expected", "expected")
    words = {
        "`int`": "a whole number", "`float`": "a number", "`str`": "text", "`bool`": "true or false",
        "`array`": "a list", "`object`": "a table", ">=": "of at least", "<=": "of at most",
    }  # fmt: skip
    for term, plain in words.items():
        message = message.replace(term, plain)
    return message.partition(", got ")[0].partition(" - at ")[0]

"""A field's value as a line of text that a person can change, and back."""

import json
import re
import tomllib
from contextlib import suppress
from dataclasses import asdict, is_dataclass
from enum import Enum
from typing import Any

from game.levels.fields import FieldError, with_values


def as_text(value: Any) -> str:
    """A list has commas between its items, or `|` if they are sentences."""
    match value:
        case None:
            return ""
        case str():
            return value
        case Enum():
            return value.name.lower()
        case tuple() | list() | set() | frozenset() if all(isinstance(each, str) for each in value):
            if not any(re.search(r"[,\s]", each) for each in value):
                return ", ".join(value)
            return " | ".join(value) + " |" * (len(value) == 1 and "," in next(iter(value)))
        case tuple() | list() | set() | frozenset():
            return ", ".join(as_text(each) if isinstance(each, Enum) else _as_toml(each) for each in value)
    return _as_toml(value)


def typed_value(instance: Any, name: str, text: str) -> Any:
    """The first reading of the text that the field accepts: as TOML, as a list without brackets, as words."""
    text = text.strip()
    readings = []
    numbers = re.sub(r"(?<=\d)\s*%(?=\s*(,|$))", "", text)  # speeds are percentages
    for source in (numbers, f"[{numbers}]"):
        with suppress(ValueError, RecursionError):
            readings.append(tomllib.loads(f"value = {source}")["value"])
    are_sentences = "|" in text or text.endswith((".", "!", "?"))
    words = [word.strip() for word in text.split("|" if are_sentences else ",") if word.strip()]
    errors = []
    for reading in [*readings, text, words]:
        try:
            with_values(instance, {name: reading})
        except FieldError as error:
            errors.append(error)
        else:
            return reading
    raise errors[0]


def _as_toml(value: Any) -> str:
    if is_dataclass(value) and not isinstance(value, type):
        value = asdict(value)
    match value:
        case bool() | str():
            return json.dumps(value, ensure_ascii=False)
        case Enum():
            return json.dumps(value.value if isinstance(value.value, str) else value.name.lower())
        case float():
            return repr(value).removesuffix(".0")
        case dict():
            pairs = (f"{key} = {_as_toml(each)}" for key, each in value.items() if each is not None)
            return f"{{ {', '.join(pairs)} }}"
        case tuple() | list() | set() | frozenset():
            return f"[{', '.join(map(_as_toml, value))}]"
    return str(value)

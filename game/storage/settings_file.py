"""The text of `settings.toml`: read forgivingly, and edited in place so that all else in it survives."""

import re
import tomllib
from collections.abc import Mapping, MutableMapping
from contextlib import suppress
from pathlib import Path
from typing import Any, Final

from game.files import decode_text
from game.storage.folder import DamagedError, NewerError
from game.storage.settings import Address

FORMAT: Final = 2
"""Format 2 only adds keys, so format 1 is read in the same way."""
MAX_BYTES: Final = 32_000
NEW: Final = f"# Mazechase's settings. What is not here has its default.\nformat = {FORMAT}\n"

_BARE_WORD: Final = re.compile(r"(?m)^([\w \t-]++=[ \t]*+)([A-Za-z]\w*+)(?=[ \t]*+(?:#|$))")
"""People write `True`, and `hard` without quotes, which TOML does not allow."""
_BEFORE_VALUE: Final = re.compile(r"(?m)^[\w \t\xa0-]++=[ \t\xa0]*+")
"""A no-break space here, as French keyboards and web pages give, is taken for a space."""
_NOT_TOML: Final = (ValueError, RecursionError)
_LONGEST_VALUE: Final = 30
"""Lines that one value may span, in a file with a slip."""
_MOST_TRIES: Final = 1000


class SlipError(Exception):
    """The file cannot be edited until the player has mended what this names."""


def read(path: Path) -> str:
    """Raises `DamagedError` if it is not a small text file."""
    if not path.exists():
        return NEW
    if not path.is_file():
        raise DamagedError
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise DamagedError
    try:
        text = decode_text(data)
    except ValueError as error:
        raise DamagedError from error
    return _BARE_WORD.sub(_as_toml, _BEFORE_VALUE.sub(lambda found: found[0].replace("\xa0", " "), text))


def parse(text: str) -> tuple[dict[str, Any], list[int]]:
    """All that can be read, and the numbers of the lines that cannot. Raises `NewerError`."""
    slips: list[int] = []
    try:
        data = tomllib.loads(text)
    except _NOT_TOML:
        data, slips = _parse_by_line(text.split("\n"))
    with suppress(TypeError, ValueError, OverflowError):
        if int(data.get(spelling(data, "format"), FORMAT)) > FORMAT:
            raise NewerError
    return data, slips


def edited(text: str, values: Mapping[Address, object]) -> bytes:
    """The file with these values put in, or for `None` taken out. Raises `SlipError` and `NewerError`."""
    import tomlkit  # slow to import, and only saving needs it

    if slips := parse(text)[1]:
        raise SlipError(f"line {slips[0]}")
    try:
        document = tomlkit.parse(text)
        for address, value in {("format",): FORMAT, **values}.items():
            _put(document, address, value)
        data = document.as_string().encode()
        tomllib.loads(data.decode())  # never write what the next launch cannot read
    except (*_NOT_TOML, tomlkit.exceptions.TOMLKitError) as error:
        raise SlipError("its layout") from error
    if len(data) > MAX_BYTES:
        raise SlipError("its length")
    return data


def spelling(table: Mapping[str, Any], name: str) -> str:
    """`name` as this table spells it, such as `Turn-Memory`; or as it is, if the table lacks it."""
    return name if name in table else next((key for key in table if folded(key) == name), name)


def folded(key: str) -> str:
    return key.lower().replace("-", "_")


def _as_toml(found: re.Match[str]) -> str:
    start, word = found.groups()
    return start + (word.lower() if word.lower() in ("true", "false") else f'"{word}"')


def _parse_by_line(lines: list[str]) -> tuple[dict[str, Any], list[int]]:
    """Add one statement at a time, and leave out each line that begins none."""
    data: dict[str, Any] = {}
    good, slips, start, tries = "", [], 0, 0
    while start < len(lines) and tries < _MOST_TRIES:
        line, end = lines[start].strip(), start + 1
        if line and not line.startswith("#"):
            may_span = re.search(r"""=\s*(\[|'''|\"\"\")""", line)
            for stop in range(end, end + (_LONGEST_VALUE if may_span else 1)):
                tries += 1
                with suppress(*_NOT_TOML):
                    longer = good + "\n".join(lines[start:stop]) + "\n"
                    data, good, end = tomllib.loads(longer), longer, stop
                    break
            else:
                slips.append(start + 1)
                if line.startswith("["):  # what lies under a broken heading must not join the table above
                    good += f"[unread-{start}]\n"
        start = end
    return data, slips or [start + 1]


def _put(table: MutableMapping[str, Any], address: Address, value: object) -> None:
    import tomlkit

    name = spelling(table, address[0])
    if value is None and name not in table:
        return
    if address[1:]:
        if name not in table:
            table[name] = tomlkit.table(is_super_table=len(address) > 2)
        if not isinstance(table[name], dict):
            raise SlipError(name)
        _put(table[name], address[1:], value)
    elif value is None:
        del table[name]
    elif isinstance(table.get(name), dict):
        raise SlipError(name)
    else:
        table[name] = value

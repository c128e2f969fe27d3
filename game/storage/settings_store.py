"""`settings.toml`: read forgivingly, and edited in place so that all else in it survives."""

import re
from collections.abc import Iterator, MutableMapping
from difflib import get_close_matches
from itertools import islice
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.exceptions import ParseError, TOMLKitError

from game.errors import GameError
from game.files import write_atomically
from game.storage.folder import FILE_TROUBLE, DamagedError, Folder, NewerError
from game.storage.settings import DEFAULT_KEYS, TYPES, Address, Settings, checked, flatten, updated

FORMAT = 1
MAX_BYTES = 32_000
_BARE_WORD = re.compile(r"(?m)^([\w \t-]++=[ \t]*+)([A-Za-z]\w*+)(?=[ \t]*+(?:#|$))")
"""People write `True`, and `hard` without quotes, which TOML does not allow."""


class SettingsStore:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._path = folder.path / "settings.toml"
        self._unsaved: dict[Address, object] = {}
        self.current = Settings()
        """Replaced by each change. Another copy's changes show at the next launch."""
        try:
            self._adopt(_read(self._path))
        except DamagedError:
            self._save()
        except NewerError:
            folder.tell_newer(self._path)
        except OSError:
            folder.tell(f"Cannot read {self._path.name}, so the default settings apply.")

    def change(self, **changes: Any) -> Settings:
        """Set and save fields of `Settings`; `keys` may be partial. A value not allowed is a `GameError`."""
        values: dict[Address, object] = {("keys", act): key for act, key in changes.pop("keys", {}).items()}
        values.update({(name,): value for name, value in changes.items()})
        before, changed = flatten(self.current), {}
        for address, value in values.items():
            try:
                value = checked(address, value)
            except (KeyError, ValueError):
                raise GameError(f"The setting {'.'.join(address)} cannot be {value!r}.") from None
            if value != before[address]:
                changed[address] = value
        self.current = updated(self.current, changed)
        self._unsaved |= changed
        self.flush()
        return self.current

    def bind(self, action: str, key: str) -> Settings:
        """Give `action` this key. An action that had it gets `action`'s old key, so none is left without."""
        keys = self.current.keys
        swapped = {other: keys[action] for other in keys if keys[other] == key.upper()}
        return self.change(keys=swapped | {action: key})

    def flush(self) -> None:
        if self._unsaved:
            self._save()

    def _adopt(self, document: tomlkit.TOMLDocument) -> None:
        """Take each good value. A bad one costs only itself, and stays in the file to be mended."""
        values, bad = {}, []
        data = document.unwrap()
        for address in TYPES:
            table = data if len(address) == 1 else data.get(_spelling(data, address[0]), {})
            if not isinstance(table, dict):
                bad.append(address[0])
            elif (name := _spelling(table, address[-1])) in table:
                try:
                    values[address] = checked(address, table[name])
                except ValueError:
                    bad.append(".".join(address))
        self.current = updated(self.current, _with_swaps(values))
        keys = list(self.current.keys.values())
        for key in dict.fromkeys(key for key in keys if keys.count(key) > 1):
            self._folder.tell(f"{self._path.name} gives the key {key} two jobs.")
        for slip in _slips(data):
            self._folder.tell(f"{self._path.name}: {slip}")
        if bad:
            names = list(dict.fromkeys(bad))
            listed = ", ".join(names[:3]) + (" and others" if names[3:] else "")
            self._folder.tell(f"{self._path.name} has a bad value for {listed}. The default applies.")

    def _save(self) -> None:
        """Put the unsaved changes into the file as it is now, which another copy may have changed."""
        try:
            with self._folder.locked():
                try:
                    data = _edited(_read(self._path), self._unsaved)
                except DamagedError as error:
                    self._folder.set_aside(self._path, f"A new one takes its place. {error}".rstrip())
                    defaults = flatten(Settings())
                    chosen = {
                        at: value for at, value in flatten(self.current).items() if value != defaults[at]
                    }
                    self._unsaved = chosen
                    data = _edited(_new_document(), chosen)
                if self._unsaved:
                    write_atomically(self._path, data)
            self._unsaved = {}
        except NewerError:
            self._folder.tell_newer(self._path)
        except FILE_TROUBLE:
            self._folder.tell_unwritable()


def _with_swaps(values: dict[Address, object]) -> dict[Address, object]:
    """An action whose usual key has been given another job gets one of the keys that were let go."""
    chosen = {address[1]: key for address, key in values.items() if address[0] == "keys"}
    spare = [DEFAULT_KEYS[action] for action in chosen if DEFAULT_KEYS[action] not in chosen.values()]
    robbed = [
        action for action, key in DEFAULT_KEYS.items() if action not in chosen and key in chosen.values()
    ]
    return values | {
        ("keys", action): key for action, key in zip(robbed, spare, strict=False) if len(key) == 1
    }


def _slips(data: dict[str, Any]) -> Iterator[str]:
    """Keys that are nearly a setting's, or in the wrong place. Any others are the player's own business."""
    keys = data.get(_spelling(data, "keys"))
    known = {address[-1]: address for address in TYPES}
    for section, table in (((), data), (("keys",), keys if isinstance(keys, dict) else {})):
        for name in islice(table, 50):
            plain = name.lower().replace("-", "_")
            for meant in get_close_matches(plain, known, 1, 0.85) if (*section, plain) not in TYPES else ():
                place = "under [keys]" if meant in DEFAULT_KEYS else "above [keys]"
                yield f"{name} is ignored; write {meant}, {place}."


def _new_document() -> tomlkit.TOMLDocument:
    return tomlkit.parse(f"# Mazechase's settings. What is not here has its default.\nformat = {FORMAT}\n")


def _read(path: Path) -> tomlkit.TOMLDocument:
    if not path.exists():
        return _new_document()
    if not path.is_file():
        raise DamagedError
    with path.open("rb") as file:
        return _parse(file.read(MAX_BYTES + 1))


def _parse(data: bytes) -> tomlkit.TOMLDocument:
    if len(data) > MAX_BYTES:
        raise DamagedError
    try:
        text = data.decode("utf-8-sig").replace("\r\n", "\n").replace("\r", "\n")
        document = tomlkit.parse(_BARE_WORD.sub(_as_toml, text))
        plain = document.unwrap()
        version = int(plain.get(_spelling(plain, "format"), FORMAT))
    except ParseError as error:
        raise DamagedError(f"Line {error.line} could not be read.") from error
    except (TOMLKitError, ValueError, TypeError, OverflowError, RecursionError) as error:
        raise DamagedError from error
    if version > FORMAT:
        raise NewerError
    return document


def _as_toml(found: re.Match[str]) -> str:
    start, word = found.groups()
    return start + (word.lower() if word.lower() in ("true", "false") else f'"{word}"')


def _edited(document: tomlkit.TOMLDocument, values: dict[Address, object]) -> bytes:
    document.setdefault(_spelling(document, "format"), FORMAT)
    for address, value in values.items():
        table: MutableMapping[str, Any] = document
        if len(address) == 2:
            section = _spelling(document, address[0])
            if not isinstance(document.setdefault(section, {}), dict):
                raise DamagedError
            table = document[section]
        if value is None:
            table.pop(_spelling(table, address[-1]), None)
        else:
            table[_spelling(table, address[-1])] = value
    data = document.as_string().encode()
    _parse(data)  # never write what the next launch would set aside
    return data


def _spelling(table: MutableMapping[str, Any], name: str) -> str:
    """`name` as this table spells it, such as `Turn-Memory`; or as it is, if the table lacks it."""
    return next((key for key in table if key.lower().replace("-", "_") == name), name)

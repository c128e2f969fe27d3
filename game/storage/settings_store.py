"""The player's settings. What cannot be written stays in memory, and is tried again."""

from collections.abc import Iterator
from difflib import get_close_matches
from itertools import islice
from string import ascii_uppercase
from typing import Any, Final

from game.errors import GameError
from game.files import write_atomically
from game.storage import pending, settings_file
from game.storage.folder import DamagedError, Folder, NewerError
from game.storage.settings import (
    DEFAULT_KEYS,
    NESTED,
    TYPES,
    Address,
    Settings,
    addressed,
    allowed,
    checked,
    flatten,
    updated,
)
from game.storage.settings_file import SlipError, folded, spelling

_LATER_SEATS: Final = ("p3_", "p4_")


class SettingsStore:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._path = folder.path / "settings.toml"
        self._pending_path = folder.path / "settings-pending.json"
        self._unsaved: dict[Address, object] = {}
        self._swapped: dict[Address, object] = {}
        """Keys that the file only implies. They are written with the next change of a key."""
        self.current = Settings()
        """Replaced by each change. Another copy's changes show at the next launch."""
        waiting = pending.read(self._pending_path)
        try:
            self._adopt(*settings_file.parse(settings_file.read(self._path)))
        except DamagedError:
            self._save()
        except NewerError:
            folder.tell_newer(self._path)
        except OSError:
            folder.tell(f"Cannot read {self._path.name}, so the default settings apply.")
        if waiting:
            self.current = updated(self.current, waiting)
            self._save()

    def change(self, **changes: Any) -> Settings:
        """Set and save fields of `Settings`. A value that is not allowed is a `GameError`.

        `keys`, `buttons` and `mod_settings` may be partial. In the last two, `None` restores the default.
        """
        before, changed = flatten(self.current), {}
        for address, value in addressed(changes).items():
            try:
                value = checked(address, value)
            except ValueError:
                raise GameError(f"The setting {'.'.join(address)} cannot be {value!r}.") from None
            if value != before.get(address):
                changed[address] = value
        if any(address[0] == "keys" for address in changed):
            changed, self._swapped = self._swapped | changed, {}
        self.current = updated(self.current, changed)
        self._unsaved |= changed
        self.flush()
        return self.current

    def bind(self, action: str, key: str) -> Settings:
        """Give `action` this key. An action that had it gets `action`'s old key, so none is left without."""
        keys = self.current.keys
        swapped = {other: keys[action] for other in keys if keys[other] == key.upper()}
        return self.change(keys=swapped | {action: key})

    def first_time(self, name: str) -> bool:
        """True only once for each name, which is then added to `seen`."""
        if name in self.current.seen:
            return False
        self.change(seen=(*self.current.seen, name))
        return True

    def flush(self) -> None:
        if self._unsaved:
            self._save()

    def _adopt(self, data: dict[str, Any], slips: list[int]) -> None:
        """Take each good value. A bad one costs only itself, and stays in the file to be mended."""
        values, bad = {}, []
        for address, value in _values_in(data):
            try:
                values[address] = checked(address, value)
            except ValueError:
                bad.append(".".join(address) + (f" ({hint})" if (hint := allowed(address)) else ""))
        self._swapped = _swaps({at[1]: str(key) for at, key in values.items() if at[0] == "keys"})
        self.current = updated(self.current, values | self._swapped)

        name, tell = self._path.name, self._folder.tell
        if slips:
            lines = f"Line{'s' * bool(slips[1:])} {_listed([str(line) for line in slips])}"
            tell(f"{name}: {lines} could not be read. The other settings apply.")
        keys = list(self.current.keys.values())
        for key in dict.fromkeys(key for key in keys if keys.count(key) > 1):
            tell(f"{name} gives the key {key} two jobs.")
        for advice in _misplaced(data):
            tell(f"{name}: {advice}")
        if bad:
            tell(f"{name} has a bad value for {_listed(bad)}. The default applies.")

    def _save(self) -> None:
        """Put the unsaved changes into the file as it is now, which another copy may have changed."""
        try:
            with self._folder.locked():
                text = self._text_to_edit()
                if changes := pending.read(self._pending_path) | self._unsaved:
                    self._write(text, changes)
            self._unsaved = {}
        except OSError:
            self._folder.tell_unwritable()

    def _text_to_edit(self) -> str:
        try:
            return settings_file.read(self._path)
        except DamagedError:
            self._folder.set_aside(self._path, "A new one takes its place.")
            defaults = flatten(Settings())
            self._unsaved = {
                at: value for at, value in flatten(self.current).items() if value != defaults.get(at)
            }
            return settings_file.NEW

    def _write(self, text: str, changes: dict[Address, object]) -> None:
        try:
            data = settings_file.edited(text, changes)
        except SlipError as error:
            pending.write(self._pending_path, changes)
            self._folder.tell(f"Changes are kept beside {self._path.name} until you mend {error} in it.")
        except NewerError:
            pending.write(self._pending_path, changes)
            self._folder.tell_newer(self._path)
        else:
            write_atomically(self._path, data)
            self._pending_path.unlink(missing_ok=True)


def _values_in(data: dict[str, Any]) -> Iterator[tuple[Address, object]]:
    """Whatever stands where a setting belongs. A section that is no table comes as a value, and a bad one."""
    tables: dict[Address, dict[str, Any]] = {(): data}
    for section in ("keys", *NESTED):
        table = data.get(spelling(data, section), {})
        if isinstance(table, dict):
            tables[section,] = table
        else:
            yield (section,), table
    for address in TYPES:
        table = tables.get(address[:-1], {})
        if (name := spelling(table, address[-1])) in table:
            yield address, table[name]
    for section in NESTED:
        for owner, table in tables.get((section,), {}).items():
            if not isinstance(table, dict):
                yield (section, owner), table
                continue
            for name, value in table.items():
                yield (section, owner, folded(name) if section == "buttons" else name), value


def _swaps(chosen: dict[str, str]) -> dict[Address, object]:
    """An action whose usual key has been given another job gets one of the letters that were let go.

    Seats 3 and 4, which format 1 lacks, choose last, and failing that take any free letter.
    """
    taken = set(chosen.values())
    spare = [DEFAULT_KEYS[action] for action in chosen if DEFAULT_KEYS[action] not in taken]
    robbed = [action for action, key in DEFAULT_KEYS.items() if action not in chosen and key in taken]
    later = [action for action in robbed if action.startswith(_LATER_SEATS)]
    earlier = [action for action in robbed if action not in later]
    swaps = {action: key for action, key in zip(earlier, spare, strict=False) if len(key) == 1}
    used = (DEFAULT_KEYS | chosen | swaps).values()
    free = [key for key in dict.fromkeys([*spare, *ascii_uppercase]) if len(key) == 1 and key not in used]
    swaps.update(zip(later, free, strict=False))
    return {("keys", action): key for action, key in swaps.items()}


def _misplaced(data: dict[str, Any]) -> Iterator[str]:
    """Keys that are nearly a setting's, or in the wrong place. Any others are the player's own business."""
    keys = data.get(spelling(data, "keys"))
    known = {address[-1]: address for address in TYPES}
    for section, table in (((), data), (("keys",), keys if isinstance(keys, dict) else {})):
        for name in islice(table, 50):
            plain = folded(name)
            for meant in get_close_matches(plain, known, 1, 0.85) if (*section, plain) not in TYPES else ():
                place = ", under [keys]" if meant in DEFAULT_KEYS else ", above [keys]"
                yield f"{name} is ignored; write {meant}{place * (known[meant][:-1] != section)}."


def _listed(names: list[str]) -> str:
    return ", ".join(names[:3]) + (" and others" if names[3:] else "")

"""The player's settings as plain data, and the values that each may take."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Annotated, Any, Final, Literal, get_args, get_type_hints

import msgspec
from msgspec import Meta

VOLUMES: Final = range(101)
SPEEDS: Final = range(25, 201)
TURN_MEMORIES: Final = range(61)
NAME_LENGTH: Final = 16

DEFAULT_KEYS: Final = {
    "p1_up": "UP",
    "p1_left": "LEFT",
    "p1_down": "DOWN",
    "p1_right": "RIGHT",
    "p2_up": "W",
    "p2_left": "A",
    "p2_down": "S",
    "p2_right": "D",
    "p3_up": "I",
    "p3_left": "J",
    "p3_down": "K",
    "p3_right": "L",
    "p4_up": "NUM_8",
    "p4_left": "NUM_4",
    "p4_down": "NUM_5",
    "p4_right": "NUM_6",
    "pause": "P",
    "mute": "M",
    "xray": "X",
    "slow": "Z",
    "step": "N",
    "finder": "F",
    "rewind": "R",
}
"""Every action that can be rebound. Keys are named as in `arcade.key`."""

KeyName = Annotated[str, Meta(pattern=r"\A[!-~]{1,32}\Z")]
PadButton = Annotated[str, Meta(pattern=r"\A[a-z0-9_]{1,32}\Z")]
Name = Annotated[str, Meta(max_length=100)]
Volume = Annotated[int, Meta(ge=VOLUMES[0], le=VOLUMES[-1])]
Plain = bool | int | float | str
Device = Literal["key", "pad"]
Pixels = Annotated[int, Meta(ge=1, le=16384)]


@dataclass(frozen=True, slots=True)
class Settings:
    volume: Volume = 70
    """Percent, of everything."""
    music_volume: Volume = 100
    """Percent of `volume`."""
    effects_volume: Volume = 100
    """Percent of `volume`."""
    muted: bool = False
    fullscreen: bool = False
    maximised: bool = False
    window_size: tuple[Pixels, Pixels] | None = None
    """None until the window has been resized."""
    difficulty: Literal["easy", "normal", "hard"] = "normal"
    speed: Annotated[int, Meta(ge=SPEEDS[0], le=SPEEDS[-1])] = 100
    """Percent."""
    turn_memory: Annotated[int, Meta(ge=TURN_MEMORIES[0], le=TURN_MEMORIES[-1])] = 15
    """Ticks for which a tapped turn is remembered."""
    colour_blind: bool = False
    reduce_effects: bool = False
    look: Name = ""
    """Of the fish; empty for the usual one."""
    lamp: Name = ""
    """Empty for the usual one."""
    seen: tuple[Name, ...] = ()
    """What has been explained once already."""
    name: Annotated[str, Meta(max_length=NAME_LENGTH, pattern=r"\A[^\x00-\x1f\x7f]*\Z")] = ""
    """The last one entered for a high score."""
    mods: tuple[str, ...] = ()
    """Names of the enabled mods. Never use one as a path: see `enabled_mods`."""
    keys: dict[str, KeyName] = field(default_factory=DEFAULT_KEYS.copy)
    """Action to key, for every action in `DEFAULT_KEYS`."""
    buttons: dict[str, dict[str, str]] = field(default_factory=dict)
    """Only what was rebound, loaded or not: `{"siege:dash": {"p1_key": "E", "p2_pad": "b"}}`."""
    mod_settings: dict[str, dict[str, Any]] = field(default_factory=dict)
    """Only what the player set, loaded or not: `{"siege": {"seconds": 30}}`."""

    def binding(self, button: str, seat: int, device: Device) -> str | None:
        """What the player chose for a mod's or mode's button, if anything. Seats count from 0."""
        return self.buttons.get(button, {}).get(binding_name(seat, device))

    def enabled_mods(self, found: Iterable[Path]) -> list[Path]:
        """The enabled ones among those `found` in the user's folder. A setting cannot name other code."""
        wanted = {name.casefold().removesuffix(".py") for name in self.mods}
        return [path for path in found if path.stem.casefold() in wanted]


def binding_name(seat: int, device: Device) -> str:
    return f"p{seat + 1}_{device}"


Address = tuple[str, ...]
"""A value's place in the file: `("volume",)`, `("keys", "pause")`, `("settings", "siege", "seconds")`."""

NESTED: Final = {"buttons": "buttons", "settings": "mod_settings"}
"""The sections that hold a table for each button or mod, and the field that each fills."""
TYPES: Final[dict[Address, object]] = {
    **{
        (name,): kind
        for name, kind in get_type_hints(Settings, include_extras=True).items()
        if name not in ("keys", *NESTED.values())
    },
    **{("keys", action): KeyName for action in DEFAULT_KEYS},
}
"""All values but those in `NESTED`."""
_BINDINGS: Final[dict[str, object]] = {
    **{binding_name(seat, "key"): KeyName for seat in range(4)},
    **{binding_name(seat, "pad"): PadButton for seat in range(4)},
}


def checked(address: Address, value: object) -> object:
    """`value` as the setting holds it, whatever its letter case or quoting. Raises `ValueError`."""
    nested = address[0] in NESTED and len(address) == 3
    if nested and value is None:
        return None
    if nested and address[0] == "settings":
        value = msgspec.convert(value, Plain | list[Plain])
    else:
        kind = _BINDINGS.get(address[-1]) if nested else TYPES.get(address)
        if kind is None:
            raise ValueError("no such setting")
        if isinstance(value, str) and address != ("name",):
            value = value.strip().upper() if kind is KeyName else value.strip().lower()
        value = msgspec.convert(value, kind, strict=False)
    msgspec.json.encode((address, value))  # refuses text that UTF-8 cannot hold
    return value


def allowed(address: Address) -> str:
    """The values that a setting may take, in words; empty if they cannot be listed."""
    from msgspec import inspect  # only a bad value pays for the import

    kind = TYPES.get(address, str)
    match inspect.type_info(kind):
        case inspect.LiteralType():
            *others, last = get_args(kind)
            return f"{', '.join(others)} or {last}"
        case inspect.BoolType():
            return "true or false"
        case inspect.IntType(ge=least, le=most):
            return f"{least} to {most}"
    return ""


def addressed(fields: dict[str, Any]) -> dict[Address, object]:
    """Fields of `Settings`, as the single values in them."""
    values: dict[Address, object] = {
        (name,): value for name, value in fields.items() if name not in ("keys", *NESTED.values())
    }
    values.update({("keys", action): key for action, key in fields.get("keys", {}).items()})
    for section, name in NESTED.items():
        for owner, table in fields.get(name, {}).items():
            values.update({(section, owner, key): value for key, value in table.items()})
    return values


def flatten(settings: Settings) -> dict[Address, object]:
    return addressed(asdict(settings))


def updated(settings: Settings, values: dict[Address, object]) -> Settings:
    """`settings` with these checked values put in. In a nested table, `None` takes one out."""
    fields: dict[str, Any] = {"keys": {}, "buttons": {}, "mod_settings": {}}
    for (section, *rest), value in (flatten(settings) | values).items():
        if not rest:
            fields[section] = value
        elif section == "keys":
            fields[section][rest[0]] = value
        elif value is not None:
            fields[NESTED[section]].setdefault(rest[0], {})[rest[1]] = value
    return Settings(**fields)

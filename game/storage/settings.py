"""The player's settings as plain data, and the values that each may take."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Final, Literal, get_type_hints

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
Pixels = Annotated[int, Meta(ge=1, le=16384)]


@dataclass(frozen=True, slots=True)
class Settings:
    volume: Annotated[int, Meta(ge=VOLUMES[0], le=VOLUMES[-1])] = 70
    """Percent."""
    muted: bool = False
    fullscreen: bool = False
    window_size: tuple[Pixels, Pixels] | None = None
    """None until the window has been resized."""
    difficulty: Literal["easy", "normal", "hard"] = "normal"
    speed: Annotated[int, Meta(ge=SPEEDS[0], le=SPEEDS[-1])] = 100
    """Percent."""
    turn_memory: Annotated[int, Meta(ge=TURN_MEMORIES[0], le=TURN_MEMORIES[-1])] = 15
    """Ticks for which a tapped turn is remembered."""
    colour_blind: bool = False
    reduce_effects: bool = False
    name: Annotated[str, Meta(max_length=NAME_LENGTH, pattern=r"\A[^\x00-\x1f\x7f]*\Z")] = ""
    """The last one entered for a high score."""
    mods: tuple[str, ...] = ()
    """Names of the enabled mods. Never use one as a path: see `enabled_mods`."""
    keys: dict[str, KeyName] = field(default_factory=DEFAULT_KEYS.copy)
    """Action to key, for every action in `DEFAULT_KEYS`."""

    def enabled_mods(self, found: Iterable[Path]) -> list[Path]:
        """The enabled ones among those `found` in the user's folder. A setting cannot name other code."""
        wanted = {name.casefold().removesuffix(".py") for name in self.mods}
        return [path for path in found if path.stem.casefold() in wanted]


Address = tuple[str, ...]
"""Where one value sits in the file: `("volume",)` or `("keys", "pause")`."""

TYPES: Final[dict[Address, object]] = {
    **{
        (name,): kind
        for name, kind in get_type_hints(Settings, include_extras=True).items()
        if name != "keys"
    },
    **{("keys", action): KeyName for action in DEFAULT_KEYS},
}


def checked(address: Address, value: object) -> object:
    """`value` as the setting holds it, whatever its letter case or quoting. Raises `ValueError`."""
    if isinstance(value, str) and address != ("name",):
        value = value.strip().upper() if address[0] == "keys" else value.strip().lower()
    value = msgspec.convert(value, TYPES[address], strict=False)
    msgspec.json.encode(value)  # refuses text that UTF-8 cannot hold
    return value


def flatten(settings: Settings) -> dict[Address, object]:
    return {
        address: settings.keys[address[1]] if address[0] == "keys" else getattr(settings, address[0])
        for address in TYPES
    }


def updated(settings: Settings, values: dict[Address, object]) -> Settings:
    """`settings` with these checked values put in."""
    plain = {address[0]: value for address, value in values.items() if len(address) == 1}
    keys = {address[1]: str(value) for address, value in values.items() if len(address) == 2}
    return replace(settings, keys=settings.keys | keys, **plain)  # type: ignore[arg-type]

"""Keys by the names that the settings give them, and as people know them."""

from collections.abc import Mapping
from typing import Final

from arcade import key

from components import DOWN, LEFT, RIGHT, UP, Direction

Source = int | tuple[int, str]
"""A key's symbol, or a pad's number and button."""

ARROWS: Final = {key.UP: UP, key.LEFT: LEFT, key.DOWN: DOWN, key.RIGHT: RIGHT}
WAYS: Final = {direction.name.lower(): direction for direction in Direction}
RESERVED: Final = frozenset({key.ESCAPE, key.ENTER, key.NUM_ENTER, key.F5, key.F11})

_NAMES: Final = {
    symbol: name
    for name, symbol in vars(key).items()
    if name.isupper() and isinstance(symbol, int) and not name.startswith(("MOD_", "MOTION_"))
}
_LABELS: Final = {
    "UP": "▲", "LEFT": "◄", "DOWN": "▼", "RIGHT": "►", "RETURN": "Enter", "LSHIFT": "Left Shift",
    "RSHIFT": "Right Shift", "LCTRL": "Left Ctrl", "RCTRL": "Right Ctrl", "LALT": "Left Alt",
    "RALT": "Right Alt",
}  # fmt: skip


def name_of(symbol: int) -> str:
    """Keys that Arcade has no name for, such as `é`, go by their number."""
    return _NAMES.get(symbol, str(symbol))


def symbol_of(name: str) -> int | None:
    symbol = int(name) if name.isdecimal() else getattr(key, name, None)
    return symbol if isinstance(symbol, int) else None


def canonical(name: str) -> str:
    """The one name of a key that has several. Empty if there is no such key."""
    return name_of(symbol) if (symbol := symbol_of(name)) else ""


def label(name: str) -> str:
    """What might be printed on the key."""
    symbol = symbol_of(name) or 0
    if 0x20 < symbol < 0x100 and chr(symbol).isprintable():
        return chr(symbol).upper()
    if name.isdecimal():
        return f"Key {symbol >> 32 or symbol}"  # the system's own number for it
    return _LABELS.get(name, name.replace("_", " ").title())


def actions(bound: Mapping[str, str]) -> dict[int, str]:
    """What each key does in play. An arrow that was given no job steers the first player."""
    spare = {symbol: f"p1_{direction.name.lower()}" for symbol, direction in ARROWS.items()}
    chosen = {symbol: action for action, name in bound.items() if (symbol := symbol_of(name))}
    # Arrows always steer, though they may be handed to the second player.
    kept = {s: action for s, action in chosen.items() if s not in ARROWS or may_bind(action, s)}
    return spare | kept


def may_bind(action: str, symbol: int) -> bool:
    if symbol in ARROWS:
        return action.endswith(f"_{ARROWS[symbol].name.lower()}")
    return bool(symbol) and symbol not in RESERVED

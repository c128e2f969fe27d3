"""Which key and pad button does what: the player's choices, and defaults for the rest."""

from collections.abc import Callable, Mapping
from itertools import chain
from typing import Final, NamedTuple

from game.mods.registry import ButtonSpec
from game.storage import DEFAULT_KEYS, Settings
from game.storage.settings import Device
from game.ui import keys

PAD_LABELS: Final = {
    "a": "A", "b": "B", "x": "X", "y": "Y", "leftshoulder": "LB", "rightshoulder": "RB", "lefttrigger": "LT",
    "righttrigger": "RT", "leftstick": "L3", "rightstick": "R3", "back": "Select", "start": "Start",
}  # fmt: skip
"""What is printed on each button, by pyglet's name for it."""
PAD_BUTTONS: Final = {
    "pause": "start", "xray": "y", "step": "x", "finder": "back", "slow": "rightshoulder",
    "rewind": "leftshoulder",
}  # fmt: skip
XRAY_ACTIONS: Final = ("slow", "step", "finder")
"""These work only with the X-ray on, so a mod's button may share their keys."""
DEVICES: Final[tuple[Device, ...]] = ("key", "pad")
_NEAR: Final = (
    "SPACE SLASH PERIOD COMMA B",
    "E Q C V TAB",
    "O U H Y SEMICOLON",
    "NUM_0 NUM_7 NUM_9 NUM_1 NUM_3",
)
"""Spare keys within reach of each player's steering keys."""
_ANY_KEY: Final = (*"GTBYHUVCQEO", *(f"KEY_{digit}" for digit in range(10)))


class ButtonSlot(NamedTuple):
    """One player's key or pad button for one of a mod's buttons."""

    button: str
    player: int
    """From 0."""
    device: Device


def keys_in_use(
    chosen: Mapping[str, str], layout: Mapping[int, int], position_of_unnamed: Callable[[int], int | None]
) -> dict[str, str]:
    """The key for each action. Until one is rebound they go by position, so W A S D is Z Q S D on AZERTY."""
    by_position = chosen == DEFAULT_KEYS

    def local(name: str) -> str:
        symbol = keys.symbol_of(name) or 0
        found = position_of_unnamed(symbol) if symbol >> 32 else layout.get(symbol) if by_position else None
        return keys.name_of(found) if found else name

    return {action: local(name) for action, name in chosen.items()}


def reserved(bound: Mapping[str, str], players: int, device: Device) -> dict[str, str]:
    """The action of each key or pad button that a mod's button cannot have."""
    if device == "pad":
        actions = PAD_BUTTONS | {f"p1_{way}": way for way in keys.WAYS}
        return {name: action for action, name in actions.items() if action not in XRAY_ACTIONS}
    absent = tuple(f"p{player + 1}_" for player in range(max(2, players), len(_NEAR)))
    fixed = {keys.name_of(symbol): "menus" for symbol in (*keys.RESERVED, *keys.ARROWS)}
    return fixed | {
        keys.canonical(name): action
        for action, name in bound.items()
        if action not in XRAY_ACTIONS and not action.startswith(absent)
    }


def clash(one: ButtonSlot, other: ButtonSlot, buttons: Mapping[str, ButtonSpec]) -> bool:
    """Whether the two could not have the same key or pad button."""
    modes = {buttons[one.button].mode, buttons[other.button].mode} - {""}
    same_device = one.device == other.device and (one.device == "key" or one.player == other.player)
    return same_device and len(modes) < 2


def button_bindings(
    buttons: Mapping[str, ButtonSpec], settings: Settings, bound: Mapping[str, str], players: int
) -> dict[ButtonSlot, str]:
    """The player's choice, else the mod's, else a spare one: the first that is free. Empty if none is.

    One player has the second's keys too, so there are always slots for at least two.
    """
    slots = [
        ButtonSlot(name, n, device) for n in range(max(2, players)) for name in buttons for device in DEVICES
    ]
    taken = {device: reserved(bound, players, device) for device in DEVICES}
    found: dict[ButtonSlot, str] = {}

    def rebound(slot: ButtonSlot) -> list[str]:
        return [settings.binding(*slot) or ""]

    def named(slot: ButtonSlot) -> list[str]:
        button = buttons[slot.button]
        return [button.pad] if slot.device == "pad" else [button.key] * (slot.player == 0)

    def spare(slot: ButtonSlot) -> list[str]:
        return list(PAD_LABELS if slot.device == "pad" else chain(_NEAR[slot.player].split(), _ANY_KEY))

    for candidates in rebound, named, spare:
        for slot in (slot for slot in slots if slot not in found):
            used = {name for other, name in found.items() if clash(slot, other, buttons)}
            names = candidates(slot) if slot.device == "pad" else map(keys.canonical, candidates(slot))
            if free := [
                name for name in names if name and name not in used and name not in taken[slot.device]
            ]:
                found[slot] = free[0]
    return {slot: found.get(slot, "") for slot in slots}


def label(name: str, device: Device) -> str:
    return keys.label(name) if device == "key" else PAD_LABELS.get(name, name.title())

"""Turns the keys, pads and mouse into each seat's commands and button presses."""

from collections.abc import Mapping, Sequence
from typing import Final

from arcade.key import SPACE

from components import DOWN, LEFT, RIGHT, UP, Command
from game.mods.registry import ButtonSpec
from game.picture import Picture
from game.play.steering import Steering
from game.ui import bindings, keys
from game.ui.bindings import DEVICES, PAD_BUTTONS, PAD_LABELS, ButtonSlot
from game.ui.input_guard import MOUSE
from game.ui.keys import Source
from game.ui.widgets import Hint
from game.ui.window import GameWindow

_PAD_ACTIONS: Final = {button: action for action, button in PAD_BUTTONS.items()}
_SWIPE: Final = 14
"""How far a dragged mouse must go, in page units, to steer."""


def hint(window: GameWindow, action: str, does: str) -> Hint:
    return Hint(keys.label(window.keys[action]), does, PAD_LABELS.get(PAD_BUTTONS.get(action, ""), ""))


def steering_keys(window: GameWindow, player: int) -> str:
    """Such as `W A S D`, or `Num 8 4 5 6`. Players count from 1."""
    first, *others = (keys.label(window.keys[f"p{player}_{way}"]) for way in keys.WAYS)
    return " ".join([first, *(each.removeprefix("Num ") if "Num " in first else each for each in others)])


class Controls:
    """The people take the seats that have no bot, in order. Each has a set of keys and a pad.

    One person alone has the first two sets of keys and every pad.
    """

    def __init__(self, window: GameWindow, seats: int, people: Sequence[int]) -> None:
        self._window, self._people = window, people
        self._buttons: Mapping[str, ButtonSpec] = {}
        self._steering = [Steering() for _ in range(seats)]
        self._pressed: list[tuple[int, str]] = []
        self._swipe_from, self._swiped = (0.0, 0.0), False
        self.take_over()

    def take_over(self) -> None:
        """Carry on with the present bindings and whatever steers now, as after a pause."""
        self._bind_buttons()
        self._pressed.clear()
        for steering in self._steering:
            steering.release_all()
        for source in self._window.router.held:
            self._steer(source)

    def use_buttons(self, buttons: Mapping[str, ButtonSpec]) -> None:
        if buttons != self._buttons:
            self._buttons, self._pressed = buttons, []
            self._bind_buttons()

    def _bind_buttons(self) -> None:
        window = self._window
        self._bound = bindings.button_bindings(self._buttons, window.settings, window.keys, len(self._people))

    def action(self, source: Source) -> str:
        """As the settings name it, or empty."""
        if isinstance(source, int):
            return self._window.key_actions.get(source, "")
        pad, button = source
        return f"p{pad + 1}_{button}" if button in keys.WAYS else _PAD_ACTIONS.get(button, "")

    def holding(self, action: str) -> bool:
        return any(self.action(source) == action for source in self._window.router.held)

    def press(self, source: Source) -> bool:
        """Steer or press a button, if that is what `source` does."""
        return self._steer(source) or self._press_button(source)

    def is_button(self, source: Source) -> bool:
        """Space and A count in every mode, because players press them out of habit."""
        is_usual = source == SPACE if isinstance(source, int) else source[1] == "a"
        return is_usual or self._button(source) is not None

    def is_played(self, source: Source) -> bool:
        """Whether it steers or is a button. The mouse counts if it was last used to steer."""
        if source == MOUSE:
            return self._swiped
        return "_" in self.action(source) or source in keys.ARROWS or self.is_button(source)

    def release(self, source: Source) -> None:
        for steering in self._steering:
            steering.release(source)

    def _seat(self, player: int, source: Source) -> int | None:
        """Whose set of keys or pad that is, if anybody's. Extra pads start again from the first person."""
        if not self._people:
            return None
        if isinstance(source, int) and player >= max(2, len(self._people)):
            return self._people[0] if source in keys.ARROWS else None  # the arrows always steer
        return self._people[player % len(self._people)]

    def _steer(self, source: Source) -> bool:
        player, _, way = self.action(source).partition("_")
        if not way or (seat := self._seat(int(player[1:]) - 1, source)) is None:
            return False
        self._steering[seat].press(source, keys.WAYS[way])
        return True

    def _press_button(self, source: Source) -> bool:
        if (press := self._button(source)) and press not in self._pressed:
            self._pressed.append(press)
        return press is not None

    def _button(self, source: Source) -> tuple[int, str] | None:
        """The seat, and the name of its button."""
        for (button, player, device), name in self._bound.items():
            if isinstance(source, int):
                matches = device == "key" and bool(name) and keys.symbol_of(name) == source
            else:
                matches = device == "pad" and (source[0] % max(2, len(self._people)), source[1]) == (
                    player,
                    name,
                )
            if matches and (seat := self._seat(player, source)) is not None:
                return seat, button
        return None

    # Dragging the mouse steers the first person.

    def begin_swipe(self, x: float, y: float) -> None:
        self._swipe_from, self._swiped = (x, y), False

    def swipe(self, x: float, y: float) -> None:
        across, down = x - self._swipe_from[0], y - self._swipe_from[1]
        if self._people and max(abs(across), abs(down)) > _SWIPE:
            way = (RIGHT if across > 0 else LEFT) if abs(across) > abs(down) else (DOWN if down > 0 else UP)
            self._steering[self._people[0]].press(MOUSE, way)
            self._swipe_from, self._swiped = (x, y), True

    def end_swipe(self) -> bool:
        """False if it was only a click."""
        self.release(MOUSE)
        return self._swiped

    # What goes into a tick.

    def commands(self, picture: Picture) -> list[Command]:
        return [steering.command(picture.steered_by(seat)) for seat, steering in enumerate(self._steering)]

    def take_presses(self) -> list[tuple[int, str]]:
        pressed, self._pressed = self._pressed, []
        return pressed

    # Hints.

    def steering_hints(self) -> list[Hint]:
        if len(self._people) == 1:
            does = f"You are P{self._people[0] + 1}" if self._steering[1:] else "Steer"
            return [Hint(steering_keys(self._window, 1), does, "D-pad")]
        return [
            Hint(steering_keys(self._window, player), f"P{seat + 1}", f"Pad {player}")
            for player, seat in enumerate(self._people, 1)
        ]

    def button_hints(self) -> list[Hint]:
        """Each names the players' keys in their order."""
        hints = []
        for name, button in self._buttons.items() if self._people else ():
            key, pad = (
                " · ".join(
                    dict.fromkeys(
                        bindings.label(self._bound[ButtonSlot(name, n, device)], device)
                        for n in range(len(self._people))
                    )
                )
                for device in DEVICES
            )
            hints.append(Hint(key, button.label, pad))
        return hints

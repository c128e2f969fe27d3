"""Which key or pad button does what in play, and for which player."""

from typing import Final

from components import DOWN, LEFT, RIGHT, UP, Command
from game.picture import Picture
from game.play.steering import Steering
from game.ui import keys
from game.ui.keys import Source
from game.ui.widgets import Hint
from game.ui.window import GameWindow

_PAD: Final = {
    "pause": ("start", "Start"),
    "xray": ("y", "Y"),
    "step": ("x", "X"),
    "finder": ("back", "Select"),
    "slow": ("rightshoulder", "RB"),
    "rewind": ("leftshoulder", "LB"),
}
"""For each action, pyglet's name for its button, and what is printed on it."""
_PAD_ACTIONS: Final = {button: action for action, (button, _) in _PAD.items()}
_SWIPE: Final = 14
"""How far a dragged mouse must go, in page units, to steer."""


def hint(window: GameWindow, action: str, does: str) -> Hint:
    return Hint(keys.label(window.settings.keys[action]), does, _PAD[action][1] if action in _PAD else "")


def steering_keys(window: GameWindow, player: int) -> str:
    """Such as `W A S D`."""
    return " ".join(keys.label(window.settings.keys[f"p{player}_{way}"]) for way in keys.WAYS)


class Controls:
    """Alone, a player has both sets of keys and every pad. Two have a set each, and the pads in turn."""

    def __init__(self, window: GameWindow, players: int) -> None:
        self._window = window
        self.players = [Steering() for _ in range(players)]
        self._swipe_from, self._swiped = (0.0, 0.0), False

    def action(self, source: Source) -> str:
        """As the settings name it, or empty."""
        if isinstance(source, int):
            return self._window.key_actions.get(source, "")
        pad, button = source
        return f"p{pad + 1}_{button}" if button in keys.WAYS else _PAD_ACTIONS.get(button, "")

    def holding(self, action: str) -> bool:
        return any(self.action(source) == action for source in self._window.router.held)

    def press(self, source: Source) -> bool:
        """Steer, if that is what `source` does."""
        player, _, way = self.action(source).partition("_")
        if way:
            self.players[(int(player[1:]) - 1) % len(self.players)].press(source, keys.WAYS[way])
        return bool(way)

    def release(self, source: Source) -> None:
        for steering in self.players:
            steering.release(source)

    def begin_swipe(self, x: float, y: float) -> None:
        self._swipe_from, self._swiped = (x, y), False

    def swipe(self, x: float, y: float) -> None:
        """Dragging the mouse steers the first player."""
        across, down = x - self._swipe_from[0], y - self._swipe_from[1]
        if max(abs(across), abs(down)) > _SWIPE:
            way = (RIGHT if across > 0 else LEFT) if abs(across) > abs(down) else (DOWN if down > 0 else UP)
            self.players[0].press("mouse", way)
            self._swipe_from, self._swiped = (x, y), True

    def end_swipe(self) -> bool:
        """False if it was only a click."""
        self.players[0].release("mouse")
        return self._swiped

    def take_over(self) -> None:
        """Carry on with whatever is down now, as after a pause."""
        for steering in self.players:
            steering.release_all()
        for source in self._window.router.held:
            self.press(source)

    def commands(self, picture: Picture) -> list[Command]:
        figures = (figure for figure in picture.figures if figure.kind == "player")
        return [steering.command(next(figures, None)) for steering in self.players]

    def hints(self) -> list[Hint]:
        if len(self.players) == 1:
            return [Hint(steering_keys(self._window, 1), "Steer", "D-pad")]
        first, second = (steering_keys(self._window, player) for player in (1, 2))
        return [Hint(first, "Player 1", first), Hint(second, "Player 2", second)]

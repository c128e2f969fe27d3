"""Who plays a game of haunt: two to four seats, each a person or a bot."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from components import Look
from game.simulation.seeds import new_seed
from game.ui.draw import palette
from game.ui.screen import ANY_WAY, Screen
from game.ui.screens.controls import steering_keys
from game.ui.screens.run import OPPONENTS, Setup
from game.ui.sprite_layer import SILHOUETTE
from game.ui.widgets import PAGE, Box, Button, Canvas, Hint, Menu, Picker
from game.ui.widgets.hints import BACK, SELECT
from game.ui.widgets.menu import HORIZONTAL, Action
from game.ui.window import GameWindow
from resources.rules import MAX_PLAYERS

_PERSON, _EMPTY = "person", ""
_FEWEST: Final = 2
_SEATS: Final = Box(100, 196, 1080, 300).columns(MAX_PLAYERS, 24)
_NAMES: Final = {_PERSON: "Person", **OPPONENTS, _EMPTY: "Empty"}


class SeatPicker(Picker[str]):
    """Enter or a click changes it, which leaves left and right to move between seats."""

    def __init__(self, window: GameWindow, seat: int, value: str) -> None:
        options = {key: name for key, name in _NAMES.items() if key != _EMPTY or seat >= _FEWEST}
        super().__init__(_SEATS[seat], f"Seat {seat + 1}", options, value, lambda _: None)
        self._window, self.seat, self.note = window, seat, ""

    def act(self, action: Action) -> bool:
        return action not in HORIZONTAL and super().act(action)

    def click(self, x: float, y: float) -> None:
        self.act("accept")

    def paint(self, canvas: Canvas, focused: bool) -> None:
        window, box, x = self._window, self.box, self.box.centre_x
        tint = palette.seat_colour(self.seat, window.look) if self.value else palette.BORDER
        fill = palette.RAISED if focused else palette.PANEL
        canvas.panel(
            box, fill, palette.HIGHLIGHT if focused else tint, radius=18, line=1 + focused, glow=18 * focused
        )
        y = box.y + 112 + 4 * window.sway(2.5) * focused
        if self.value in OPPONENTS:
            colour = "#{:02x}{:02x}{:02x}".format(*tint[:3])
            window.sprites.look(Look("chaser" if self.value == "expert" else "ghost", colour), x, y, 124)
        else:
            window.sprites.fish(x, y, 132, seat=self.seat, tint=palette.WHITE if self.value else SILHOUETTE)
        canvas.text(self.label, x, box.y + 26, 14, palette.HIGHLIGHT, face="display", align="center")
        canvas.text(
            _NAMES[self.value],
            x,
            box.y + 218,
            27,
            tint if self.value else palette.DIM,
            face="display",
            align="center",
        )
        canvas.text(self.note, x, box.y + 260, 16, palette.DIM, align="center", width=box.width - 16)


class SeatsScreen(Screen):
    heading = "Haunt"
    theme = "wreck"

    def __init__(self, window: GameWindow, setup: Setup) -> None:
        """`setup` gives the level, and as many people as it has players. Bots take the other seats."""
        super().__init__(window)
        self._setup = setup
        self.seats = [
            SeatPicker(window, seat, _PERSON if seat < setup.options.players else "casual")
            for seat in range(MAX_PLAYERS)
        ]
        play = Button(PAGE.centred(420, 68)._replace(y=548), "Play", self._play, main=True)
        self.menu = Menu([*self.seats, play, self.back_button()], play)

    def _play(self) -> None:
        setup, taken = self._setup, [seat.value for seat in self.seats if seat.value]
        bots = {seat: name for seat, name in enumerate(taken) if name != _PERSON}
        self.window.go("play", replace(setup, options=replace(setup.options, players=len(taken)), bots=bots))
        self._setup = replace(setup, seed=new_seed())

    def update(self, seconds: float) -> None:
        """An empty seat moves to the end, so that each keeps its colour in the game."""
        third, fourth = self.seats[_FEWEST:]
        if fourth.value and not third.value:
            fourth.value, third.value = (
                (_EMPTY, _EMPTY) if self.menu.focus is third else (fourth.value, "casual")
            )
        people = 0
        for seat in self.seats:
            people += seat.value == _PERSON
            notes = {"casual": "Makes mistakes", "expert": "Hard to beat", _EMPTY: ""}
            seat.note = notes.get(
                seat.value, f"{steering_keys(self.window, max(1, people))}  or pad {people}"
            )

    def paint(self, canvas: Canvas) -> None:
        lines = (
            "One is the fish, and the rest are ghosts. Catch the fish and you become it.",
            "Only the fish scores, and the first to the target wins.",
        )
        for row, line in enumerate(lines):
            canvas.text(line, PAGE.centre_x, 124 + 30 * row, 20, align="center")

    def hints(self) -> Sequence[Hint]:
        is_seat = isinstance(self.menu.focus, SeatPicker)
        return ANY_WAY, Hint("Enter", "Change", "A") if is_seat else SELECT, BACK

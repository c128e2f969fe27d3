"""The settings. Each takes effect, and is saved, as it is changed."""

from collections.abc import Callable, Sequence
from typing import Final

from components import TICKS_PER_SECOND
from game.storage import SPEEDS, TURN_MEMORIES, VOLUMES
from game.ui.draw import palette
from game.ui.screen import Screen
from game.ui.screens.characters import GHOSTS, HERO, paint_looks
from game.ui.widgets import Box, Button, Canvas, Hint, Menu, NumberSlider, Picker, toggle
from game.ui.widgets.hints import BACK, CHANGE, MOVE
from game.ui.window import GameWindow

_GAME: Final = Box(60, 152, 560, 52).stack(4)
_SOUND: Final = Box(660, 152, 560, 52).stack(4)
_PICTURE: Final = Box(60, 436, 560, 52).stack(3)
_SAMPLE: Final = Box(660, 436, 560, 176)


def difficulty_picker(window: GameWindow, box: Box) -> Picker[str]:
    def choose(name: str) -> None:
        window.change(difficulty=name)

    names = {name: name.title() for name in ("easy", "normal", "hard")}
    about = "How fast and how keen the ghosts are, from the next game on. Each has its own high scores."
    return Picker(box, "Difficulty", names, window.settings.difficulty, choose, about=about)


class SettingsScreen(Screen):
    heading = "Settings"

    def __init__(self, window: GameWindow) -> None:
        super().__init__(window)
        anywhere = f"{window.desktop.full_screen_key} does this anywhere."
        self._full_screen = self._toggle(_PICTURE[0], "Full screen", "fullscreen", anywhere)
        self._mute = self._toggle(_SOUND[3], "Mute", "muted", "Silence, whatever the volume.")
        speed = "Below 100% the game is gentler, and its scores go in a table of their own."
        memory = "How long a turn that you tap early is remembered, from the next game on."
        colours = "Colours that stay apart under the common kinds of colour blindness."
        effects = self._slider(
            _SOUND[2], "Effects", "effects_volume", VOLUMES[::5], "{}%".format, "As a share of the volume."
        )
        effects.on_change = self._set_effects
        self.menu = Menu(
            [
                difficulty_picker(window, _GAME[0]),
                self._slider(_GAME[1], "Game speed", "speed", SPEEDS[::5], "{}%".format, speed),
                self._slider(_GAME[2], "Turn memory", "turn_memory", TURN_MEMORIES, _seconds, memory),
                Button(
                    _GAME[3],
                    "Change keys",
                    self._rebind,
                    about="Choose the keys and buttons for each player.",
                ),
                self._full_screen,
                self._toggle(_PICTURE[1], "Colour-blind palette", "colour_blind", colours),
                self._toggle(
                    _PICTURE[2],
                    "Reduce effects",
                    "reduce_effects",
                    "No shaking, flashing, sparks or slow motion.",
                ),
                self._slider(_SOUND[0], "Volume", "volume", VOLUMES[::5], "{}%".format, "All sound."),
                self._slider(
                    _SOUND[1],
                    "Music",
                    "music_volume",
                    VOLUMES[::5],
                    "{}%".format,
                    "As a share of the volume.",
                ),
                effects,
                self._mute,
                self.back_button(),
            ]
        )

    def _toggle(self, box: Box, label: str, name: str, about: str) -> Picker[bool]:
        value = getattr(self.window.settings, name)
        return toggle(box, label, value, lambda on: self.window.change(**{name: on}), about=about)

    def _slider(
        self, box: Box, label: str, name: str, values: range, show: Callable[[int], str], about: str
    ) -> NumberSlider:
        value = getattr(self.window.settings, name)
        return NumberSlider(
            box, label, values, value, lambda n: self.window.change(**{name: n}), show=show, about=about
        )

    def _set_effects(self, percent: int) -> None:
        self.window.change(effects_volume=percent)
        self.window.audio.play("munch")

    def _rebind(self) -> None:
        self.window.go("controls")

    def paint(self, canvas: Canvas) -> None:
        # Both of these have keys of their own.
        settings = self.window.settings
        self._full_screen.value, self._mute.value = settings.fullscreen, settings.muted
        for name, box in ("Game", _GAME[0]), ("Picture", _PICTURE[0]), ("Sound", _SOUND[0]):
            self.caption(name, box)
        canvas.panel(_SAMPLE, palette.BACKGROUND, palette.BORDER, line=1)  # shows what the palette does
        paint_looks(self.window, (HERO, *GHOSTS), _SAMPLE.centred(500, 84))
        self.explain(644)

    def hints(self) -> Sequence[Hint]:
        return MOVE, CHANGE, BACK


def _seconds(ticks: int) -> str:
    return f"{ticks / TICKS_PER_SECOND:.2f} s"

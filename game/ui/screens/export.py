"""Saving a replay, whole as a replay file or in part as a GIF."""

import datetime
from collections.abc import Generator
from functools import partial
from pathlib import Path
from typing import Final

from components import TICKS_PER_SECOND
from game.assets import Assets
from game.errors import GameError
from game.files import home, printable
from game.replay import Replay
from game.ui.draw import palette
from game.ui.draw.gif import export_gif
from game.ui.screen import Screen
from game.ui.screens.run import free_name
from game.ui.screens.wording import duration
from game.ui.widgets import NOWHERE, Box, Canvas, Dialog, Hint, Menu, NumberSlider, Picker, Widget

_LENGTHS: Final = {5: "5 seconds", 10: "10 seconds", 20: "20 seconds", 60: "A minute", 0: "To the end"}
_FRAMES_AT_ONCE: Final = 6


def new_file(suffix: str) -> Path:
    """A name that is not taken, in the user's replays folder."""
    folder = home() / "replays"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        return free_name(folder / f"mazechase_{datetime.datetime.now():%Y%m%d_%H%M%S}{suffix}")
    except OSError as error:
        raise GameError(f"Cannot save in {folder}: {error.strerror}.") from error


def save_copy(screen: Screen, replay: Replay) -> None:
    replay.save(path := new_file(".replay"))
    screen.open(_saved(path))


def ask_for_gif(screen: Screen, replay: Replay, step: int, assets: Assets) -> None:
    """Offer the ten seconds from `step` on, or the last ten."""
    first = max(0, min(step, len(replay) - 10 * TICKS_PER_SECOND))
    starts = range(0, len(replay), TICKS_PER_SECOND)
    start = NumberSlider(NOWHERE, "From", starts, first - first % starts.step, lambda _: None, show=duration)
    length = Picker(NOWHERE, "Length", _LENGTHS, 10, lambda _: None)

    def begin() -> None:
        end = start.value + length.value * TICKS_PER_SECOND if length.value else None
        window, path = screen.window, new_file(".gif")
        export = partial(
            export_gif, replay, path, window.look.for_players(replay.header.options.players), assets
        )
        work = export(
            start=start.value, end=end, title=replay.title, seed=replay.seed, themes=window.registry.themes
        )
        screen.open(Exporting(screen, work, path))

    dialog = Dialog("Make a GIF", "", {"Export": begin, "Cancel": None}, widgets=[start, length], width=560)
    dialog.menu.focus = dialog.buttons[0]
    screen.open(dialog)


class Exporting(Dialog):
    """Makes a few frames of the GIF in each of the window's, so it can be cancelled."""

    hints = (Hint("Esc", "Cancel", "B"),)
    busy = True

    def __init__(self, screen: Screen, work: Generator[float, None, None], path: Path) -> None:
        self._bar = Widget(Box(0, 0, 0, 14))
        buttons = {"Cancel": work.close}
        super().__init__("Making the GIF", "", buttons, widgets=[self._bar], on_back=work.close, width=560)
        self.menu = Menu(self.buttons)
        self._screen, self._work, self._path, self._share = screen, work, path, 0.0

    def update(self) -> None:
        try:
            for _ in range(_FRAMES_AT_ONCE):
                self._share = next(self._work)
        except StopIteration:
            self.close()
            self._screen.open(_saved(self._path))
        except GameError:
            self.close()
            raise

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        box = self._bar.box
        canvas.panel(box, palette.BORDER)
        canvas.panel(box._replace(width=box.width * self._share), palette.HIGHLIGHT)


def _saved(path: Path) -> Dialog:
    return Dialog("Saved", printable(path), width=760)

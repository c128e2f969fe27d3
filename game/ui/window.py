"""The one window. It holds what all screens share, and a stack of them of which the top is shown."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, Final

import arcade
import pyglet
from pyglet.image import ImageData

from game.errors import GameError, ModError
from game.mods import Registry
from game.storage import Settings, Storage
from game.ui import keys
from game.ui.audio import Audio
from game.ui.base_screen import BaseScreen
from game.ui.draw import Style, icon
from game.ui.draw.fonts import load_fonts
from game.ui.gamepads import Gamepads
from game.ui.mod_list import ModList
from game.ui.router import Router
from game.ui.widgets import Canvas, Dialog
from game.ui.widgets.toast import Toasts

SMALLEST: Final = 640, 400


def first_size(remembered: tuple[int, int] | None, desktop: tuple[int, int]) -> tuple[int, int]:
    """The remembered size, or most of the desktop; never more than fits beside its bars."""
    most = desktop[0], desktop[1] - 72
    height = round(min(desktop[1] * 0.86, desktop[0] * 0.9 * 9 / 16))
    wanted = remembered or (height * 16 // 9, height)
    return min(max(wanted[0], SMALLEST[0]), most[0]), min(max(wanted[1], SMALLEST[1]), most[1])


class GameWindow(arcade.Window):
    def __init__(
        self,
        storage: Storage,
        registry: Registry,
        destinations: Mapping[str, Callable[..., object]] | None = None,
    ) -> None:
        """`destinations` are the functions that `go` calls, each with the window first."""
        self._destinations = destinations or {}
        desktop = pyglet.display.get_display().get_default_screen()
        density = 1 if pyglet.compat_platform == "darwin" else desktop.get_scale()  # macOS counts in points
        room = int(desktop.width / density), int(desktop.height / density)
        width, height = self._usual_size = first_size(storage.settings.current.window_size, room)
        # Arcade skips a frame that comes a moment sooner than its draw rate, so that is set out of reach.
        rates: dict[str, Any] = {"update_rate": 1 / 1000, "draw_rate": 1 / 1000}
        super().__init__(width, height, "Mazechase", resizable=True, antialiasing=False, vsync=True, **rates)
        self.ctx.atlas_size = 1024, 1024  # the title's sign would make it grow at once, which is slow
        load_fonts()
        self.page_canvas, self.dialog_canvas, self.toast_canvas = Canvas(self), Canvas(self), Canvas(self)
        self.audio = Audio(lambda name: self.registry.asset(name))
        self.router = Router(self)
        self.push_handlers(self.router)
        self.screens: list[BaseScreen] = []
        self._blank = BaseScreen(self.page_canvas)
        self.begin(storage, registry)
        self.gamepads = Gamepads(self)
        self._follow_display()
        pyglet.clock.schedule_once(self._settle_in, 0.2)

    def _settle_in(self, seconds: float) -> None:
        """Do what the first frame need not wait for."""
        self._dress()
        self.audio.prepare()

    def begin(self, storage: Storage, registry: Registry) -> None:
        """Start afresh, with no screen."""
        self.clear_screens()
        self.storage, self.mods = storage, ModList(registry)
        self.toasts = Toasts()
        self._apply_settings()

    # Mods.

    @property
    def registry(self) -> Registry:
        return self.mods.registry

    def load_mods(self, *, afresh: bool = False) -> None:
        """Load those that are switched on, and show what fails. `afresh` reads every file again."""
        self.report_mods(self.mods.load(self.settings, afresh=afresh))

    def report_mods(self, errors: list[ModError]) -> None:
        if errors:
            self.report(GameError("\n\n".join(map(str, errors))), "A mod did not load")

    # Settings.

    @property
    def settings(self) -> Settings:
        return self.storage.settings.current

    @property
    def look(self) -> Style:
        return Style(self.settings.colour_blind, self.settings.reduce_effects)

    def change(self, **changes: object) -> None:
        """Save settings, and put them into effect."""
        self.storage.settings.change(**changes)
        self._apply_settings()

    def bind(self, action: str, symbol: int) -> None:
        self.storage.settings.bind(action, keys.name_of(symbol))
        self._apply_settings()

    def _apply_settings(self) -> None:
        settings = self.settings
        self.audio.volume, self.audio.muted = settings.volume, settings.muted
        self.key_actions = keys.actions(settings.keys)
        self._asked_by = next(reversed(self.router.held), None)
        self._switch_screen()

    def _switch_screen(self) -> None:
        """On X11 this makes a new window, so it waits for the key that asked, whose release would be lost."""
        if self.settings.fullscreen != self.fullscreen and self._asked_by not in self.router.held:
            self._remember_size()
            self.set_fullscreen(self.settings.fullscreen)
            self._dress()
            if self.screens:
                self.dispatch_event("on_deactivate")

    def _dress(self) -> None:
        self.set_minimum_size(*SMALLEST)
        self.set_icon(*(ImageData(side, side, "RGBA", icon(side).tobytes(), -4 * side) for side in (32, 64)))

    def get_requested_size(self) -> tuple[int, int]:
        """pyglet asks this on leaving full screen, and would otherwise undo the player's resizing."""
        return self._usual_size

    def _remember_size(self) -> None:
        size = round(self.width), round(self.height)
        if not self.fullscreen and min(size) > 0 and size != self._usual_size:
            self._usual_size = size
            self.storage.settings.change(window_size=size)

    def _follow_display(self) -> None:
        """One frame for each refresh of the fastest display; vertical sync holds it to the one in use."""
        modes = [desktop.get_mode() for desktop in self.display.get_screens()]
        self.set_update_rate(1 / max(60, *(mode.rate or 0 if mode else 0 for mode in modes)))

    # The stack of screens.

    @property
    def top(self) -> BaseScreen:
        return self.screens[-1] if self.screens else self._blank

    def fit_canvases(self) -> None:
        for canvas in self.page_canvas, self.dialog_canvas, self.toast_canvas:
            canvas.fit()

    def go(self, destination: str, *details: object) -> None:
        """Open one of the places that `navigation` names, over the present screen."""
        self._destinations[destination](self, *details)

    def push(self, screen: BaseScreen) -> None:
        """Show a screen over the present one, which waits."""
        self.screens.append(screen)
        self.show_view(screen)

    def replace(self, screen: BaseScreen) -> None:
        self._drop(len(self.screens) - 1)
        self.push(screen)

    def pop(self) -> None:
        """Return to the screen underneath, or else to the title."""
        self._drop(len(self.screens) - 1)
        if self.screens:
            self.show_view(self.screens[-1])
        else:
            self.go("title")

    def clear_screens(self) -> None:
        self.hide_view()
        self._drop(0)

    def _drop(self, keep: int) -> None:
        while self.screens[max(0, keep) :]:
            self.screens.pop().dispose()

    # Telling the player.

    def toast(self, text: str, warning: bool = False) -> None:
        self.toasts.add(text, warning)

    def report(self, error: GameError, title: str = "That did not work") -> None:
        dialog = self.top.dialog
        if not dialog or dialog.text != str(error):
            self.audio.play("error")
            self.top.open(Dialog(title, str(error), warning=True, width=760))

    def dispatch_event(self, *args: Any) -> None:
        try:
            super().dispatch_event(*args)
        except GameError as error:
            self.report(error)

    def on_update(self, delta_time: float) -> None:
        for notice in self.storage.take_notices():
            self.toast(notice, warning=True)
        self.toasts.update(delta_time)
        self._switch_screen()

    def on_deactivate(self) -> None:
        # On X11 pyglet would take the next press of a key that was let go elsewhere for a repeat.
        getattr(self, "pressed_keys", set()).clear()

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        if paths and not self.top.open_file(Path(paths[0])):
            self.top.interrupted()
            self.go("file", Path(paths[0]))

    # Closing.

    def on_close(self) -> None:
        for place, screen in reversed(list(enumerate(self.screens))):
            if not screen.may_close():
                self._drop(place + 1)
                self.show_view(screen)
                return
        self.quit()

    def quit(self) -> None:
        """End the program's loop without asking any screen."""
        self.finish()
        arcade.exit()

    def finish(self) -> None:
        """Put away all that should outlast the window."""
        self.clear_screens()
        self.audio.hush()
        self._remember_size()
        self.storage.flush()


GameWindow.register_event_type("on_pad")
GameWindow.register_event_type("on_pad_plugged")

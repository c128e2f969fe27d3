"""The one window. It holds what all screens share, and a stack of them of which the top is shown."""

from collections.abc import Callable, Mapping
from functools import cache
from importlib import import_module
from math import sin
from pathlib import Path
from typing import Any

import arcade
import pyglet
from pyglet.image import ImageData

from game.errors import GameError, ModError
from game.mods import Registry
from game.storage import Settings, Storage
from game.ui import keys
from game.ui.audio import Audio
from game.ui.base_screen import BaseScreen
from game.ui.bindings import keys_in_use
from game.ui.desktop.window import SMALLEST, DesktopWindow
from game.ui.draw import Style, icon
from game.ui.draw.quality import Governor
from game.ui.gamepads import Gamepads
from game.ui.mod_list import ModList
from game.ui.router import Router
from game.ui.sprite_layer import SpriteLayer
from game.ui.widgets import Canvas, Dialog
from game.ui.widgets.backdrop import MenuBackdrop
from game.ui.widgets.toast import Toasts

_style = cache(Style)


def style_of(settings: Settings) -> Style:
    return _style(settings.colour_blind, settings.reduce_effects, settings.look, settings.lamp)


class GameWindow(DesktopWindow):
    def __init__(
        self,
        storage: Storage,
        registry: Registry | None,
        destinations: Mapping[str, Callable[..., object]] | None = None,
    ) -> None:
        """`destinations` are the functions that `go` calls, each with the window first."""
        self._destinations = destinations or {}
        super().__init__("Mazechase", storage.settings.current.window_size)
        self._saved_size = self.usual_size
        if storage.settings.current.maximised:
            self.maximize()
        self.ctx.atlas_size = 1024, 1024  # the title's sign would make it grow at once, which is slow
        self.page_canvas, self.dialog_canvas, self.toast_canvas = Canvas(self), Canvas(self), Canvas(self)
        self.backdrop = MenuBackdrop()
        self.sprites = SpriteLayer(self.page_canvas)
        """Drawn over the page."""
        self.scenery = SpriteLayer(self.page_canvas)
        """For a screen to draw under it."""
        self._seconds = 0.0
        self.audio = Audio(self.mod_asset, lambda: self.registry.themes)
        self.router = Router(self)
        self.push_handlers(self.router)
        self.screens: list[BaseScreen] = []
        self._blank = BaseScreen(self.page_canvas)
        self.begin(storage, registry)
        self.gamepads = Gamepads(self)
        pyglet.clock.schedule_once(self._after_first_frame, 0.2)

    def _after_first_frame(self, seconds: float) -> None:
        """Do what the first frame need not wait for."""
        self._set_icon_and_limits()
        self.audio.prepare()
        import_module("filelock")  # or the first save in play would wait for it
        if self.gamepads.error and self.storage.settings.first_time("no gamepads"):
            self.toast(self.gamepads.error, warning=True)

    def begin(self, storage: Storage, registry: Registry | None) -> None:
        """Start afresh, with no screen."""
        self.clear_screens()
        self.storage, self.mods = storage, ModList(registry)
        self.governor = Governor()
        """For every game in turn, so that a retry does not bring back effects that were shed."""
        self.toasts, self.is_finished = Toasts(), False
        self._apply_settings()

    # Mods.

    @property
    def registry(self) -> Registry:
        return self.mods.registry

    def mod_asset(self, name: str) -> Path | None:
        return self.registry.asset(name)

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
        return style_of(self.settings)

    def sway(self, speed: float) -> float:
        """From -1 to 1 and back, for whatever bobs in the water. 0 with reduced effects."""
        return 0 if self.settings.reduce_effects else sin(speed * self._seconds)

    def change(self, **changes: object) -> None:
        """Save settings, and put them into effect."""
        self.storage.settings.change(**changes)
        self._apply_settings()

    def bind(self, action: str, symbol: int) -> None:
        self.storage.settings.change(keys=self.keys)  # from now on they go by name, not by position
        self.storage.settings.bind(action, keys.name_of(symbol))
        self._apply_settings()

    def _apply_settings(self) -> None:
        settings = self.settings
        self.audio.volume, self.audio.muted = settings.volume, settings.muted
        self.audio.music_volume, self.audio.effects_volume = settings.music_volume, settings.effects_volume
        self.on_layout_change()
        self._asked_by = next(reversed(self.router.held), None)
        self._follow_full_screen()

    def on_layout_change(self) -> None:
        self.keys = keys_in_use(self.settings.keys, self.events.layout, self.desktop.position_of_unnamed)
        """The name of each action's key on this keyboard."""
        self.key_actions = keys.actions(self.keys)

    def _follow_full_screen(self) -> None:
        """On X11 this makes a new window, so it waits for the key that asked, whose release would be lost."""
        if self.settings.fullscreen != self.fullscreen and self._asked_by not in self.router.held:
            self._remember_size()
            self.switch_full_screen()
            self._set_icon_and_limits()
            if self.screens:
                self.router.on_deactivate()

    def _set_icon_and_limits(self) -> None:
        self.set_minimum_size(*SMALLEST)
        self.set_icon(*(ImageData(side, side, "RGBA", icon(side).tobytes(), -4 * side) for side in (32, 64)))

    def _remember_size(self) -> None:
        self.note_size()
        if self.usual_size != self._saved_size:
            self._saved_size = self.usual_size
            self.storage.settings.change(window_size=self.usual_size)
        if self.maximised != self.settings.maximised:
            self.storage.settings.change(maximised=self.maximised)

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

    def deliver(self, *event: Any) -> None:
        try:
            super().deliver(*event)
        except GameError as error:
            self.report(error)

    def on_update(self, delta_time: float) -> None:
        for notice in self.storage.take_notices():
            self.toast(notice, warning=True)
        self.toasts.update(delta_time)
        self._seconds += delta_time
        self._follow_full_screen()

    @property
    def idle(self) -> bool:
        return self.hidden and not (self.top.dialog and self.top.dialog.busy)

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
        self.audio.close()
        self._remember_size()
        self.storage.flush()
        self.is_finished = True
        self.desktop.finished()

    def rescue(self) -> None:
        for screen in self.screens:
            screen.rescue()
        self.storage.flush()


GameWindow.register_event_type("on_pad")
GameWindow.register_event_type("on_pad_plugged")

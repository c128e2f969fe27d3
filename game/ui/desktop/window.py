"""An Arcade window that behaves alike on Linux, Windows and macOS."""

import sys
import time
from pkgutil import resolve_name
from typing import Any, Final

import arcade
import pyglet

from game.ui.desktop.base import Desktop
from game.ui.desktop.events import EventFilter
from game.ui.desktop.pacing import Pacer, frame_period

SMALLEST: Final = 640, 400
_DESKTOPS: Final = {"win32": "windows:Windows", "darwin": "macos:MacOS"}
_HIDDEN_PERIOD: Final = 0.25


def first_size(remembered: tuple[int, int] | None, desktop: tuple[int, int]) -> tuple[int, int]:
    """The remembered size, or most of the desktop; never more than fits beside its bars."""
    most = desktop[0], desktop[1] - 72
    height = round(min(desktop[1] * 0.86, desktop[0] * 0.9 * 9 / 16))
    wanted = remembered or (height * 16 // 9, height)
    return min(max(wanted[0], SMALLEST[0]), most[0]), min(max(wanted[1], SMALLEST[1]), most[1])


class DesktopWindow(arcade.Window):
    def __init__(self, title: str, size: tuple[int, int] | None) -> None:
        screen = pyglet.display.get_display().get_default_screen()
        density = 1 if sys.platform == "darwin" else screen.get_scale()  # macOS counts in points
        self.usual_size = first_size(size, (int(screen.width / density), int(screen.height / density)))
        """When it is neither maximised nor full screen."""
        self.maximised = False
        """Whether it is, or was before it went full screen. `note_size` updates both."""
        self.hidden = False
        """Minimised, so that nothing is drawn."""
        self.is_finished = False
        """Everything is saved, and the program may end."""
        kind = (
            Desktop
            if arcade.headless
            else resolve_name(f"{__package__}.{_DESKTOPS.get(sys.platform, 'x11:X11')}")
        )
        self.desktop: Desktop = kind(self)
        self.events = EventFilter(Desktop(self), self.get_pixel_ratio)  # until the window exists
        self._pacer = Pacer()
        super().__init__(*self.usual_size, title, resizable=True, antialiasing=False, vsync=True)
        self.desktop.prepare(self.rescue)
        self.events = EventFilter(self.desktop, self.get_pixel_ratio)
        self.events.read_layout()
        modes = [screen.get_mode() for screen in self.display.get_screens()]
        # The fastest display's rate. Vertical sync holds it to that of the one in use.
        self.set_update_rate(frame_period(max(60, *(mode.rate or 0 if mode else 0 for mode in modes))))

    def _create(self) -> None:
        self._file_drops = True  # Arcade does not pass this option on to pyglet
        super()._create()

    def rescue(self) -> None:
        """The display is gone. Save what would be lost, without any call to the window."""

    # Events.

    def dispatch_event(self, *event: Any) -> None:
        for each in self.events.translate(*event):
            self.deliver(*each)

    def deliver(self, *event: Any) -> None:
        """Pass on an event that has been through the filter."""
        super().dispatch_event(*event)

    def on_deactivate(self) -> None:
        # On X11 pyglet would take the next press of a key that was let go elsewhere for a repeat.
        getattr(self, "pressed_keys", set()).clear()

    def on_scale(self, scale: float, dpi: int) -> None:
        """On macOS, moving to a screen of another density changes the framebuffer with no resize."""
        self.dispatch_event("on_resize", *self.get_size())

    def maximize(self) -> None:
        super().maximize()
        self.maximised = True

    def on_hide(self) -> None:
        self.hidden = True

    def on_show(self) -> None:
        self.hidden = False

    # Frames.

    def set_update_rate(self, rate: float) -> None:
        """`rate` is the seconds between frames, as in Arcade. Each frame is one update and one draw."""
        self._update_rate, self._last_frame = rate, time.perf_counter()
        pyglet.clock.unschedule(self._frame)
        pyglet.clock.schedule_once(self._frame, rate)

    @property
    def idle(self) -> bool:
        """Whether a few updates a second are enough."""
        return self.hidden

    def _frame(self, _: float) -> None:
        began = time.perf_counter()
        seconds, self._last_frame = began - self._last_frame, began
        period = _HIDDEN_PERIOD if self.idle else self._update_rate
        pyglet.clock.schedule_once(self._frame, self._pacer.wait(began, period))
        self.dispatch_event("on_update", seconds)
        if not self.hidden and not self.closed:
            self.draw(seconds)

    def close(self) -> None:
        pyglet.clock.unschedule(self._frame)
        super().close()

    # Size.

    def note_size(self) -> None:
        if not self.fullscreen and not self.hidden:
            self.maximised, size = self.desktop.is_maximised(), (round(self.width), round(self.height))
            if not self.maximised and min(size) > 0:
                self.usual_size = size

    def get_requested_size(self) -> tuple[int, int]:
        """pyglet asks this on leaving full screen, and would otherwise undo the player's resizing."""
        return self.usual_size

    def switch_full_screen(self) -> None:
        self.note_size()
        self.set_fullscreen(not self.fullscreen)
        self.on_show()  # on X11 it is a new window
        self.on_deactivate()
        if self.maximised and not self.fullscreen:
            self.maximize()


DesktopWindow.register_event_type("on_layout_change")
DesktopWindow.register_event_type("on_unknown_pad")

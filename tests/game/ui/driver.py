"""Uses the window as a person would, through its own events. Arcade is imported only when that starts."""

from types import SimpleNamespace


class Driver:
    def __init__(self, window):
        self.window = window
        self.pads = []

    def restart(self, mods=()):
        """As if the program had been started again."""
        from game.mods import load_mods
        from game.storage import Storage

        self.window.clear_screens()
        self.rest()
        self.use_desktop(self.window.desktop)
        self.window.begin(Storage(), load_mods(mods))

    def use_desktop(self, desktop):
        """Read events as from that `Desktop`, with nothing remembered of earlier ones."""
        from game.ui.desktop.events import EventFilter

        self.window.events = EventFilter(desktop, self.window.get_pixel_ratio)

    def focus(self):
        """Give the window the focus, and let the moment pass in which a click would only do that."""
        self.send("on_activate")
        self.send("on_update", 1.0)

    def count_down(self):
        """Wait until a game that was resumed goes on."""
        self.wait_for(lambda: not self.screen.countdown.count)

    def xray(self):
        """Switch it on, and agree to lose the score."""
        self.press("X")
        self.click("Open the X-ray")
        self.count_down()

    def title(self):
        self.window.clear_screens()
        self.focus()
        self.window.pop()
        return self.screen

    def play(
        self, level="remix", *, seed=1, practice=False, record=None, on_trial_end=None, bots=None, **options
    ):
        """Start a game, and wait until it is ready."""
        from game.levels import load_levels
        from game.ui.screens.play import PlayScreen
        from game.ui.screens.run import Setup
        from resources import Options

        setup = Setup(
            load_levels(level, self.window.registry),
            seed,
            Options(**options),
            practice,
            record,
            bots=bots or {},
        )
        self.window.push(screen := PlayScreen(self.window, setup, on_trial_end=on_trial_end))
        self.wait_for(lambda: screen.session.picture.stage == "playing")
        return screen

    @property
    def screen(self):
        return self.window.top

    @property
    def showing(self):
        """The name of the screen's class."""
        return type(self.screen).__name__

    @property
    def menu(self):
        return (self.screen.dialog or self.screen).menu

    def send(self, *event):
        self.window.dispatch_event(*event)

    def down(self, name, modifiers=0):
        self.send("on_key_press", symbol(name), modifiers)

    def up(self, name):
        self.send("on_key_release", symbol(name), 0)

    def press(self, *names, modifiers=0):
        """Tap keys, named as in `arcade.key`, with the text or motion that a keyboard sends too."""
        for name in names:
            self.down(name, modifiers)
            if name in ("LEFT", "RIGHT", "BACKSPACE", "DELETE"):
                self.send("on_text_motion", symbol(f"MOTION_{name}"))
            elif len(name) == 1 and not modifiers:
                self.send("on_text", name.lower())
            self.up(name)

    def type(self, text):
        for letter in text:
            self.send("on_key_press", ord(letter.lower()), 0)
            self.send("on_text", letter)
            self.send("on_key_release", ord(letter.lower()), 0)

    def widget(self, label):
        return next(each for each in self.menu.widgets if getattr(each, "label", "").strip("◄ ") == label)

    def rest(self):
        """Take the hands off for a moment, as one does to read a menu. No other time passes."""
        for _ in range(8):
            self.window.router.guard.update(0.1)

    def click(self, label):
        self.rest()
        box = self.widget(label).box
        self.click_at(box.centre_x, box.centre_y)

    def click_at(self, x, y, button=1):
        """In page units."""
        self.send("on_mouse_press", *self.point(x, y), button, 0)
        self.send("on_mouse_release", *self.point(x, y), button, 0)

    def point(self, x, y):
        """A place on the page, as a mouse event gives it."""
        width, height = self.window.size
        unit = min(width / 1280, height / 720)
        return width / 2 + (x - 640) * unit, height / 2 - (y - 360) * unit

    def wait(self, frames, rate=60):
        for _ in range(frames):
            self.send("on_update", 1 / rate)

    def wait_for(self, condition, frames=3000):
        for _ in range(frames):
            if condition():
                return
            self.wait(1)
        raise AssertionError(f"Still waiting after {frames} frames, on {self.showing}")

    def draw(self):
        self.window.switch_to()
        self.send("on_draw")

    def screenshot(self):
        import arcade

        self.draw()
        return arcade.get_image().convert("RGB")

    def read(self):
        """All the text that widgets, dialogs and toasts show."""
        self.draw()
        canvases = self.window.page_canvas, self.window.dialog_canvas, self.window.toast_canvas
        return " ".join(word for canvas in canvases for word in canvas.words)

    def resize(self, width, height):
        if self.window.size != (width, height) and not self.window.fullscreen:
            self.window.set_size(width, height)
            self.window.flip()  # the buffers take their new size at the next swap
            self.window.get_location()  # which waits for the X server
            self.window.dispatch_events()

    def plug_in(self):
        """A new gamepad."""
        self.pads.append(Pad(self.window))
        return self.pads[-1]


class Pad:
    """One of pyglet's own controllers, on a device with nothing behind it."""

    def __init__(self, window):
        from pyglet.input.base import Controller, ControllerManager

        device = SimpleNamespace(get_controls=list, open=lambda *how: None)
        self.controller = Controller(device, {"name": "Test pad"})
        self.manager = ControllerManager()
        self.manager.get_controllers = list
        window.gamepads.watch(self.manager)
        self.manager.dispatch_event("on_connect", self.controller)

    def send(self, event, *details):
        self.controller.dispatch_event(event, self.controller, *details)

    def stick(self, x, y):
        from pyglet.math import Vec2

        self.send("on_stick_motion", "leftstick", Vec2(x, y))

    def dpad(self, x, y):
        from pyglet.math import Vec2

        self.send("on_dpad_motion", Vec2(x, y))

    def press(self, *buttons):
        ways = {"up": (0, 1), "left": (-1, 0), "down": (0, -1), "right": (1, 0)}
        for button in buttons:
            if button in ways:
                self.dpad(*ways[button])
                self.dpad(0, 0)
            else:
                self.send("on_button_press", button)
                self.send("on_button_release", button)

    def pull_out(self):
        self.manager.dispatch_event("on_disconnect", self.controller)


def symbol(name):
    from arcade import key

    return getattr(key, name)

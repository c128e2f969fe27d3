"""Uses a real window a frame at a time.

A frame is the main thread's CPU time in the window's update and draw events, with the recorder running and
sound going through OpenAL to a null device. The swap is left out, since that is where a software renderer
does a graphics card's work. A bot's commands are worked out between frames and arrive as key presses.
"""

from collections.abc import Callable
from statistics import median
from time import perf_counter, thread_time

from benchmarks.common import percentile
from components import TICKS_PER_SECOND, Collectible, Command, Stage
from game.levels import Level
from game.mods import load_mods
from game.simulation import Simulation
from game.storage import Storage
from game.ui.graphics import graphics
from resources import Options

SEED = 1


class Player:
    """Uses a real window a frame at a time, and says how many milliseconds things take."""

    def __init__(self) -> None:
        with graphics():  # as the game starts, which turns off pyglet's check after each OpenGL call
            from game.ui.navigation import open_window

        self.window = open_window(Storage(), load_mods())
        self.window.set_update_rate(1e9)  # frames are sent from here
        self.window._enable_event_queue = False  # as in pyglet's loop: each event is handled when it is sent
        self.window.set_vsync(False)
        self.window.pop()
        self.frames(10)

    def frame(self, first: Callable[[], object] = lambda: None, ticks: int = 1) -> float:
        import pyglet

        window = self.window
        pyglet.clock.tick()
        pyglet.app.platform_event_loop.dispatch_posted_events()
        began = thread_time()
        first()
        window.dispatch_event("on_update", ticks / TICKS_PER_SECOND)
        window.dispatch_event("on_draw")
        spent = thread_time() - began
        window.flip()
        return 1000 * spent

    def frames(self, count: int) -> list[float]:
        return [self.frame() for _ in range(count)]

    def key(self, name: str, *events: str) -> None:
        import arcade

        for event in events or ("press", "release"):
            self.window.dispatch_event(f"on_key_{event}", getattr(arcade.key, name), 0)

    def begin(self, levels: list[Level], practice: bool = False) -> float:
        from game.ui.screens.play import PlayScreen
        from game.ui.screens.run import Setup

        setup = Setup(levels, SEED, Options(), practice)
        return self.frame(lambda: self.window.replace(PlayScreen(self.window, setup)), ticks=0)

    def play(self, commands: list[Command]) -> list[float]:
        return [self.frame(lambda way=way: way and self.key(way.name)) for way in commands]

    def watch(self, bot: str, steps: int) -> tuple[list[float], list[float]]:
        """Each frame's milliseconds, and its seconds by the clock up to the last pixel. No effect is shed."""
        screen, times, seconds = self.window.top, [], []
        screen.view.governor, session = None, screen.session
        thinker = session.simulation.registry.bots[bot](SEED)
        while len(times) < steps and session.picture.stage is not Stage.OVER:
            way = thinker.command(session.simulation)
            began = perf_counter()
            times.append(self.frame(lambda way=way: way and self.key(way.name)))
            self.window.ctx.finish()
            seconds.append(perf_counter() - began)
        return times, seconds

    def skip(self, way: Command = None) -> None:
        """A tick that is not drawn."""
        if way:
            self.key(way.name)
        self.window.dispatch_event("on_update", 1 / TICKS_PER_SECOND)

    def next_round(self, ticks: int = 1) -> list[float]:
        """Take all the dots away, and give the frames from the maze's flash until play goes on."""
        session = self.window.top.session
        session.simulation.activate()
        res = session.simulation.res
        for entity, _ in res.query(Collectible):
            res.remove(entity)
        number, times = res.round, []
        while res.stage is not Stage.CLEARED:
            self.frame()
        while res.round == number or res.stage is not Stage.PLAYING:
            for _ in range(ticks - 1):
                self.skip()
            times.append(self.frame())
        return times


def commands_of(levels: list[Level], bot: str, steps: int) -> list[Command]:
    with Simulation(levels, seed=SEED) as simulation:
        player, commands = simulation.registry.bots[bot](SEED), []
        for _ in range(steps):
            commands.append(player.command(simulation))
            simulation.step(commands[-1:])
        assert not simulation.over, "the game ended too soon"
        return commands


def spread(times: list[float]) -> str:
    return f"{percentile(times, 0.99):.2f} ms at the 99th percentile; median {median(times):.2f} ms"

"""The window's frames, launch, memory and waits, at 1366 x 768. For Linux.

Each part has a process and a user folder of its own. A frame is the main thread's CPU time in the window's
update and draw events, with the recorder running and sound going through OpenAL to a null device. The swap
is left out, since that is where a software renderer does a graphics card's work. A bot's commands are
worked out between frames and arrive as key presses. Frames a second are by the clock, with the renderer's
work and no vertical sync. Launch is by the clock, up to the first frame, and the best of 15 turns each. The
empty window has the same size and, like ours, no antialiasing.
"""

import gc
import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, thread_time

from benchmarks.common import Row, percentile
from components import LEFT, TICKS_PER_SECOND, Collectible, Command, Stage
from game.levels import Level, load_levels
from game.levels.generate import wild_plan
from game.mods import load_mods
from game.simulation import Simulation
from game.storage import Storage
from game.ui.graphics import graphics
from resources import Options, Rules

SIZE = 1366, 768
SEED = 1

# Put before a program, this says when each frame is on the screen, and stops it after `frames` of them.
# It waits for the program to import Arcade, so as not to change the order of its start-up.
_WATCHED = """
import os, sys
frames = iter(range(1, int(sys.argv.pop())))
class Spy:
    flip = None
    def find_spec(*_):
        if not Spy.flip and (kind := getattr(sys.modules.get("arcade"), "Window", None)):
            Spy.flip, kind.flip = kind.flip, watched
sys.meta_path.insert(0, Spy)
def watched(window):
    import arcade
    Spy.flip(window)
    window.ctx.finish()
    if not (frame := next(frames, 0)):
        print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0], flush=True)
        os._exit(0)
    if frame == 30:
        window.dispatch_event("on_key_press", arcade.key.ENTER, 0)
    if frame % 30 == 15 and frame > 30:
        window.dispatch_event("on_key_press", arcade.key.LEFT + frame // 30 % 4, 0)
"""
_OURS = "from game.cli import main; main()"
_EMPTY = f"import arcade; w = arcade.Window(*{SIZE}, antialiasing=False); w.on_draw = w.clear; arcade.run()"


def measure() -> Iterator[Row]:
    with TemporaryDirectory() as cache:
        # Bytecode is cached, as it is for a user, whatever this shell says.
        setting = {"PYTHONPYCACHEPREFIX": cache, "PYTHONDONTWRITEBYTECODE": ""}
        environment = os.environ | setting
        yield from _part(environment, "frames")
        yield from _against_an_empty_window(environment)
        yield from _part(environment, "memory")
        for size in "28x31", "90x100", "256x256":
            yield from _part(environment, "waits", size)


def _python(environment: dict[str, str], *arguments: str) -> tuple[list[str], float]:
    """The lines that it prints, and the seconds until the first of them."""
    with TemporaryDirectory() as home:
        Storage(Path(home)).settings.change(window_size=SIZE)
        where = {"env": environment | {"MAZECHASE_HOME": home}, "cwd": Path(__file__).parents[1]}
        began = perf_counter()
        with subprocess.Popen(
            [sys.executable, *arguments], stdout=subprocess.PIPE, text=True, **where
        ) as child:
            first, seconds = child.stdout.readline(), perf_counter() - began
            lines = [first, *child.stdout]
        if child.returncode:
            raise subprocess.CalledProcessError(child.returncode, child.args)
        return lines, seconds


def _part(environment: dict[str, str], *arguments: str) -> list[Row]:
    lines, _ = _python(environment, "-m", "benchmarks.window", *arguments)
    return [Row(*json.loads(line)) for line in lines]


def _against_an_empty_window(environment: dict[str, str]) -> Iterator[Row]:
    def run(program: str, frames: int) -> tuple[float, float]:
        [kilobytes], seconds = _python(environment, "-c", _WATCHED + program, str(frames))
        return seconds, int(kilobytes) / 1000

    run(_OURS, 2)  # fills the caches
    turns = [(run(_OURS, 1)[0], run(_EMPTY, 1)[0]) for _ in range(15)]
    ours, empty = map(min, zip(*turns, strict=True))
    work = "Launch to title screen, against an empty Arcade window"
    yield Row(work, f"{ours / empty:.2f}x ({ours:.2f} s)", "at most 1.5x", ours <= 1.5 * empty)
    ours, empty = run(_OURS, 720)[1], run(_EMPTY, 60)[1]
    work = "Peak memory of the title and the default game, against an empty Arcade window"
    yield Row(work, f"{ours / empty:.2f}x ({ours:.0f} MB)", "at most 1.5x", ours <= 1.5 * empty)


class _Player:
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


def _commands(levels: list[Level], bot: str, steps: int) -> list[Command]:
    with Simulation(levels, seed=SEED) as simulation:
        player, commands = simulation.registry.bots[bot](SEED), []
        for _ in range(steps):
            commands.append(player.command(simulation))
            simulation.step(commands[-1:])
        assert not simulation.over, "the game ended too soon"
        return commands


def _spread(times: list[float]) -> str:
    return f"{percentile(times, 0.99):.2f} ms at the 99th percentile; median {median(times):.2f} ms"


def _frames() -> Iterator[Row]:
    player = _Player()
    from game.ui.draw.quality import Quality

    registry = player.window.registry
    modes = [(name, f"`{name}`", 1800) for name in ("frenzy", "abyss", "haunt") if name in registry.levels]
    for name, work, steps in ("remix", "the default game", 3600), *modes, ("swarm", "`swarm`", 900):
        player.begin(load_levels(name, registry))
        times, seconds = player.watch("expert", steps)
        assert player.window.top.session.picture.score > 0, "the game was not played"
        target = ("at most 2 ms", percentile(times, 0.99) <= 2) if name != "swarm" else ()
        yield Row(f"A frame of {work}, update and draw", _spread(times), *target)
        rate = 1 / median(seconds)
        yield Row(f"Frames a second of {work}, with every effect", f"{rate:.0f}", "60", rate >= 60)
    for quality in Quality.LEAN, Quality.PLAIN:
        player.begin(load_levels("swarm", registry))
        player.window.top.view.quality = quality
        rate = 1 / median(player.watch("expert", 400)[1])
        yield Row(f"Frames a second of `swarm`, shed to {quality.name.lower()}", f"{rate:.0f}")


def _memory() -> Iterator[Row]:
    import pyglet

    player = _Player()
    window = player.window
    player.begin(load_levels("remix", window.registry))

    def held() -> tuple[float, int, int]:
        """Megabytes, textures and sound players."""
        gc.unfreeze()
        gc.collect()
        window.ctx.gc()
        resident = int(Path("/proc/self/status").read_text().split("VmRSS:")[1].split()[0]) / 1000
        made, freed = window.ctx.stats.texture
        return resident, made - freed, sum(type(each) in voices for each in gc.get_objects())

    def restart() -> None:
        player.frame(window.top.restart)
        for _ in range(200):
            player.skip(LEFT)
        player.frame()

    voices = {pyglet.media.Player, *pyglet.media.Player.__subclasses__()}
    for name, again in ("rounds", lambda: player.next_round(ticks=40)), ("restarts", restart):
        readings = []
        for count in 20, 100:  # the first 20 fill the caches
            for _ in range(count):
                again()
            readings.append(held())
        megabytes, textures, players = (after - before for before, after in zip(*readings, strict=True))
        text = f"{megabytes:+.1f} MB on {readings[0][0]:.0f}, {textures:+} textures, {players:+} players"
        flat = megabytes < 0.02 * readings[0][0] and textures <= 0 and players <= 0
        yield Row(f"Memory over 100 {name}", text, "flat (under 2%)", flat)


def _waits(size: str) -> Iterator[Row]:
    """On a maze that is made anew each round, in practice mode."""
    player = _Player()
    from game.ui.screens.replay import ReplayScreen

    window = player.window
    levels = [Level(wild_plan(*map(int, size.split("x"))), name=size, rules=Rules(lives=99))]
    commands = _commands(levels, "reckless", 900)

    def row(work: str, milliseconds: float) -> Row:
        return Row(f"{work}, {size}", f"{milliseconds:,.{0 if milliseconds >= 10 else 1}f} ms")

    yield row("First frame of a level", player.begin(levels, practice=True))
    session = window.top.session
    for way in commands[:600]:
        player.skip(way)
    window.top.game.switch_xray(True)  # its key would first ask whether to give up the score
    yield Row(f"A frame with the X-ray, {size}", _spread(player.play(commands[600:])))
    assert session.picture.step > 800, "the game was not played"
    player.key("X")
    step = session.picture.step
    player.key("R", "press")
    yield Row(f"A frame of rewind, {size}", _spread(player.frames(100)))
    assert session.picture.step <= step - 150
    yield row("Playing on after a rewind", player.frame(lambda: player.key("R", "release")))
    yield row("Slowest frame of a round change", max(player.next_round()))

    window.replace(viewer := ReplayScreen(window, replay := session.replay()))
    steps = Random(SEED).sample(range(len(replay)), 40)
    seeks = [player.frame(lambda step=step: viewer.timeline.move_to(step), ticks=0) for step in steps]
    yield Row(f"A seek in a replay, {size}", f"{median(seeks):.1f} ms; slowest {max(seeks):.0f} ms")

    viewer.timeline.move_to(0)
    player.key("G")
    began = perf_counter()
    player.key("ENTER")
    while viewer.dialog.title != "Saved":
        player.frame()
    yield Row(f"Ten seconds of GIF from the viewer, by the clock, {size}", f"{perf_counter() - began:.1f} s")


if __name__ == "__main__":
    for each in {"frames": _frames, "memory": _memory, "waits": _waits}[sys.argv[1]](*sys.argv[2:]):
        print(json.dumps(each), flush=True)

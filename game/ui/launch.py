"""What the commands call. Arcade is imported inside these, so that a missing library gets advice too."""

from __future__ import annotations

import gc
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from game.errors import GameError
from game.storage import Storage

if TYPE_CHECKING:
    from game.levels import Level
    from game.mods import Registry
    from game.replay import Replay
    from game.ui.window import GameWindow
    from resources import Options

_ADVICE = (
    "It needs a desktop with OpenGL 3.3 (on Debian also libgl1, libxrender1 and libfontconfig1); "
    "`mazechase simulate` plays without one."
)


def title(registry: Registry) -> None:
    with _running(registry) as window:
        window.go("title")


def play(
    levels: list[Level],
    seed: int,
    options: Options,
    registry: Registry,
    record: Path | None = None,
    practice: bool = False,
) -> None:
    with _running(registry) as window:
        from game.ui.screens.run import Setup

        options = replace(options, turn_memory=window.settings.turn_memory)
        window.go("play", Setup(levels, seed, options, practice, record))


def edit(path: Path | None, registry: Registry, seed: int | None = None) -> None:
    with _running(registry) as window:
        errors = window.mods.load(window.settings)
        window.go("editor", path, seed)
        window.report_mods(errors)


def watch(replay: Replay, registry: Registry) -> None:
    with _running(registry) as window:
        window.go("replay", replay)


def export_gif(replay: Replay, out: Path, registry: Registry, start: int = 0, end: int | None = None) -> None:
    """`start` and `end` are steps. The drawing needs a window, which stays hidden."""
    with _graphics():
        import arcade

        from game.ui.draw import Style, gif

        window = arcade.Window(64, 64, visible=False, antialiasing=False)
    settings = Storage().settings.current
    style = Style(settings.colour_blind, settings.reduce_effects)
    work = gif.export_gif(
        replay, out, style, registry.asset, start=start, end=end, title=replay.title, seed=replay.seed
    )
    with (
        closing(window),
        click.progressbar(length=100, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar,
    ):
        for share in work:
            bar.update(round(share * 100) - bar.pos)


@contextmanager
def _running(registry: Registry) -> Iterator[GameWindow]:
    """Open the window, let the caller put a screen in it, and run until it is closed."""
    with _no_collection(), _graphics():
        from game.ui.navigation import open_window

        window = open_window(Storage(), registry)
    import arcade

    signal.signal(signal.SIGTERM, lambda *_: arcade.exit())  # logging out keeps the score too
    try:
        yield window
        arcade.run()
    finally:
        window.finish()
        for warning in window.toasts.unseen_warnings() + window.storage.take_notices():
            print(warning, file=sys.stderr)
        window.close()


@contextmanager
def _graphics() -> Iterator[None]:
    """Each missing library or driver fails with an exception of its own, and they all mean the same."""
    try:
        with _no_stderr():
            import arcade  # noqa: F401
        yield
    except GameError:
        raise
    except Exception as error:
        cause = " ".join(f"{type(error).__name__}: {error}".split())
        raise GameError(f"Cannot open a window ({cause}).\n{_ADVICE}") from error


@contextmanager
def _no_collection() -> Iterator[None]:
    """Importing makes a great many objects that all stay, so looking for garbage would only cost time."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


@contextmanager
def _no_stderr() -> Iterator[None]:
    """Importing Arcade opens the sound device, and where there is none ALSA writes a page about it."""
    saved = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)

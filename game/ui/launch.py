"""What the commands call. Arcade is imported inside these, so that a missing library gets advice too."""

from __future__ import annotations

import signal
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from game.storage import Storage
from game.ui.garbage import no_collection as no_collection
from game.ui.graphics import graphics

if TYPE_CHECKING:
    from game.mods import Registry
    from game.replay import Replay
    from game.ui.screens.run import Setup
    from game.ui.window import GameWindow

_STOP_SIGNALS = "SIGTERM", "SIGHUP", "SIGINT", "SIGQUIT", "SIGBREAK"
"""Logging out, closing the terminal and Ctrl+C all end the loop, so that the score is kept."""


def title(registry: Registry | None) -> None:
    """With None, the base game is loaded once the menu is on the screen."""
    with _running(registry) as window:
        window.go("title")


def play(setup: Setup, registry: Registry) -> None:
    with _running(registry) as window:
        window.go("play", setup)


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
    from game.replay.assets import ReplayAssets

    with graphics():
        import arcade

        from game.ui.draw import gif
        from game.ui.window import style_of

        window = arcade.Window(64, 64, visible=False, antialiasing=False)
    style = style_of(Storage().settings.current).for_players(replay.header.options.players)
    work = gif.export_gif(
        replay,
        out,
        style,
        ReplayAssets(replay, registry).of_round(replay[start].round),
        start=start,
        end=end,
        title=replay.title,
        seed=replay.seed,
        themes=registry.themes,
    )
    with (
        closing(window),
        click.progressbar(length=100, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar,
    ):
        for share in work:
            bar.update(round(share * 100) - bar.pos)


@contextmanager
def _running(registry: Registry | None) -> Iterator[GameWindow]:
    """Open the window, let the caller put a screen in it, and run until it is closed."""
    with no_collection(), graphics():
        from game.ui.navigation import open_window

        window = open_window(Storage(), registry)
    import arcade

    for name in _STOP_SIGNALS:
        if (number := getattr(signal, name, None)) and signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, lambda *_: arcade.exit())
    try:
        yield window
        arcade.run()
    finally:
        window.finish()
        for warning in window.toasts.unseen_warnings() + window.storage.take_notices():
            with suppress(OSError):  # the terminal has been closed
                print(warning, file=sys.stderr)
        window.close()

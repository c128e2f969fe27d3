"""The places that any screen can open by name, with `window.go("scores")`.

To add one, write a `Screen` and give it a line in `DESTINATIONS`. Each is imported when it is first opened,
so that the game starts quickly. Screens import one another only to pass data, and never in a circle.
"""

from collections.abc import Callable
from pathlib import Path
from pkgutil import resolve_name
from typing import Final

from game.mods import Registry
from game.storage import Storage
from game.ui.window import GameWindow


def _screen(name: str) -> Callable[..., None]:
    return lambda window, *details: window.push(resolve_name(f"game.ui.screens.{name}")(window, *details))


def _editor(window: GameWindow, path: Path | None = None, seed: int | None = None) -> None:
    from game.ui.editor import open_editor

    open_editor(window, path, seed)


def _own_levels(window: GameWindow) -> None:
    from game.ui.screens.levels import LevelsScreen

    window.push(screen := LevelsScreen(window))
    screen.show_own()


def _file(window: GameWindow, path: Path) -> None:
    """Watch a replay, or offer a level or a pack for play."""
    if path.suffix.lower() == ".replay":
        from game.replay import Replay

        window.go("replay", Replay.load(path))
    else:
        window.go("levels", path)


DESTINATIONS: Final[dict[str, Callable[..., None]]] = {
    "title": _screen("title:TitleScreen"),
    "levels": _screen("levels:LevelsScreen"),
    "your levels": _own_levels,
    "voyage": _screen("voyage_map:VoyageScreen"),
    "daily": _screen("daily:DailyScreen"),
    "seats": _screen("seats:SeatsScreen"),
    "logbook": _screen("logbook.screen:LogbookScreen"),
    "play": _screen("play:PlayScreen"),
    "replay": _screen("replay:ReplayScreen"),
    "scores": _screen("scores:ScoresScreen"),
    "settings": _screen("settings:SettingsScreen"),
    "controls": _screen("rebind:RebindScreen"),
    "mods": _screen("mods:ModsScreen"),
    "how to play": _screen("how_to_play:HowToPlayScreen"),
    "about": _screen("about:AboutScreen"),
    "editor": _editor,
    "file": _file,
}


def open_window(storage: Storage, registry: Registry | None) -> GameWindow:
    """The game's window, with no screen yet."""
    return GameWindow(storage, registry, DESTINATIONS)

"""Imports Arcade, even where pyglet's gamepad drivers cannot be loaded."""

import os
import sys
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Final

import pyglet

_DRIVERS: Final = {"win32": "win32", "darwin": "macos"}
_LISTS: Final = ("get_devices", "get_joysticks", "get_controllers", "get_tablets", "get_apple_remote")


def import_arcade() -> None:
    if "arcade" not in sys.modules and not os.environ.get("ARCADE_HEADLESS"):
        pyglet.options.shadow_window = False  # as Arcade does, before anything imports pyglet.window
        pyglet.options.debug_gl = False  # or pyglet asks for errors after every OpenGL call
        try:
            import_module("pyglet.input")
        except Exception as error:  # a missing library or function, each with an exception of its own
            _use_no_gamepads(f"{type(error).__name__}: {error}")
    _quietly_import("arcade")


def _use_no_gamepads(reason: str) -> None:
    """Arcade imports `pyglet.input` whatever happens, so give that a driver which finds nothing."""

    class NoManager:
        def __init__(self) -> None:
            raise RuntimeError(reason)

    for name in [name for name in sys.modules if name.startswith("pyglet.input.")]:
        del sys.modules[name]
    driver = ModuleType(f"pyglet.input.{_DRIVERS.get(sys.platform, 'linux')}")
    vars(driver).update(
        dict.fromkeys(_LISTS, list), ControllerManager=NoManager, Win32ControllerManager=NoManager
    )
    sys.modules[driver.__name__] = driver


def _quietly_import(name: str) -> None:
    """Importing Arcade opens the sound device, and where there is none ALSA writes a page about it."""
    saved = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        import_module(name)
    finally:
        os.dup2(saved, 2)
        os.close(saved)

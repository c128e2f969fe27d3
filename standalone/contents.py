"""What goes into a build. Following imports is not enough: mods import what they like, and so does pyglet."""

import pkgutil
import sys
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path, PurePath
from typing import Final

ROOT: Final = Path(__file__).resolve().parents[1]
FOLDER: Final = ROOT / "dist" / "mazechase"
ICON: Final = ROOT / "build" / "mazechase.png"
PACKAGES: Final = ("components", "game", "resources", "systems")

EXCLUDED: Final = (
    # Other interfaces, Python's own tools, and jokes.
    "tkinter", "_tkinter", "turtle", "turtledemo", "idlelib", "curses", "_curses", "_curses_panel",
    "readline", "_dbm", "_gdbm", "nis", "distutils", "ensurepip", "lib2to3", "msilib", "pydoc_data",
    "test", "venv", "antigravity", "this",
    # What needs a Python of its own, and development tools that libraries import if they find them.
    "game.gym", "game.pytest_plugin", "gymnasium", "hypothesis", "mypy", "pytest", "setuptools", "yaml",
    "rich", "pygments",
    # Levels cannot use AVIF images, and the decoder is large.
    "PIL._avif", "PIL.AvifImagePlugin",
)  # fmt: skip

_ARCADE_FILES: Final = (
    "arcade/resources/system/shaders/",
    "arcade/resources/system/gamecontrollerdb.txt",
    "arcade/resources/system/fonts/ttf/Liberation/Liberation_Sans_Regular.ttf",
    "arcade/resources/system/fonts/ttf/Liberation/Liberation_Sans_Bold.ttf",
)
_UNWANTED: Final = (
    "arcade/resources/",
    "arcade/lib/",  # video codecs for macOS
    "arcade/VERSION/",  # Arcade's hook makes a folder of this file
    "_chipmunk",  # and adds a second copy of this
    "libstdc++",  # the system's graphics driver needs the system's own version of these two
    "libgcc_s.",
)


def modules() -> list[str]:
    """All of the game, of pyglet and of the standard library, but for `EXCLUDED`."""
    names = []
    for top in (*PACKAGES, "pyglet", *sorted(sys.stdlib_module_names)):
        if not top.startswith("__") and top not in EXCLUDED and (spec := find_spec(top)):
            names += [top, *_submodules(top, list(spec.submodule_search_locations or ()))]
    return names


def _submodules(package: str, folders: list[str]) -> Iterator[str]:
    """Found without importing any, since some would open a window or are for another system."""
    for _, name, is_package in pkgutil.iter_modules(folders):
        full = f"{package}.{name}"
        if full not in EXCLUDED and name not in ("__main__", "test"):
            yield full
            if is_package:
                yield from _submodules(full, [str(Path(folder, name)) for folder in folders])


def data_files() -> list[tuple[str, str]]:
    """Each file and the folder that it goes in. The editor reads its help from the sources' comments."""
    files = [path for package in PACKAGES for path in sorted((ROOT / package).rglob("*")) if path.is_file()]
    found = [(path, path.parent.relative_to(ROOT)) for path in files if "__pycache__" not in path.parts]
    return [(str(path), str(folder)) for path, folder in found]


def is_wanted(destination: str) -> bool:
    """Whether to keep a file that PyInstaller would put at that place in the build."""
    name = PurePath(destination).as_posix()
    if name.endswith(".dist-info/direct_url.json"):  # the path of the builder's checkout
        return False
    return name.startswith(_ARCADE_FILES) or not name.startswith(_UNWANTED)

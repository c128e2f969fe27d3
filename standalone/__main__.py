"""`python -m standalone` builds the game for this system, in `dist/`."""

import shutil
import subprocess
import sys

from game.ui.desktop.startup import import_arcade
from standalone.contents import FOLDER, ICON, ROOT


def draw_icon() -> None:
    """The window's own. PyInstaller converts it for Windows and macOS."""
    import_arcade()
    from game.ui.draw import icon

    ICON.parent.mkdir(parents=True, exist_ok=True)
    icon(512).save(ICON)


def main() -> None:
    draw_icon()
    options = ["--noconfirm", "--log-level=WARN", "--distpath=dist", "--workpath=build"]
    command = [sys.executable, "-m", "PyInstaller", *options, "standalone/mazechase.spec"]
    if status := subprocess.run(command, cwd=ROOT).returncode:
        sys.exit(status)
    if sys.platform == "darwin":  # the app holds a copy of all that is in the folder
        shutil.rmtree(FOLDER)
        FOLDER.mkdir()
        shutil.move(FOLDER.with_name("Mazechase.app"), FOLDER)
    elif sys.platform != "win32":  # a Linux program holds no icon, so this is for a menu entry
        shutil.copy(ICON, FOLDER)
    shutil.copy(ROOT / "LICENSE", FOLDER / "LICENSE.txt")
    needs_python = shutil.ignore_patterns("__pycache__", "learning")
    shutil.copytree(ROOT / "examples", FOLDER / "examples", ignore=needs_python)
    size = sum(path.lstat().st_size for path in FOLDER.rglob("*") if not path.is_dir())
    print(f"{FOLDER}: {size / 2**20:.0f} MB")


if __name__ == "__main__":
    main()

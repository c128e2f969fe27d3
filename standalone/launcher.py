"""Where a built program starts: as the `mazechase` command, as a worker of a batch, or by a double click."""

import ctypes
import io
import multiprocessing
import os
import subprocess
import sys
from collections.abc import Callable
from contextlib import redirect_stderr


def run_without_console(command: Callable[[], object], alert: Callable[[str], object]) -> None:
    """Nobody would see standard error, so if the command fails, what it wrote there goes to `alert`."""
    errors = io.StringIO()
    try:
        with redirect_stderr(errors):
            command()
    except SystemExit as ending:
        if ending.code:
            alert(errors.getvalue().strip()[-2000:])
        raise


def _alert(text: str) -> None:
    if sys.platform == "win32":
        error_icon = 0x10
        ctypes.windll.user32.MessageBoxW(None, text, "Mazechase", error_icon)
    else:
        script = 'on run argv\ndisplay alert "Mazechase" message (item 1 of argv) as critical\nend run'
        subprocess.run(["osascript", "-e", script, "--", text], check=False)


def _open_standard_streams() -> None:
    """A Windows program with no console starts without them."""
    nowhere = os.open(os.devnull, os.O_RDWR)
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        if getattr(sys, name) is None:
            os.dup2(nowhere, number)
            setattr(sys, name, os.fdopen(number, "w" if number else "r", encoding="utf-8", closefd=False))


def main() -> None:
    started_by_finder = sys.platform == "darwin" and os.getppid() == 1
    has_console = sys.stderr is not None and not started_by_finder
    _open_standard_streams()
    multiprocessing.freeze_support()
    from game.cli import main as command

    if has_console:
        command()
    else:
        run_without_console(command, _alert)


if __name__ == "__main__":
    main()

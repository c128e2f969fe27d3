"""`python -m standalone.smoke [PROGRAM]` tries a build with no window: mods, batches, replays and levels."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final

from standalone.contents import FOLDER

_PROGRAMS: Final = {"win32": "mazechase.exe", "darwin": "Mazechase.app/Contents/MacOS/mazechase"}
_PACKAGE_MOD: Final = {
    "__init__.py": "from .imports import setup\n",
    "imports.py": """
import asyncio, csv, decimal, fractions, heapq, json, logging.handlers, sqlite3, statistics, tomllib
import concurrent.futures, inspect, unittest.mock, urllib.request, wave, xml.etree.ElementTree
import esper, numpy.random, PIL.ImageDraw
import components, game.testing, systems.movement

def setup(mod):
    assert "class Ghost" in inspect.getsource(components.Ghost)
""",
}
_CHECKS: Final = (
    ("--version", "mazechase, version"),
    ("simulate --seed 1 --record game.replay", "seed 1:"),
    ("replay game.replay --verify", "ticks match"),
    ("simulate abyss --seed 1", "seed 1:"),
    ("mod new trial --in .", "trial.py"),
    ("simulate trial:demo --mod trial.py --mod package --seed 1 --games 2 --jobs 2", "seed 2:"),
    ("tournament --bot idle --bot reckless --games 2 --seed 1 --jobs 2", "reckless"),
    ("check trial.toml --mod trial.py", "trial.toml"),
)
"""Arguments, and a part of what they must print."""


def main() -> None:
    built = FOLDER / _PROGRAMS.get(sys.platform, "mazechase")
    program = Path(sys.argv[1]).absolute() if sys.argv[1:] else built
    with TemporaryDirectory() as folder:
        Path(folder, "package").mkdir()
        for name, text in _PACKAGE_MOD.items():
            Path(folder, "package", name).write_text(text, encoding="utf-8")
        environment = os.environ | {"MAZECHASE_HOME": str(Path(folder, "home"))}
        for arguments, expected in _CHECKS:
            command = [str(program), *arguments.split()]
            ran = subprocess.run(command, cwd=folder, env=environment, capture_output=True, timeout=300)
            if ran.returncode or expected.encode() not in ran.stdout:
                sys.exit(f"FAILED {arguments}\n{(ran.stdout + ran.stderr).decode(errors='replace')}")
            print(f"ok {arguments}", flush=True)


if __name__ == "__main__":
    main()

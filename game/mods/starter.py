"""Writes the files of `mazechase mod new`."""

import re
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path
from string import Template

from game.errors import ModError


def check_name(name: str) -> None:
    if not re.fullmatch(r"[A-Za-z][\w-]{0,39}", name, re.ASCII) or name.startswith(("test_", "conftest")):
        raise ValueError("use up to 40 letters, digits, - and _, starting with a letter, and not test_")
    if find_spec(name):
        raise ValueError(f"its file would hide the Python module '{name}' from its own test")


def write_starter(name: str, folder: Path) -> list[Path]:
    """The mod, its level and its test. If any of them exists, nothing is written."""
    targets = {
        "mod": folder / f"{name}.py",
        "level": folder / f"{name}.toml",
        "test": folder / f"test_{name}.py",
    }
    for path in (*targets.values(), folder / name):
        if path.exists():
            raise ModError(f"{path} exists already; choose another name")
    folder.mkdir(parents=True, exist_ok=True)
    for kind, path in targets.items():
        template = (files("game.mods") / "templates" / f"{kind}.template").read_text(encoding="utf-8")
        path.write_text(Template(template).substitute(name=name), encoding="utf-8")
    return list(targets.values())

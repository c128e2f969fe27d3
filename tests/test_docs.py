"""Does what each page of the manual tells its reader to do, in an empty folder."""

import re
import shlex
import subprocess
import sys
import tomllib
from functools import partial
from pathlib import Path
from unittest.mock import create_autospec

import pytest
from click.testing import CliRunner

import components
from game.cli import main
from game.mods import Mod
from game.simulation import seeds
from game.ui import launch
from resources import Rules

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
COMPONENTS = [name for name in components.__all__ if name[1].islower() and name != "Command"]
HANDS_ON = (
    "modding",
    "testing",
    "bots",
    "levels",
    "ghosts",
    "replays",
    "mazes",
    "playing",
    "tournament",
    "elements",
    "frenzy",
    "voyage",
    "abyss",
    "haunt",
)


@pytest.mark.parametrize("page", HANDS_ON)
def test_the_code_and_commands_work(page, tmp_path, monkeypatch):
    """A block whose first line names a file is saved as that. Commands stop short of opening a window."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(seeds, "new_seed", lambda: 1)
    for name in ("play", "edit", "export_gif"):
        monkeypatch.setattr(launch, name, create_autospec(getattr(launch, name)))
    blocks = re.findall(
        r"(?ms)^```(python|toml|sh)\n(.*?)^```", (ROOT / "docs" / f"{page}.md").read_text(encoding="utf-8")
    )
    assert blocks
    for language, code in blocks:
        if named := re.match(r"# (\w+\.\w+)\n", code):
            Path(named[1]).write_text(code, encoding="utf-8")
        elif language == "python":
            subprocess.run([sys.executable, "-c", code], check=True)
        elif language == "toml":  # a part of a file
            assert tomllib.loads(code)
        else:
            for program, *arguments in map(partial(shlex.split, comments=True), code.splitlines()):
                if program == "mazechase":
                    if arguments[:1] == ["simulate"]:
                        arguments += ["--max-ticks", "1800"]
                    result = CliRunner().invoke(main, arguments, catch_exceptions=False)
                    assert result.exit_code == 0, result.output
                else:
                    subprocess.run([sys.executable, "-m", program, *arguments], check=True)


@pytest.mark.parametrize("file", ["snares.py", "siege.py", "keep.toml"])
def test_the_tutorial_shows_the_example(file):
    assert (ROOT / "examples" / file).read_text(encoding="utf-8") in (ROOT / "docs" / "modding.md").read_text(
        encoding="utf-8"
    )


@pytest.mark.parametrize(
    ("page", "names"),
    [
        ("levels", Rules.__slots__),
        ("reference", [name for name in dir(Mod) if not name.startswith("_")]),
        ("reference", COMPONENTS),
        ("reference", components.SHAPES + components.COLOURS),
    ],
    ids=["rules", "calls", "components", "looks"],
)
def test_nothing_is_left_out(page, names):
    pages = PAGES if names is COMPONENTS else [ROOT / "docs" / f"{page}.md"]
    text = "".join(each.read_text(encoding="utf-8") for each in pages)
    assert [name for name in names if not re.search(rf"`{name}[`(]", text)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8").lower())
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]

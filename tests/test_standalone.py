import sys
from pathlib import Path

import pytest

from game.cli import main
from standalone import contents
from standalone.launcher import run_without_console


def test_a_build_has_what_is_imported_by_name_or_only_by_mods():
    by_name = {"game.base", "game.ui.screens.replay", "game.ui.desktop.windows", "pyglet.app.cocoa"}
    for_mods = {"game.testing", "systems.movement", "statistics", "xml.etree.ElementTree"}
    modules = set(contents.modules())
    assert by_name | for_mods <= modules
    assert not modules & {"tkinter", "game.gym.environment", "game.__main__", "unittest.test"}


def test_a_build_has_the_games_data_and_sources():
    placed = {Path(folder, Path(file).name).as_posix() for file, folder in contents.data_files()}
    assert {"resources/themes/reef.toml", "game/mods/templates/mod.template", "components/looks.py"} <= placed
    assert not [name for name in placed if name.endswith(".pyc")]


@pytest.mark.parametrize(
    ("name", "wanted"),
    [
        ("arcade/resources/system/shaders/shapes/line/unbuffered_vs.glsl", True),
        ("arcade/resources/system/fonts/ttf/Liberation/Liberation_Sans_Bold.ttf", True),
        ("arcade/resources/system/fonts/ttf/Liberation/Liberation_Sans_BoldItalic.ttf", False),
        ("arcade/lib/libavcodec.58.dylib", False),
        ("pymunk/_chipmunk.abi3.so", True),
        ("libstdc++.so.6", False),
        ("mazechase-0.1.0.dist-info/direct_url.json", False),
    ],
)
def test_only_what_is_used_is_kept(name, wanted):
    assert contents.is_wanted(str(Path(name))) == wanted


@pytest.mark.parametrize(
    ("arguments", "status"), [(["check", "nowhere.toml", "--wrong"], 2), (["--help"], 0)]
)
def test_without_a_console_a_failure_is_shown_in_an_alert(arguments, status):
    alerts, stderr = [], sys.stderr
    with pytest.raises(SystemExit) as ending:
        run_without_console(lambda: main(arguments), alerts.append)
    assert (ending.value.code, sys.stderr) == (status, stderr)
    assert ["--wrong" in text for text in alerts] == [True] * bool(status)

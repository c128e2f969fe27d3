import pytest

from game.mods import load_mods
from tests.game.editor.workshop import TRAPS


@pytest.fixture
def registry():
    return load_mods()


@pytest.fixture
def modded(tmp_path):
    (mod := tmp_path / "traps.py").write_text(TRAPS)
    return load_mods([mod])

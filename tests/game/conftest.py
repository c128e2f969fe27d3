from textwrap import dedent

import pytest

PRELUDE = (
    "import esper; from dataclasses import dataclass; from components import *; from resources import *; "
    "from systems import Phase; from game.bots import Bot"
)


@pytest.fixture
def write_mod(tmp_path):
    """Saves source as a mod. The imports take the place of its empty first line."""

    def write_mod(source, name="mine"):
        path = tmp_path / f"{name}.py"
        path.write_text(PRELUDE + dedent(source))
        return path

    return write_mod

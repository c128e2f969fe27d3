from pathlib import Path

import pytest

from game.levels import load_levels, parse_grid
from game.mods import load_mods
from game.picture.preview import preview
from game.simulation import Simulation

SAMPLE = Path(__file__).parents[2] / "samples" / "level-1.toml"


@pytest.mark.parametrize("name", ["remix", "open-plan", SAMPLE, None])
def test_a_preview_shows_the_start_of_the_game(name):
    registry = load_mods()
    level = load_levels(name, registry)[0] if name else parse_grid("#GG-P.G#")
    shown, played = preview(level, 4, registry), Simulation(level, seed=4).observe()
    assert shown.board.terrain == played.board.terrain
    assert [(each.tile, each.look) for each in shown.figures] == [
        (each.tile, each.look) for each in played.figures
    ]

from dataclasses import dataclass, replace

import pytest

from game.levels import load_levels, parse_grid, parse_toml
from game.mods import load_mods
from game.storage.tables import table_for
from resources import Options

OWN = """
map = "#P.xG#"
[legend]
x = { prefab = "dot", Collectible = { points = 5 } }
[rules]
lives = 2
extra_life = 500
ghost_speed = [50, 60.5]
flee_seconds = 3
"""


@dataclass
class Siege:
    seconds: int = 60


def test_tables_have_the_identity_that_stored_scores_hold():
    registry, own = load_mods(), parse_toml(OWN)
    games = {
        "ec3063636d52feeb": (load_levels("remix", registry), Options()),
        "d228ce9d295e69b8": (load_levels("classic", registry), Options(finder="greedy", rounds=2)),
        "20aabdf2bccc3d11": ([own], Options()),
        "5cfbad90fb743833": ([own, parse_grid("#P.#")], Options()),
    }
    assert [table_for(*game, registry).level for game in games.values()] == list(games)


@pytest.mark.parametrize(
    ("of_level", "of_player", "apart"),
    [
        ({"siege": {}}, {"siege": {}}, False),
        ({}, {"siege": {"seconds": 60}}, False),
        ({}, {"unloaded": {"seconds": 5}}, False),
        ({}, {"other_mode": {"seconds": 5}}, False),
        ({}, {"siege": {"seconds": 5}}, True),
        ({}, {"siege": {"Seconds": 5}}, True),
        ({"siege": {"seconds": 5}}, {}, True),
    ],
)
def test_settings_make_a_table_of_their_own_only_when_they_change_the_game(
    tmp_path, of_level, of_player, apart
):
    registry, level = load_mods(), parse_grid("#P.#")
    registry.mods["siege"] = tmp_path
    registry.settings |= {"siege": Siege, "other_mode": Siege}
    table = table_for([replace(level, settings=of_level)], Options(settings=of_player), registry)
    assert (table != table_for([level], Options(), registry)) == apart

from pathlib import Path

import pytest

from game.errors import LevelError
from game.levels import parse_grid, parse_toml
from game.levels.check import check
from game.mods import load_mods
from game.simulation import Simulation


def problems(grid, *mods):
    level = parse_grid(grid, "it")
    return [problem.describe(level) for problem in check(level, load_mods(mods))]


@pytest.mark.parametrize(
    "grid",
    ["P.G", "...\n.P.\n..G", "#P.-G#", "._#P_\n#####", "######\n#P???#\n######"],
    ids=lambda grid: repr(grid),
)
def test_no_walls_a_house_a_tunnel_and_a_random_region_are_no_faults(grid):
    assert problems(grid) == []


@pytest.mark.parametrize(
    ("grid", "expected"),
    [
        ("#..G#", ["it: line 1, column 1: error: there is no player; add a P"]),
        (
            "#PCF#",
            ["it: line 1, column 1: error: there is nothing to eat; add a dot (.) or a power pellet (o)"],
        ),
        ("\n\n#P.-o#", ["it: line 3, column 5: error: the player cannot reach this dot"]),
        ("#P.#G#", ["it: line 1, column 5: remark: this ghost is cut off from the player"]),
        (
            "#G#P.#..#.#",
            [
                "it: line 1, column 7: error: the player cannot reach this dot and 1 more near it",
                "it: line 1, column 10: error: the player cannot reach this dot",
                "it: line 1, column 2: remark: this ghost is cut off from the player",
            ],
        ),
    ],
)
def test_each_fault_is_named_with_its_line_and_column(grid, expected):
    assert problems(grid) == expected


def test_a_place_in_a_toml_file_counts_the_lines_above_the_map():
    level = parse_toml("# Mine\nname = 'A'\nmap = '''\n#####\n#P#.#\n#####\n'''", "it")
    assert check(level, load_mods())[0].describe(level).startswith("it: line 5, column 4: error")


def test_a_dot_out_of_reach_is_only_a_remark_where_a_mod_might_open_the_way():
    teleporters = Path(__file__).parents[3] / "tests" / "samples" / "mods" / "teleporters.py"
    [remark] = problems("#P@#@.#", teleporters)
    assert remark.endswith("remark: the player cannot reach this dot, unless a mod opens the way")
    assert "error" in problems("#P_#_.#", teleporters)[0]


@pytest.mark.parametrize("grid", ["P??????\n" + "???????\n" * 5, "#P????.#", "?????\n?P#.?\n#####", "P?\n?."])
def test_the_outer_wall_of_a_random_region_cuts_nothing_off(grid):
    assert problems(grid) == []


def game_of(folder, text, *mods):
    (folder / "it.toml").write_text(text)
    return Simulation(folder / "it.toml", registry=load_mods(mods))


def test_a_level_that_cannot_be_won_does_not_start(tmp_path):
    with pytest.raises(LevelError, match="line 1, column 12: this dot and 1 more are out of the player's"):
        game_of(tmp_path, "map = '#P.#.o#'")


def test_it_starts_if_a_mod_a_second_player_or_the_players_own_powers_might_reach_the_dots(tmp_path):
    teleporters = Path(__file__).parents[3] / "tests" / "samples" / "mods" / "teleporters.py"
    climber = "map = '#P.#.#'\n[legend]\nP = { prefab = 'player', Mover = { walls = true } }"
    assert game_of(tmp_path, "map = '#P@#@.#'", teleporters).res.dots_left == 1
    assert game_of(tmp_path, "map = '#P.#P.#'").res.dots_left == 2
    assert game_of(tmp_path, climber).res.dots_left == 2


@pytest.mark.parametrize(
    ("grid", "errors"),
    [
        ("#P.=..#", 1),
        ("#P.=.k#", 1),
        ("#kP=..#", 0),
        ("#P@#@.#", 0),
        ("#P@#..#", 1),
        ("#.>P#", 1),
        ("#P>.#", 0),
    ],
)
def test_reach_is_judged_through_gates_portals_and_currents(grid, errors):
    legend = '"=" = "gate"\nk = "key"\n"@" = "portal"\n">" = "current-right"'
    problems = check(parse_toml(f"map = '{grid}'\n[legend]\n{legend}"), load_mods())
    assert [problem.is_error for problem in problems] == [True] * errors


@pytest.mark.parametrize(("grid", "beneath"), [("#xP=..#", "key"), ("#Px#@.#", "portal")])
def test_a_key_or_a_portal_counts_when_something_lies_on_it(tmp_path, grid, beneath):
    legend = f'"=" = "gate"\n"@" = "portal"\nx = {{ prefab = "cherry", on = "{beneath}" }}'
    game = game_of(tmp_path, f"map = '{grid}'\n[legend]\n{legend}")
    assert check(game.levels[0], game.registry) == []


def test_an_item_that_is_marked_needed_counts_as_a_dot(tmp_path, write_mod):
    mod = write_mod("""
        def setup(mod): mod.prefab("gem", Collectible("gem"), Needed(), glyph="$")""")
    assert game_of(tmp_path, "map = '#P$#'", mod).res.dots_left == 1
    assert "cannot reach this dot" in problems("#P.#$#", mod)[0]

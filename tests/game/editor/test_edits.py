from dataclasses import replace

import pytest

from game.editor import edits, starts
from game.errors import GameError
from game.levels import Entry
from game.levels.check import check
from resources import Rules
from tests.game.editor.workshop import grid

ROOMS = grid("""
    #########
    _Po#_#___
    #_-_#####
    #########
""")


def test_dots_go_only_where_the_player_can_walk(registry):
    assert edits.dotted(ROOMS, registry).rows[1:3] == (".Po# #...", "#.- #####")
    assert edits.dotted(replace(ROOMS, rules=Rules(wrap=False)), registry).rows[1] == ".Po# #   "


def test_dots_go_beyond_a_random_region(registry):
    assert edits.dotted(grid("#P?_#"), registry).rows == ("#P?.#",)


def test_dots_need_a_player(registry):
    with pytest.raises(GameError, match="Place the player first"):
        edits.dotted(grid("#__#"), registry)


def test_the_outer_wall_moves_with_the_edge(registry):
    level = grid("#####\n_P.o_\n#####")
    assert edits.resized(level, 7, 4, "top", registry).rows == ("#######", "  P.o  ", "#     #", "#######")
    assert edits.resized(level, 4, 3, "right", registry).rows == ("####", " .o ", "####")


def test_a_house_that_shares_the_outer_wall_stays_closed(registry):
    level = grid("XXXXXX\nXP.-GX\nX..XXX\nXXXXXX")
    level = replace(level, legend={"X": Entry("wall")})
    assert edits.resized(level, 8, 5, "bottom left", registry).rows == (
        "XXXXXXXX", "X  XXX X", "XP.-GX X", "X..XXX X", "XXXXXXXX",
    )  # fmt: skip


def test_a_level_with_no_outer_wall_is_padded_and_cropped(registry):
    assert edits.resized(grid("P.\noG"), 3, 1, "bottom right", registry).rows == (" oG",)


@pytest.mark.parametrize("size", [(0, 5), (5, 513)])
def test_a_size_past_the_limits_is_refused(size, registry):
    with pytest.raises(GameError, match="1 to 512"):
        edits.resized(ROOMS, *size, "centre", registry)


@pytest.mark.parametrize("size", [(3, 3), (4, 4), (27, 21), (512, 3)])
def test_a_blank_level_is_a_wall_round_one_player(size):
    level = starts.blank(*size)
    assert (level.size, "".join(level.rows).count("P")) == (size, 1)
    assert "".join(level.rows).count("#") == 2 * sum(size) - 4


def test_a_generated_maze_is_fixed_and_can_be_won(registry):
    level = starts.generated(27, 21, 5, registry)
    assert ("?" in "".join(level.rows), check(level, registry)) == (False, [])
    assert level != starts.generated(27, 21, 6, registry)
    with pytest.raises(GameError, match="from 19 to 512"):
        starts.generated(10, 21, 5, registry)

from itertools import pairwise

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.editor import Mirror, Tool, shapes, starts
from game.errors import GameError
from game.levels import Entry, Level
from tests.game.editor.workshop import AMBUSHER, draw, grid, toolbox_for

EMPTY = Level((" " * 5,) * 4)
tiles = st.tuples(st.integers(-30, 30), st.integers(-30, 30))


@given(tiles, tiles)
def test_a_line_is_a_shortest_walk_with_no_gap(start, end):
    line = list(shapes.line(start, end))
    assert (line[0], line[-1]) == (start, end)
    assert len(line) == abs(end[0] - start[0]) + abs(end[1] - start[1]) + 1
    assert all(abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1 for a, b in pairwise(line))


@given(st.lists(st.text(".^", min_size=7, max_size=7), min_size=6, max_size=6))
def test_a_flood_covers_the_connected_area_once(rows):
    graph = nx.grid_2d_graph(7, 6)
    graph.remove_nodes_from([(x, y) for x, y in list(graph) if rows[y][x] != rows[2][3]])
    flooded = [(x, y) for y, columns in shapes.flood(rows, [(3, 2)]) for x in columns]
    assert sorted(flooded) == sorted(nx.node_connected_component(graph, (3, 2)))


@given(st.lists(st.tuples(st.integers(-2, 3), st.integers(-1, 1))))
def test_runs_hold_just_the_tiles_that_they_were_made_from(some):
    assert [(x, y) for y, columns in shapes.runs(some) for x in columns] == some


def test_a_mirrored_rectangle_is_reflected_whole():
    toolbox = toolbox_for(EMPTY)
    toolbox.mirror = Mirror.FOUR_WAYS
    assert draw(toolbox, (1, 0), (0, 1), tool=Tool.RECTANGLE) == ("## ##",) * 4


def test_the_pen_joins_the_points_of_a_fast_stroke_and_may_leave_the_map():
    assert draw(toolbox_for(EMPTY), (0, 0), (9, 0), (9, 3), (2, 3)) == ("#####", "     ", "     ", "  ###")


def test_a_line_leaves_no_trace_of_where_its_end_has_been():
    assert draw(toolbox_for(EMPTY), (0, 1), (4, 3), (3, 1), tool=Tool.LINE) == (
        "     ",
        "#### ",
        *EMPTY.rows[2:],
    )


def test_shift_keeps_a_stroke_straight():
    assert draw(toolbox_for(EMPTY), (1, 0), (2, 3), shift=True) == (" #   ",) * 4


@pytest.mark.parametrize(
    ("brush", "shift", "middle"),
    [("wall", False, "#  # "), ("wall", True, "#### "), ("random", False, "???? ")],
)
def test_a_rectangle_of_wall_is_hollow_and_others_are_solid(brush, shift, middle):
    rows = draw(toolbox_for(EMPTY), (3, 2), (-5, -5), brush=brush, tool=Tool.RECTANGLE, shift=shift)
    assert rows == (middle[0] * 4 + " ", middle, middle[0] * 4 + " ", "     ")


def test_the_eraser_and_the_right_button_leave_floor_and_keep_the_brush():
    toolbox = toolbox_for("#.oCG#")
    assert draw(toolbox, (0, 0), (1, 0), erase=True) == ("  oCG#",)
    assert draw(toolbox, (3, 0), (4, 0), tool=Tool.ERASER) == ("  o  #",)
    assert draw(toolbox, (0, 0), brush="dot") == (". o  #",)


def test_fill_stops_at_other_things_and_follows_the_mirror():
    toolbox = toolbox_for("__#_#_#__")
    toolbox.mirror = Mirror.SIDES
    assert draw(toolbox, (0, 0), brush="dot", tool=Tool.FILL) == ("..# # #..",)


@pytest.mark.parametrize(
    ("mirror", "top", "bottom"),
    [
        (Mirror.SIDES, "## ##", "     "),
        (Mirror.TOP_AND_BOTTOM, "##   ", "##   "),
        (Mirror.FOUR_WAYS, "## ##", "## ##"),
    ],
)
def test_mirrors_repeat_a_stroke(mirror, top, bottom):
    toolbox = toolbox_for(EMPTY)
    toolbox.mirror = mirror
    assert draw(toolbox, (0, 0), (1, 0)) == (top, "     ", "     ", bottom)


def test_placing_the_player_moves_the_nearest_and_shift_adds_one():
    toolbox = toolbox_for("P......")
    toolbox.mirror = Mirror.SIDES
    assert draw(toolbox, (3, 0), (1, 0), brush="player") == (" P.....",)
    assert draw(toolbox, (6, 0), shift=True) == (" P....P",)
    assert draw(toolbox, (5, 0)) == (" P...P ",)


def test_dragging_a_ghost_places_one():
    assert draw(toolbox_for("G...."), (1, 0), (2, 0), (3, 0), brush="ghost") == ("G..G.",)


def test_picking_takes_the_brush_with_its_fields_and_returns_to_the_last_tool():
    toolbox = toolbox_for(Level(("#A%",), legend={"A": AMBUSHER}))
    toolbox.use(Tool.LINE)
    draw(toolbox, (1, 0), tool=Tool.PICK)
    toolbox.pick((2, 0))  # nothing defines it
    assert (toolbox.brush, toolbox.tool, toolbox.document.can_undo) == (AMBUSHER, Tool.LINE, False)


def test_a_cancelled_stroke_leaves_nothing():
    toolbox = toolbox_for(EMPTY)
    toolbox.choose(AMBUSHER)
    toolbox.press((1, 1))
    toolbox.cancel()
    assert (toolbox.document.level, toolbox.document.undo()) == (EMPTY, False)


def test_a_stroke_past_the_limit_of_actors_is_refused():
    toolbox = toolbox_for(level := starts.blank(60, 60))
    with pytest.raises(GameError, match="at most 2,000"):
        draw(toolbox, (1, 1), brush=Entry("ghost"), tool=Tool.FILL)
    assert (toolbox.document.level, toolbox.stroke) == (level, None)


def test_a_press_beside_the_map_draws_nothing():
    assert draw(toolbox_for(grid("...")), (-1, 0), (2, 0)) == ("...",)

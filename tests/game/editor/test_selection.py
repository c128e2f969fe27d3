from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.editor import Tool
from game.editor.clipboard import read_clipboard, text_of
from game.editor.pieces import TileArea, Transform, piece_of, transformed
from game.editor.selection import Selection
from game.errors import GameError
from game.levels import Entry, Level
from game.levels.importing.grid import CellGrid
from game.levels.legend import entry_for
from game.mods import load_mods
from tests.game.editor.workshop import AMBUSHER, draw, grid, toolbox_for

ROOM = """
    ######
    #Po..#
    #.G..#
    #....#
    ######
"""
ARROWS = """
from dataclasses import dataclass

from components import RIGHT, Direction, Look


@dataclass
class Arrow:
    way: Direction = RIGHT


def setup(mod):
    mod.prefab("arrow", Arrow(), Look("ring", "cyan"))
"""


@pytest.fixture
def selected():
    """With the player and the pellet selected."""
    toolbox = toolbox_for(ROOM)
    draw(toolbox, (2, 1), (1, 1), tool=Tool.SELECT)
    return toolbox


def inside(toolbox):
    return [row[1:-1] for row in toolbox.document.level.rows[1:-1]]


def test_selecting_changes_nothing_and_a_drag_moves_in_one_step_of_undo(selected):
    assert (selected.selection.area, selected.document.can_undo) == (TileArea(1, 1, 2, 1), False)
    draw(selected, (1, 1), (2, 2), (3, 3))
    assert inside(selected) == ["  ..", ".G..", "..Po"]
    selected.document.undo()
    assert (selected.document.level, selected.selection) == (grid(ROOM), None)


def test_what_a_selection_passes_over_comes_back_even_from_off_the_map(selected):
    for step in (0, 1), (-9, 0), (2, 1):
        selected.nudge(*step)
    assert selected.document.level.rows[1:4] == ("#  ..#", "#.G..#", "#Po..#")


def test_a_cancelled_drag_puts_it_back_and_a_click_outside_drops_it(selected):
    selected.press((1, 1))
    selected.move((3, 3))
    selected.cancel()
    assert (selected.document.level, selected.selection.area) == (grid(ROOM), TileArea(1, 1, 2, 1))
    draw(selected, (4, 3))
    assert selected.selection is None


@pytest.mark.parametrize(
    ("how", "rows"),
    [
        (Transform.FLIP_SIDEWAYS, [".oP.", ".G..", "...."]),
        (Transform.FLIP_UPSIDE_DOWN, [".G..", "Po..", "...."]),
        (Transform.ROTATE, [".P .", "Go .", "...."]),
    ],
)
def test_a_selection_is_flipped_and_rotated_in_one_step(how, rows):
    toolbox = toolbox_for(ROOM)
    draw(toolbox, (1, 1), (3, 2), tool=Tool.SELECT)
    toolbox.transform(how)
    assert inside(toolbox) == rows
    toolbox.document.undo()
    assert toolbox.document.level == grid(ROOM)


def test_with_no_selection_the_whole_level_turns():
    toolbox = toolbox_for("P.o\n##G")
    toolbox.transform(Transform.ROTATE)
    assert toolbox.document.level.rows == ("#P", "#.", "Go")


def test_what_points_some_way_turns_too(tmp_path):
    (mod := tmp_path / "arrows.py").write_text(ARROWS)
    registry, level, ways = load_mods([mod]), Level(("A",), legend={"A": Entry("arrows:arrow")}), []
    for how in Transform.ROTATE, Transform.FLIP_UPSIDE_DOWN, Transform.FLIP_SIDEWAYS, Transform.ROTATE:
        level = transformed(level, how, registry)
        ways.append(level.legend[level.rows[0]].fields.get("Arrow"))
    assert ways == [{"way": "down"}, {"way": "up"}, {"way": "up"}, None]


def test_a_current_becomes_the_one_that_flows_the_new_way(registry):
    level = transformed(Level(("A",), legend={"A": Entry("current-up")}), Transform.ROTATE, registry)
    assert entry_for(level.rows[0], level, registry) == Entry("current-right")


@settings(max_examples=30)
@given(st.lists(st.text("# .oPGA^", min_size=3, max_size=3), min_size=1, max_size=4))
def test_a_piece_means_the_same_in_a_level_with_another_legend(rows):
    registry = load_mods()
    source = Level(tuple(rows), legend={"A": AMBUSHER, "^": Entry("gone:trap"), "o": Entry("cherry")})
    piece = read_clipboard(text_of(piece_of(source, TileArea(0, 0, *source.size), registry)), registry)
    target = replace(grid("....\n" * 4), legend={"A": Entry("wall"), "#": Entry("dot")})
    pasted = Selection.pasted(target, piece, (0, 0), registry).level
    for before, after in zip(source.rows, pasted.rows, strict=False):
        assert [entry_for(each, source, registry) for each in before] == [
            entry_for(each, pasted, registry) for each in after[:3]
        ]


def test_a_level_grows_to_hold_what_is_pasted(registry):
    pasted = Selection.pasted(grid("P.\n.."), grid("ooo"), (1, 1), registry)
    assert pasted.level.rows == ("P. ", "ooo")


def test_the_clipboard_takes_a_maze_from_source_code(registry):
    ours = 'maze = [\r\n    "#####",\r\n    "#P.o#",\r\n    "#####",\r\n]'
    assert read_clipboard(ours, registry).rows == ("#####", "#P.o#", "#####")
    assert isinstance(read_clipboard('map = """\nXXXX\nXP.X\nXXXX\n"""', registry), CellGrid)
    for text, why in ("", "holds no text"), ("See you at noon, then", "ordinary text"):
        with pytest.raises(GameError, match=why):
            read_clipboard(text, registry)

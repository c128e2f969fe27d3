import tracemalloc
from contextlib import suppress
from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from game.editor import Mirror, Tool, brushes, edits, files, forms, starts
from game.errors import GameError
from game.levels import Entry, parse_toml
from game.mods import load_mods
from tests.game.editor.workshop import AMBUSHER, NEEDS_TRAPS, draw, grid, toolbox_for

REGISTRY = load_mods()
STARTS = [starts.blank(9, 7), grid("P"), grid("p.g\nO_?"), parse_toml(NEEDS_TRAPS)]
BRUSHES = [*brushes.palette(STARTS[-1], REGISTRY), AMBUSHER, Entry("player", on="dot")]


def stroke(toolbox, tool, brush, mirror, tiles, erase, shift):
    toolbox.mirror = mirror
    draw(toolbox, *tiles, brush=brush, tool=tool, erase=erase, shift=shift)


def resize(toolbox, *how):
    toolbox.document.apply(edits.resized(toolbox.document.level, *how, REGISTRY))


def add_dots(toolbox):
    with suppress(GameError):
        toolbox.document.apply(edits.dotted(toolbox.document.level, REGISTRY))


def answer(toolbox, answers):
    toolbox.document.apply(forms.level_with(toolbox.document.level, answers, REGISTRY))


tile, side = st.tuples(st.integers(-1, 9), st.integers(-1, 7)), st.integers(1, 12)
words = st.text(st.characters(exclude_categories=["Cs", "Cc"]), max_size=8)
strokes = st.tuples(
    st.just(stroke),
    *map(st.sampled_from, (Tool, BRUSHES, Mirror)),
    st.lists(tile, min_size=1, max_size=4),
    st.sampled_from([False, False, True]),
    st.booleans(),
)
answers = {
    "about": words,
    "lives": st.sampled_from(["", "7"]),
    "rounds": st.sampled_from(["", "2"]),
    "ghost_speed": st.sampled_from(["", "62.5", "80, 90"]),
    "flee_seconds": st.just("inf"),
    "wrap": st.sampled_from(["true", "false"]),
}
others = st.one_of(
    st.tuples(st.just(resize), side, side, st.sampled_from(list(edits.ANCHORS))),
    st.tuples(st.just(add_dots)),
    st.tuples(st.just(answer), st.fixed_dictionaries({}, optional=answers)),
)
any_edits = st.lists(strokes | others, min_size=3, max_size=12)


@given(st.sampled_from(STARTS), any_edits)
def test_any_edits_undone_restore_the_start_and_redone_come_back(start, work):
    toolbox = toolbox_for(start, REGISTRY)
    document, states = toolbox.document, [start]
    for edit, *details in work:
        edit(toolbox, *details)
        if document.level != states[-1]:
            states.append(document.level)
    for state in states[-2::-1]:
        assert (document.undo(), document.level) == (True, state)
    assert (document.undo(), document.unsaved) == (False, False)
    for state in states[1:]:
        assert (document.redo(), document.level) == (True, state)
    assert not document.redo()


@given(start=st.sampled_from(STARTS), work=any_edits, name=words)
def test_save_then_open_is_the_identity(tmp_path_factory, start, work, name):
    toolbox, path = (
        toolbox_for(replace(start, name=name), REGISTRY),
        tmp_path_factory.mktemp("a") / "a.toml",
    )
    for edit, *details in work:
        edit(toolbox, *details)
    files.save_document(toolbox.document, path, REGISTRY)
    assert files.open_document(path, REGISTRY).level == toolbox.document.level


def test_a_new_stroke_ends_redo_and_one_that_changes_nothing_does_not():
    toolbox = toolbox_for("#..")
    draw(toolbox, (1, 0))
    toolbox.document.undo()
    draw(toolbox, (0, 0))
    assert toolbox.document.can_redo
    draw(toolbox, (2, 0))
    assert not toolbox.document.can_redo


def test_undo_has_no_limit_and_its_memory_does_not_grow_with_the_maze():
    def memory(side):
        toolbox = toolbox_for(start := starts.blank(side, side), REGISTRY)
        tracemalloc.start()
        for number in range(150):
            draw(toolbox, (5, 5), (5, 9), erase=number % 2)
        used = tracemalloc.get_traced_memory()[0]
        tracemalloc.stop()
        assert (sum(iter(toolbox.document.undo, False)), toolbox.document.level) == (150, start)
        return used

    assert memory(256) < 1.5 * memory(16)

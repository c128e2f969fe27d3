from game.editor import brushes, edits, starts
from game.editor.review import review
from game.editor.sketch import Sketch, previewed
from game.levels import Entry, Level, parse_toml
from game.simulation import Simulation
from resources import Rules
from tests.game.editor.workshop import AMBUSHER, NEEDS_TRAPS, grid

HOUSE = grid("""
    #########
    #G#G#_#.#
    #-#-#####
    #G..P...#
    #########
""")


def test_a_filling_that_is_kept_has_the_legends_own_dots(registry):
    rich = Entry("dot", fields={"Collectible": {"points": 25}})
    level = Level(("#######", "#P????#", *["#?????#"] * 4, "#######"), legend={".": rich})
    kept = review(level, registry, 0).filled
    assert (kept.legend, "." in "".join(kept.rows)) == ({".": rich}, True)


def faults(found):
    return [(problem.tiles, problem.is_error) for problem in found.problems]


def test_dots_out_of_reach_are_marked_and_do_not_stop_a_trial(registry):
    found = review(HOUSE, registry, 0)
    assert (faults(found), found.obstacle) == ([(((7, 1),), True)], "")


def test_a_dot_under_a_ghost_is_not_offered_for_removal(registry):
    level = Level(("P.#.A",), legend={"A": Entry("ghost", on="dot")}, rules=Rules(wrap=False))
    assert review(level, registry, 0).stranded == ((3, 0),)


def test_dots_that_a_mod_may_open_the_way_to_are_not_offered_for_removal(modded):
    found = review(grid("#P^.#.#"), modded, 0)
    assert (found.is_modded, found.errors, found.stranded, len(found.problems)) == (True, 0, (), 1)


def test_keeping_a_roll_leaves_what_is_not_understood(registry):
    filled = review(grid("#P$???#"), registry, 0).filled.rows[0]
    assert (filled[:3], "?" in filled) == ("#P$", False)


def test_a_level_that_cannot_be_tried_says_why(registry):
    blank, deserted = review(starts.blank(), registry, 0), review(grid("..."), registry, 0)
    assert (blank.obstacle, blank.needs_only_dots) == ("There is nothing to eat", True)
    assert ("no player" in deserted.obstacle, deserted.needs_only_dots) == (True, False)


def test_a_missing_mod_is_named_and_the_rest_is_still_checked(registry):
    level = edits.painted(parse_toml(NEEDS_TRAPS), [(3, 0)], brushes.DOT, registry)
    level = edits.painted(level, [(0, 0)], brushes.DOT, registry)
    found = review(level, registry, 0)
    assert [problem.tiles for problem in found.problems] == [((5, 1),), (), ((3, 1),), (), ((0, 0),)]
    assert all("needs the mod 'traps'" in problem.message for problem in found.problems[1:4])


def test_a_file_with_too_many_actors_can_be_looked_at_and_mended(registry):
    assert "the limit is 2,000" in review(Level(("G" * 50,) * 41), registry, 0).obstacle


def test_the_preview_is_the_maze_and_the_cast_that_play_has(registry):
    for level in starts.copy_of("remix", registry), HOUSE:
        found = review(level, registry, 7)
        sketched = Sketch(registry).picture(previewed(level, found), found.housed)
        simulation = Simulation(level, seed=7, registry=registry)
        played = simulation.observe()
        simulation.close()
        assert sketched.board.terrain == played.board.terrain
        assert [(each.tile, each.look) for each in sketched.figures] == [
            (each.tile, each.look) for each in played.figures
        ]


def test_a_stroke_shows_in_a_preview_before_the_next_check(registry):
    level = starts.random_each_round(19, 19)
    found = review(level, registry, 1)
    row = previewed(edits.painted(level, [(1, 1)], AMBUSHER, registry), found).rows[1]
    assert row == found.filled.rows[1][:1] + "A" + found.filled.rows[1][2:]


def test_only_changed_rows_are_sketched_again(registry):
    sketch = Sketch(registry)
    before = sketch.picture(HOUSE).board.items
    after = sketch.picture(edits.painted(HOUSE, [(2, 3)], AMBUSHER, registry)).board.items
    assert (after[1] is before[1], len(before[3]) - len(after[3])) == (True, 1)


def test_a_glyph_is_sketched_anew_when_its_meaning_changes(registry):
    sketch = Sketch(registry)
    assert sketch.picture(Level(("A",), legend={"A": brushes.WALL})).board.terrain == ("#",)
    assert sketch.picture(Level(("A",))).board.items[0][0].look == brushes.PLACEHOLDER
    assert sketch.unknown_glyphs == [[(0, "A")]]

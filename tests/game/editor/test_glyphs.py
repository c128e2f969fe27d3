from game.editor import brushes
from game.levels import Entry, Level, parse_toml
from game.levels.legend import resolve
from game.mods import load_mods
from tests.game.editor.workshop import AMBUSHER, NEEDS_TRAPS, draw, toolbox_for


def test_a_custom_brush_gets_one_glyph_which_goes_with_its_last_tile():
    toolbox = toolbox_for("....")
    draw(toolbox, (0, 0), brush=AMBUSHER)
    assert (draw(toolbox, (2, 0)), toolbox.document.level.legend) == (("A.A.",), {"A": AMBUSHER})
    draw(toolbox, (0, 0), (3, 0), erase=True)
    assert toolbox.document.level.legend == {}


def test_a_new_glyph_changes_the_meaning_of_no_tile():
    assert draw(toolbox_for("aM."), (2, 0), brush=AMBUSHER) == ("aMB",)


def test_a_default_glyph_that_the_legend_has_taken_is_not_used():
    level = Level(("#. ",), legend={"#": Entry("cherry")})
    toolbox = toolbox_for(level)
    assert (draw(toolbox, (2, 0)), toolbox.document.level.legend["W"]) == (("#.W",), Entry("wall"))


def test_a_mods_prefab_goes_into_the_legend_by_its_full_name(modded):
    toolbox = toolbox_for("..", modded)
    assert draw(toolbox, (0, 0), brush="trap") == ("^.",)
    assert toolbox.document.level.legend == {"^": Entry("traps:trap")}


def test_an_entry_that_the_file_has_is_reused_and_never_removed(modded):
    toolbox = toolbox_for(level := parse_toml(NEEDS_TRAPS), modded)
    assert draw(toolbox, (3, 1), brush="traps:trap")[1] == "#P.&.$#"
    assert toolbox.document.level.legend == level.legend


def test_glyphs_do_not_run_out(registry):
    toolbox = toolbox_for("_" * 90, registry)
    for x in range(90):
        draw(toolbox, (x, 0), brush=Entry("dot", fields={"Collectible": {"points": x}}))
    assert len(resolve(toolbox.document.level, registry).definitions) == 90


def test_the_palette_has_terrain_every_prefab_and_the_levels_own_entries(modded):
    level = parse_toml(NEEDS_TRAPS)
    palette = brushes.palette(level, modded)
    placeable = modded.prefabs.keys() - {"warning", "weak-spot", "beacon", "segment"}
    assert {brush.prefab for brush in palette} == {"wall", "door", "random", "floor", *placeable}
    assert (palette[-1], palette.count(Entry("traps:trap"))) == (level.legend["^"], 1)
    own = brushes.palette(Level(("P",)), load_mods())
    assert palette[: len(own)] == own, "mods move none of the game's own"
    assert "Shy" in map(brushes.name_of, palette)

from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.errors import LevelError
from game.levels import Entry, Level, load_level, parse_grid, parse_toml
from game.levels.write import grid_text, lost_in_grid, save_level, to_toml
from game.mods import load_mods
from resources import Rules
from tests.strategies import grids

SAMPLE = Path(__file__).parents[2] / "samples" / "level-1.toml"


@given(grids("#. PG'\"\\é"), st.text(max_size=20), st.sampled_from([None, 80, (1.5, 320)]))
def test_what_is_written_reads_back_the_same(rows, name, speed):
    legend = {"'": Entry("gone:thing", "dot", {"Thing": {"size": 2, "label": name}})}
    level = Level(tuple(rows), name, name, legend, Rules(ghost_speed=speed, flee_seconds=float("inf")))
    assert parse_toml(to_toml(level)) == level
    assert parse_grid(grid_text(rows)).rows == level.rows


def test_a_new_file_carries_its_format():
    assert to_toml(parse_grid("#P._")) == "format = 1\nmap = '''\n#P._\n'''\n"


def test_only_what_has_changed_is_rewritten():
    level = load_level(SAMPLE)
    assert to_toml(level) == SAMPLE.read_text()
    changed = replace(level, rules=replace(level.rules, lives=5, rounds=None))
    assert to_toml(changed) == SAMPLE.read_text().replace("lives = 2", "lives = 5").replace(
        "rounds = 3\n", ""
    )


def test_all_that_a_bare_grid_cannot_hold_is_named():
    registry = load_mods()
    lost = "; ".join(lost_in_grid(load_level(SAMPLE), Path("out.txt"), registry))
    for part in ("the name 'Every key'", "about", "'A' (ghost; written as 'G')", "'$'", "lives", "comments"):
        assert part in lost
    assert lost_in_grid(parse_toml("map = '#P.#'"), Path("out.txt"), registry) == []


def test_a_failed_save_says_why_and_leaves_nothing_behind(tmp_path):
    (tmp_path / "taken.toml").mkdir()
    with pytest.raises(LevelError, match="cannot be saved: it is a folder"):
        save_level(parse_grid("P."), tmp_path / "taken.toml", load_mods())
    assert [path.name for path in tmp_path.iterdir()] == ["taken.toml"]


@pytest.mark.parametrize(
    "text",
    [
        "[rules]\nrounds = 2 # why\n[legend]\nX = 'dot' # why",
        "rules = { rounds = 2 } # why\nlegend = { X = 'dot' } # why",
        "rules.rounds = 2 # why\nlegend.X = 'dot' # why",
        "[legend.X] # why\nprefab = 'dot'\n[rules]\nrounds = 2 # why\n[legend.Y]\nprefab = 'dot'",
    ],
)
def test_a_comment_outlives_the_rule_or_entry_beside_it(text):
    emptied = replace(parse_toml(f"map = 'P.'\n{text}"), legend={}, rules=Rules())
    assert parse_toml(to_toml(emptied)) == emptied
    assert to_toml(emptied).count("# why") == 2


@pytest.mark.parametrize(
    "text",
    [
        "[legend.X] # why\nprefab = 'dot'",
        "[legend.X] # why\nprefab = 'dot'\n[rules]\nrounds = 2\n[legend.Z]\nprefab = 'dot'",
        "[legend] # why\nX = 'dot'",
        "[settings.one] # why\nsize = 1",
        "settings = { one = { size = 1 } } # why",
        "settings.one.size = 1 # why",
    ],
)
def test_an_entry_added_after_a_commented_table_does_not_repeat_the_comment(text):
    level = parse_toml(f"map = 'P.'\n{text}")
    settings = {"one": {"size": 1, "more": [1, 2]}, "two": {"on": True}}
    grown = replace(level, legend={**level.legend, "Y": Entry("ghost")}, settings=settings)
    assert parse_toml(to_toml(grown)) == grown
    assert to_toml(grown).count("# why") == 1


def test_format_2s_keys_are_rewritten_with_their_comments():
    text = SAMPLE.with_name("level-2.toml").read_text()
    level = parse_toml(text)
    assert to_toml(level) == text
    changed = replace(level, settings={"siege": {"seconds": 45}}, rows=(*level.rows[:-1], "XXXXXX␣"))
    assert to_toml(changed) == text.replace("= 30", "= 45").replace("XXXXXXX\n'''", "XXXXXX␣\n'''")
    assert parse_toml(to_toml(changed)) == changed


@pytest.mark.parametrize(
    "change",
    [
        {"rules": Rules(theme="kelp")},
        {"rules": Rules(mode="a:b")},
        {"settings": {"a": {"b": 1}}},
        {"sounds": {"pellet": "a.wav"}},
        {"legend": {"␣": Entry("dot")}},
    ],
)
def test_a_save_is_format_2_only_if_it_needs_to_be(change):
    level = parse_toml("format = 1\nmap = 'P. .'")
    assert to_toml(replace(level, name="New", rules=Rules(lives=1))).startswith("format = 1\n")
    newer = replace(level, **change)
    assert to_toml(newer).startswith("format = 2\n")
    assert parse_toml(to_toml(newer)) == newer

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
    with pytest.raises(LevelError, match="cannot be saved: Is a directory"):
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

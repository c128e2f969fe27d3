import os
import re
from pathlib import Path

import pytest

from game.editor import Document, Toolbox, files, forms, starts
from game.errors import LevelError
from game.levels import Level, load_level, user_levels
from tests.game.editor.workshop import AMBUSHER, NEEDS_TRAPS, draw, grid


def test_comments_rules_and_a_missing_mods_entries_survive_a_save(tmp_path, registry):
    (path := tmp_path / "pit.toml").write_text(NEEDS_TRAPS)
    document = files.open_document(path, registry)
    draw(Toolbox(document, registry), (2, 1), brush=AMBUSHER)
    files.save_document(document, path, registry)
    lines = path.read_text().splitlines()
    assert set(NEEDS_TRAPS.splitlines()) - set(lines) == {"#P.^.$#"}
    assert "#PA^.$#" in lines


def test_an_unfinished_level_is_saved_listed_and_reopened(registry):
    document = Document(grid("#_#"))
    files.save_document(document, files.suggested_path(document), registry)
    assert user_levels() == [document.path]
    assert files.find_document(Path("my-level"), registry).level.rows == ("# #",)
    assert files.suggested_path(Document(grid("#"))).name == "my-level-2.toml"


def test_a_foreign_file_is_never_saved_over(tmp_path, registry):
    (path := tmp_path / "tiny.lay").write_text("%%%%\n%P.%\n%%%%\n")
    document = files.open_document(path, registry)
    assert (document.path, files.with_our_suffix(path).name) == (None, "tiny.toml")
    with pytest.raises(LevelError, match=r"saved as \.toml or \.txt"):
        files.save_document(document, path, registry)


def test_a_built_in_level_is_never_saved_over(tmp_path, registry):
    (path := tmp_path / "ours.toml").write_text(NEEDS_TRAPS)
    registry.levels["ours"] = path
    document = files.open_document(path, registry)
    with pytest.raises(LevelError, match="built-in"):
        files.save_document(document, path, registry)
    assert document.path is files.find_document(Path("remix"), registry).path is None


def test_a_missing_file_starts_a_blank_to_be_saved_there(tmp_path, registry):
    document = files.find_document(tmp_path / "new" / "one", registry)
    assert (document.level, document.path) == (starts.blank(), tmp_path / "new" / "one.toml")


def test_only_its_own_unchanged_file_is_overwritten_without_asking(tmp_path, registry):
    document, mine, other = Document(grid("P.")), tmp_path / "mine.txt", tmp_path / "other.txt"
    other.write_text("P..")
    assert (files.would_overwrite(document, mine), files.would_overwrite(document, other)) == (False, True)
    files.save_document(document, mine, registry)
    assert not files.would_overwrite(document, mine)
    mine.write_text("P....")
    assert files.would_overwrite(document, mine)


def test_a_save_that_fails_halfway_leaves_the_file_and_the_document(tmp_path, registry, monkeypatch):
    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    (path := tmp_path / "a.txt").write_text("P..")
    document = files.open_document(path, registry)
    draw(Toolbox(document, registry), (1, 0))
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(LevelError, match="No space left"):
        files.save_document(document, path, registry)
    assert (path.read_text(), document.unsaved, list(tmp_path.iterdir())) == ("P..", True, [path])


def test_a_read_only_file_is_not_replaced(tmp_path, registry, monkeypatch):
    (path := tmp_path / "a.txt").write_text("P..")
    monkeypatch.setattr(os, "access", lambda *_: False)  # no mode keeps out the superuser
    with pytest.raises(LevelError, match="read-only"):
        files.save_document(Document(grid("P#.")), path, registry)
    assert path.read_text() == "P.."


@pytest.mark.parametrize(("line", "title"), [("", "second"), ('name = "first"\n', "first")])
def test_a_level_with_no_name_is_called_after_whichever_file_it_is_in(tmp_path, registry, line, title):
    (path := tmp_path / "first.toml").write_text(f"format = 1\n{line}map = 'P.'\n")
    document = files.open_document(path, registry)
    files.save_document(document, tmp_path / "second.toml", registry)
    assert (document.title, load_level(document.path).name) == (title, title)


@pytest.mark.parametrize(
    "tables",
    [
        '[legend."^"] # one\nprefab = "x:y" # two\n[rules]\nlives = 2 # three\n[legend."&"]\nprefab = "x:z"',
        'legend."^".prefab = "x:y" # one\n# two\nrules.lives = 2 # three\n',
        'legend = { "^" = "x:y" } # one\r\n# two\r\nrules = { lives = 2 } # three\r\n',
        "[Legend] # one\n'^' = 'x:y'\n[Rules]\nLives = 2 # two\nghost-speed = [\n80, # three\n90]",
    ],
)
def test_comments_survive_however_the_tables_are_spelled(tmp_path, registry, tables):
    (path := tmp_path / "a.toml").write_bytes(f"format = 1\nmap = 'P.^'\n{tables}".encode())
    document = files.open_document(path, registry)
    draw(Toolbox(document, registry), (1, 0), brush=AMBUSHER)
    document.apply(forms.level_with(document.level, {"name": "New", "lives": "5", "wrap": "false"}, registry))
    files.save_document(document, path, registry)
    assert files.open_document(path, registry).level == document.level
    assert set(re.findall(r"# (\w+)", path.read_text())) == {"one", "two", "three"}


def test_a_levels_name_never_becomes_a_path(registry):
    document = Document(Level(("P",), name="../../Up / and away"))
    assert files.suggested_path(document) == files.levels_folder() / "up-and-away.toml"

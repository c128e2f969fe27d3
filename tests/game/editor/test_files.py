import os
from pathlib import Path

import pytest

from game.editor import Document, Toolbox, files, starts
from game.errors import LevelError
from game.levels import Level, user_levels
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


def test_a_levels_name_never_becomes_a_path(registry):
    document = Document(Level(("P",), name="../../Up / and away"))
    assert files.suggested_path(document) == files.levels_folder() / "up-and-away.toml"

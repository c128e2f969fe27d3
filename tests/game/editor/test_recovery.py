import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from game.editor import Document
from game.editor.recovery import Slot, left_behind
from game.errors import GameError
from game.levels import parse_toml
from tests.game.editor.workshop import NEEDS_TRAPS, grid

SAMPLE = Path(__file__).parents[2] / "samples" / "recovery-1.json"
EDITOR = """
from game.editor import Document, starts
from game.editor.recovery import Slot

document, slot = Document(starts.blank()), Slot()
document.apply(starts.blank(5, 4))
slot.keep(document)
print(flush=True)
input()
"""


def unsaved(level, path=None):
    document = Document(grid("_"), path)
    document.saved, document.level = None, level
    return document


def test_work_is_offered_once_its_editor_is_killed_and_not_before():
    with subprocess.Popen(
        [sys.executable, "-c", EDITOR], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as editor:
        assert editor.stdout.readline()
        assert left_behind() == []
        editor.kill()
    [slot] = left_behind()
    assert (slot.read().level.size, slot.read().unsaved) == ((5, 4), True)
    assert left_behind() == [], "a second editor is not offered it at the same time"


def test_two_editors_keep_a_copy_each(tmp_path):
    documents = [
        unsaved(parse_toml(NEEDS_TRAPS), tmp_path / "é.toml"),
        unsaved(grid("P."), tmp_path / "é.toml"),
    ]
    slots = [Slot(), Slot()]
    for slot, document in zip(slots, documents, strict=True):
        slot.keep(document)
    slots[1].discard()
    slots[0].release()
    [found] = [slot.read() for slot in left_behind()]
    assert (found.level, found.level.text, found.path) == (documents[0].level, NEEDS_TRAPS, documents[0].path)


def test_nothing_is_left_once_all_is_saved(home):
    slot, document = Slot(), unsaved(grid("P."))
    slot.keep(document)
    document.saved = document.level
    slot.keep(document)
    assert list((home / "recovery").iterdir()) == []


def test_the_first_format_is_still_read(home):
    (home / "recovery").mkdir()
    shutil.copy(SAMPLE, home / "recovery")
    document = left_behind()[0].read()
    assert (document.level.rows, document.path) == (("#P.#",), Path("levels/pit.toml"))


@pytest.mark.parametrize(
    ("text", "why"), [('{"format": 2}', "newer"), ("{", "cannot be read"), ("[]", "cannot be read")]
)
def test_a_copy_that_cannot_be_read_says_why(home, text, why):
    (home / "recovery").mkdir()
    (home / "recovery" / "a.json").write_text(text)
    with pytest.raises(GameError, match=why):
        left_behind()[0].read()


def test_a_folder_that_cannot_be_written_is_reported(home):
    (home / "recovery").write_text("in the way")
    with pytest.raises(GameError, match="save often"):
        Slot().keep(unsaved(grid("P.")))
    assert left_behind() == []

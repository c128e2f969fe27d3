import datetime
from pathlib import Path

import msgspec
import pytest

from game.storage import Storage, folder
from game.storage.progress import DiveRecord, LevelRecord, Progress, StageRecord

SAMPLE = (Path(__file__).parents[2] / "samples" / "progress-1.json").read_bytes()
GAME = Progress(totals={"games": 1})


@pytest.fixture
def file(home):
    (path := home / "progress.json").write_bytes(SAMPLE)
    return path


def games():
    return Storage().progress.current.totals.get("games", 0)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_sample_of_format_1_opens_whole(file, encoding):
    file.write_text(SAMPLE.decode().replace(",", ",\r\n "), encoding)
    progress = Storage().progress.current
    assert progress.stages["voyage/First light"] == StageRecord(
        True, False, 0, (True, True, False), 3710, 3300
    )
    assert progress.dives == {datetime.date(2027, 1, 4): DiveRecord(2, 20360, 2)}
    assert msgspec.json.encode(progress) == SAMPLE.strip()


def test_stars_add_up_over_tries_and_the_better_best_stays():
    first = StageRecord(True, losses=1, stars=(True, True, False), score=50, ticks=900)
    second = StageRecord(True, stars=(True, False, True), score=40, ticks=800)
    assert first | second | StageRecord(losses=1) == StageRecord(True, False, 2, (True,) * 3, 50, 800)
    best, worse = LevelRecord(1, score=9, pace=(0, 9)), LevelRecord(1, score=5, chain=4, pace=(4, 5))
    assert best | worse == worse | best == LevelRecord(2, score=9, chain=4, pace=(0, 9))


def test_what_is_added_soon_counts_at_once_and_is_in_the_file_for_the_next_reader():
    store = Storage().progress
    for count in 1, 2, 3:
        store.add_soon(GAME)
        assert store.current.totals["games"] == count
    assert games() == 3


def test_looking_writes_nothing(home):
    storage = Storage()
    assert storage.progress.current == Progress()
    storage.flush()
    assert list(home.iterdir()) == []


@pytest.mark.parametrize(
    "damage",
    [b"", SAMPLE[:90], bytes(99), b"[]", b"{}", b"[" * 9999, SAMPLE.replace(b"3710", b'"many"'), b"\xff{}"],
    ids=range(8),
)
def test_a_damaged_file_is_set_aside_and_its_backup_takes_over(home, file, damage):
    Storage().progress.add(GAME)
    file.write_bytes(damage)
    storage = Storage()
    assert (storage.progress.current.totals["games"], games()) == (10, 10)
    assert (home / "progress-damaged-1.json").read_bytes() == damage
    [notice] = storage.take_notices()
    assert "backup" in notice


def test_a_folder_in_its_place_is_set_aside_too(home):
    (home / "progress.json").mkdir()
    Storage().progress.add(GAME)
    assert (games(), (home / "progress-damaged-1.json").is_dir()) == (1, True)


def test_a_newer_versions_file_is_left_alone(file):
    file.write_bytes(newer := b'{"format": 2, "stages": []}')
    storage = Storage()
    storage.progress.add(GAME)
    assert (file.read_bytes(), games()) == (newer, 1)
    assert "newer" in storage.take_notices()[0]


def test_what_a_full_disk_refuses_counts_and_is_written_once_later(file, full_disk):
    storage = Storage()
    with full_disk():
        storage.progress.add(GAME)
        storage.progress.add(GAME)
    assert (storage.progress.reload().totals["games"], file.read_bytes()) == (11, SAMPLE)
    assert "Cannot save" in storage.take_notices()[0]
    storage.flush()
    storage.flush()
    assert games() == 11


def test_a_copy_that_hangs_with_the_lock_only_delays_it(home, file, monkeypatch):
    monkeypatch.setattr(folder, "PATIENCE", 0.01)
    store = Storage().progress
    with folder.Folder(home).locked():
        store.add(GAME)
    assert (store.current.totals["games"], games()) == (10, 9)
    store.add(GAME)
    assert games() == 11


def test_copies_at_once_lose_nothing_and_a_kill_in_a_write_loses_only_that_write(file, copies):
    add = "from game.storage.progress import *\nstore = Storage().progress\n"
    add += "for _ in range(10): store.add(Progress(totals={'games': 1}))"
    assert [process.wait() for process in copies(add, add)] == [0, 0]
    [writer] = copies("import os\nos.fsync = lambda _: (print(flush=True), input())\n" + add)
    assert writer.stdout.readline()
    writer.kill()
    writer.wait()
    Storage().progress.add(GAME)
    assert games() == 30

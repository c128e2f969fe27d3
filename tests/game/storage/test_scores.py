import random
import sqlite3
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from game.storage import Storage, Table, folder, kind_of

SAMPLE = (Path(__file__).parents[2] / "samples" / "scores-1.sqlite").read_bytes()
REMIX = Table("remix", "Remix")
ADD = "store.add(Table('remix', 'Remix'), name='', score={}, round=1, seed=1, replay={})"


@pytest.fixture
def file(home):
    return home / "scores.sqlite"


def add(store, score, table=REMIX, **more):
    return store.add(table, **{"name": "Al", "score": score, "round": 1, "seed": 1} | more)


def points(store, table=REMIX):
    return [entry.score for entry in store.top(table)]


def sql(file, statement):
    with closing(sqlite3.connect(file)) as db, db:
        return db.execute(statement).fetchall()


def test_looking_at_an_empty_store_writes_nothing(home):
    store = Storage().scores
    assert (store.top(REMIX), store.best(REMIX), store.tables(), store.last_replay()) == ([], 0, [], None)
    assert list(home.iterdir()) == []


def test_the_sample_loads(file):
    file.write_bytes(SAMPLE)
    store = Storage().scores
    first, second = store.top(REMIX)
    assert (first.name, first.score, first.round, first.seed, first.date.year) == ("Zoë", 12340, 3, 7, 2027)
    assert (store.replay(first), store.replay(second)) == (b"a replay", None)
    assert store.tables() == [Table("wild", "Wild", "hard", 2, "slowed"), REMIX]


def test_a_score_is_saved_before_it_is_named_and_can_be_named_later():
    store = Storage().scores
    entry = add(store, 500, name="", replay=b"film")
    assert Storage().scores.top(REMIX) == [entry]
    store.rename(entry, "Bo'; DROP--")
    [saved] = Storage().scores.top(REMIX)
    assert (saved, saved.name, store.replay(saved)) == (entry, "Bo'; DROP--", b"film")


def test_odd_names_and_huge_numbers_are_kept():
    table = Table("caf\udce9", "caf\udce9")
    add(Storage().scores, 10**30, table, name=" a\0\n\udc80" + "b" * 99, seed=10**30)
    [saved] = Storage().scores.top(table)
    assert (saved.name, saved.score, saved.seed) == ("a" + "b" * 15, 2**63 - 1, 10**30)


def test_levels_difficulties_players_and_kinds_are_kept_apart():
    store = Storage().scores
    kinds = [kind_of(practice=True), kind_of(slowed=True), kind_of(modded=True)]
    changes = [{"kind": kind_of()}, {"level": "mine"}, {"difficulty": "hard"}, {"players": 2}]
    tables = [replace(REMIX, **change) for change in changes + [{"kind": kind} for kind in kinds]]
    for score, table in enumerate(tables, 1):
        add(store, score, table)
    assert [points(store, table) for table in tables] == [[score] for score in range(1, 8)]
    assert store.tables() == tables[::-1]


def test_a_retitled_level_keeps_its_table():
    store = Storage().scores
    add(store, 1)
    add(store, 2, replace(REMIX, title="New"))
    assert (store.best(REMIX), [table.title for table in store.tables()]) == (2, ["New"])


def test_the_top_ten_keep_their_replays_and_no_score_is_dropped(file):
    store = Storage().scores
    entries = [add(store, score, replay=b"%d" % score) for score in [1, 2, *range(10, 19), 2]]
    assert store.top(REMIX) == entries[10:0:-1]
    assert [store.replay(entry) for entry in entries] == [
        None,
        b"2",
        *(b"%d" % n for n in range(10, 19)),
        None,
    ]
    assert sql(file, "SELECT count(*) FROM scores") == [(12,)]


def test_the_last_replay_is_found_after_a_restart(home):
    Storage().scores.save_last_replay(b"film")
    assert Storage().scores.last_replay() == (home / "replays" / "last.replay").read_bytes() == b"film"


@pytest.mark.parametrize("first", [Storage.flush, lambda storage: storage.scores.tables()])
def test_a_file_that_is_no_database_is_set_aside(home, file, first):
    file.write_bytes(b"rubbish " * 99)
    storage = Storage()
    first(storage)
    add(storage.scores, 5)
    assert points(Storage().scores) == [5]
    assert (home / "scores-damaged-1.sqlite").read_bytes() == b"rubbish " * 99
    assert storage.take_notices() == [
        "scores.sqlite was damaged. It is kept as scores-damaged-1.sqlite. Scores rescued from it: 0."
    ]


def test_good_scores_are_rescued_from_beside_a_bad_one(home, file):
    file.write_bytes(SAMPLE)
    sql(file, "UPDATE scores SET date = 'once' WHERE name = 'Sam'")
    store = Storage().scores
    [rescued] = store.top(REMIX)
    assert (rescued.name, store.replay(rescued)) == ("Zoë", b"a replay")
    assert sql(home / "scores-damaged-1.sqlite", "SELECT count(*) FROM scores") == [(3,)]


def test_scores_are_rescued_from_a_file_cut_short(file):
    add(Storage().scores, 7, replay=bytes(50_000))
    file.write_bytes(file.read_bytes()[:-20_000])
    storage = Storage()
    assert points(storage.scores) == [7]
    assert "damaged" in storage.take_notices()[0]


def test_no_damage_stops_play_or_a_new_score(tmp_path):
    rng = random.Random(1)
    used = [at for at, byte in enumerate(SAMPLE) if byte]
    for attempt in range(40):
        data = bytearray(SAMPLE)
        for at in rng.sample(used, 2):
            data[at] = rng.randrange(256)
        home = tmp_path / str(attempt)
        home.mkdir()
        (home / "scores.sqlite").write_bytes(data)
        store = Storage(home).scores
        entry = add(store, 10**15)
        assert REMIX in store.tables()
        assert entry in store.top(REMIX)


@pytest.mark.parametrize("at", [16, 18, 19, 20, 21, 28, 36, 47, 52, 59, 60, 63, 67])
def test_no_damage_to_the_header_loses_a_new_score(file, at):
    file.write_bytes(SAMPLE[:at] + b"\x91" + SAMPLE[at + 1 :])
    storage = Storage()
    entry = add(storage.scores, 5)
    assert entry in Storage().scores.top(REMIX)
    assert all("damaged" in notice for notice in storage.take_notices())


@pytest.mark.parametrize("first", [lambda store: store.top(REMIX), lambda store: add(store, 5)])
def test_a_damaged_file_is_closed_before_it_is_set_aside_as_windows_requires(file, monkeypatch, first):
    file.write_bytes(SAMPLE)
    sql(file, "UPDATE scores SET date = 'once' WHERE name = 'Zoë'")
    rename = Path.rename

    def as_on_windows(path, target):
        if path in [each.resolve() for each in Path("/proc/self/fd").iterdir()]:
            raise PermissionError
        return rename(path, target)

    if sys.platform == "linux":
        monkeypatch.setattr(Path, "rename", as_on_windows)
    first(Storage().scores)
    assert file.with_name("scores-damaged-1.sqlite").exists()


def test_rescue_ends_when_damage_has_put_the_rows_out_of_order(file):
    data = bytearray(SAMPLE.replace(b"autoindex_replays", b"autoindex_rlplays"))
    data[8011] = 121  # the second row's number
    file.write_bytes(data)
    add(Storage().scores, 5)
    assert points(Storage().scores) == [12340, 900, 5]


def test_a_newer_file_is_left_alone(file):
    file.write_bytes(SAMPLE)
    sql(file, "PRAGMA user_version = 2")
    before, storage = file.read_bytes(), Storage()
    add(storage.scores, 5)
    assert points(storage.scores) == [5]
    assert file.read_bytes() == before
    [notice] = storage.take_notices()
    assert "newer" in notice
    assert points(Storage().scores) == [5]


def test_a_folder_that_cannot_be_made_is_mentioned_once_and_play_goes_on(tmp_path):
    (tmp_path / "file").touch()
    storage = Storage(tmp_path / "file" / "home")
    store = storage.scores
    entry = store.rename(add(store, 5, replay=b"film"), "Bo")
    store.save_last_replay(b"last")
    assert storage.settings.change(volume=1).volume == 1
    assert [each.name for each in store.top(REMIX)] == ["Bo"]
    assert (store.replay(entry), store.last_replay(), store.tables()) == (b"film", b"last", [REMIX])
    [notice] = storage.take_notices()
    assert "Cannot save" in notice


def test_a_score_that_could_not_be_written_shows_and_is_written_later(file, full_disk):
    file.write_bytes(SAMPLE)
    storage = Storage()
    with full_disk():
        entry = add(storage.scores, 1000, replay=b"film")
        shown = points(storage.scores)
    assert shown == [12340, 1000, 900]
    assert file.read_bytes() == SAMPLE
    storage.flush()
    assert Storage().scores.replay(entry) == b"film"


def test_a_copy_that_hangs_with_the_lock_only_delays_a_score(home, monkeypatch):
    monkeypatch.setattr(folder, "PATIENCE", 0.01)
    store = Storage().scores
    with folder.Folder(home).locked():
        add(store, 1)
    assert points(Storage().scores) == []
    add(store, 2)
    assert points(Storage().scores) == [2, 1]


def test_copies_that_start_together_on_a_damaged_file_lose_nothing(home, file, copies):
    file.write_bytes(b"rubbish " * 99)
    script = f"store = Storage().scores\nfor n in range(10): store.tables(), {ADD.format('n', None)}"
    assert [process.wait() for process in copies(script, script, script)] == [0, 0, 0]
    assert sql(file, "SELECT count(*) FROM scores") == [(30,)]
    assert [path.name for path in home.glob("*damaged*")] == ["scores-damaged-1.sqlite"]


def test_a_kill_during_a_write_leaves_the_old_scores_and_no_lock(file, copies):
    file.write_bytes(SAMPLE)
    stall = (
        "from game.storage import score_file\nput = score_file.put\n"
        "score_file.put = lambda *args: (put(*args), print(flush=True), input())\n"
    )
    [writer] = copies(stall + "store = Storage().scores\n" + ADD.format(99999, "bytes(5_000_000)"))
    assert writer.stdout.readline()
    writer.kill()
    writer.wait()
    assert file.read_bytes() != SAMPLE, "the replay should have spilled from SQLite's cache into the file"
    storage = Storage()
    add(storage.scores, 5)
    assert points(Storage().scores) == [12340, 900, 5]
    assert storage.take_notices() == []

import sys
import tempfile
import tomllib
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.errors import GameError
from game.storage import DEFAULT_KEYS, Settings, Storage
from game.storage.settings import binding_name
from game.storage.settings_file import MAX_BYTES

SAMPLES = Path(__file__).parents[2] / "samples"
SAMPLE = (SAMPLES / "settings-1.toml").read_text(encoding="utf-8")
SAMPLE_SETTINGS = Settings(
    volume=40,
    muted=True,
    fullscreen=True,
    window_size=(1024, 700),
    difficulty="hard",
    speed=80,
    turn_memory=20,
    colour_blind=True,
    reduce_effects=True,
    name="Zoë",
    mods=("snares",),
    keys=DEFAULT_KEYS | {"p2_up": "Z", "p2_left": "Q", "slow": "W"},
)


@pytest.fixture
def file(home):
    return home / "settings.toml"


def test_a_first_launch_has_the_defaults_and_writes_nothing(home):
    storage = Storage()
    assert storage.settings.current == Settings()
    assert storage.take_notices() == []
    assert list(home.iterdir()) == []


@pytest.mark.parametrize(
    "text",
    [
        SAMPLE,
        "\ufeff" + SAMPLE.replace("\n", "\r\n"),
        SAMPLE.replace("volume", "Volume").replace("keys", "KEYS").replace("turn_memory", "Turn-Memory"),
        SAMPLE.replace("hard", "Hard").replace('"Q"', '"q"').replace("40", '"40"'),
        SAMPLE.replace("muted = true", "muted = True").replace("screen = true", "screen = TRUE # big"),
        SAMPLE.replace("format = 1", "").rstrip(),
        SAMPLE.replace(" = ", "\xa0=\xa0"),
    ],
    ids=["plain", "windows", "case of keys", "case of values", "case of true", "no format", "nbsp"],
)
def test_the_sample_reads_and_changes_alike_however_it_was_saved(file, text):
    file.write_bytes(text.encode())
    storage = Storage()
    assert storage.settings.current == SAMPLE_SETTINGS
    changed = storage.settings.change(volume=5, muted=False, turn_memory=3, keys={"p2_up": "O"})
    assert Storage().settings.current == changed != SAMPLE_SETTINGS
    assert storage.take_notices() == []


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_any_usual_encoding_is_read(file, encoding):
    file.write_bytes(SAMPLE.replace("\n", "\r\n").encode(encoding))
    storage = Storage()
    assert storage.settings.current == SAMPLE_SETTINGS
    storage.settings.change(volume=1)
    assert Storage().settings.current == replace(SAMPLE_SETTINGS, volume=1)
    assert storage.take_notices() == []


def test_the_sample_of_format_2_opens_whole(file):
    file.write_bytes((SAMPLES / "settings-2.toml").read_bytes())
    storage = Storage()
    assert storage.settings.current == Settings(
        volume=40,
        music_volume=25,
        effects_volume=80,
        look="spotted",
        lamp="amber",
        seen=("pellet", "tunnel"),
        keys=DEFAULT_KEYS | {"p3_up": "T", "p4_down": "NUM_2"},
        buttons={"siege:dash": {"p1_key": "E", "p2_pad": "b"}},
        mod_settings={"siege": {"seconds": 30, "banner": "Hold On"}},
    )
    assert storage.take_notices() == []


def test_buttons_and_mod_settings_are_kept_and_can_be_restored():
    store = Storage().settings
    store.change(buttons={"siege:dash": {binding_name(0, "key"): "e"}})
    store.change(buttons={"siege:dash": {binding_name(3, "pad"): "B"}})
    store.change(mod_settings={"siege": {"seconds": 30, "waves": [1, 2]}, "other": {"on": True}})
    Storage().settings.change(buttons={"other:jump": {binding_name(1, "key"): "TAB"}})
    saved = Storage().settings.current
    assert (saved.binding("siege:dash", 0, "key"), saved.binding("siege:dash", 3, "pad")) == ("E", "b")
    assert saved.mod_settings == {"siege": {"seconds": 30, "waves": [1, 2]}, "other": {"on": True}}
    store.change(buttons={"siege:dash": {binding_name(0, "key"): None}})
    store.change(mod_settings={"other": {"on": None}})
    saved = Storage().settings.current
    assert saved.buttons == {"siege:dash": {"p4_pad": "b"}, "other:jump": {"p2_key": "TAB"}}
    assert list(saved.mod_settings) == ["siege"]


def test_a_thing_is_explained_only_once():
    assert Storage().settings.first_time("pellet")
    assert not Storage().settings.first_time("pellet")


def test_keys_chosen_in_format_1_are_not_taken_by_the_later_seats(file):
    file.write_text('format = 1\n[keys]\np1_up = "I"\np1_left = "J"\np1_down = "K"\nslow = "L"')
    storage = Storage()
    keys = storage.settings.current.keys
    assert [keys[action] for action in ("p1_up", "p1_left", "p1_down", "slow")] == list("IJKL")
    assert len(set(keys.values())) == len(keys)
    assert storage.take_notices() == []
    assert storage.settings.bind("p1_up", "F2") == Storage().settings.current


@pytest.mark.parametrize(
    ("good", "slip", "lost"),
    [
        ("volume = 40", "volume = 40%", {"volume": 70}),
        ('"Zoë"', "“Zoë”", {"name": ""}),
        ('["snares"]', '["snares"', {"mods": ()}),
        ("[keys]", "[keys", {"keys": DEFAULT_KEYS}),
        ("# The laptop", "The laptop", {}),
    ],
)
def test_a_slip_costs_only_its_line_and_the_file_is_untouched_until_mended(home, file, good, slip, lost):
    text = SAMPLE.replace("[1024, 700]", "[\n1024,\n700,\n]")
    line = text[: text.index(good)].count("\n") + 1
    file.write_bytes(broken := text.replace(good, slip).encode())
    storage = Storage()
    assert storage.settings.current == replace(SAMPLE_SETTINGS, **lost)
    assert f"Line {line} could not be read" in storage.take_notices()[0]
    storage.settings.change(speed=50)
    assert f"mend line {line}" in storage.take_notices()[0]
    assert (file.read_bytes(), list(home.glob("*damaged*"))) == (broken, [])
    assert Storage().settings.current == replace(SAMPLE_SETTINGS, speed=50, **lost)
    file.write_bytes(text.encode())
    assert Storage().settings.current == replace(SAMPLE_SETTINGS, speed=50)
    assert (b"speed = 50" in file.read_bytes(), list(home.glob("*pending*"))) == (True, [])


def test_the_sample_of_pending_changes_is_taken_into_the_file(home, file):
    file.write_bytes(SAMPLE.encode())
    (home / "settings-pending.json").write_bytes((SAMPLES / "settings-pending-1.json").read_bytes())
    expected = replace(
        SAMPLE_SETTINGS, volume=25, window_size=None, keys=SAMPLE_SETTINGS.keys | {"pause": "O"}
    )
    assert Storage().settings.current == expected
    assert not (home / "settings-pending.json").exists()
    assert Storage().settings.current == expected


def test_rebound_keys_stay_so_after_a_restart():
    Storage().settings.bind("p2_left", "Q")
    assert Storage().settings.current.keys == DEFAULT_KEYS | {"p2_left": "Q"}


def test_binding_a_key_in_use_swaps_the_two():
    keys = Storage().settings.bind("p2_up", "Z").keys
    assert (keys["p2_up"], keys["slow"]) == ("Z", "W")


def test_a_window_size_can_be_forgotten():
    store = Storage().settings
    store.change(window_size=(800, 600))
    store.change(window_size=None)
    assert Storage().settings.current.window_size is None


def test_comments_and_unknown_keys_survive_a_change(file):
    text = SAMPLE + 'dance = "D"\n\n[mine]\nnote = 1 # keep\n'
    file.write_bytes(text.encode())
    Storage().settings.change(volume=55)
    assert file.read_bytes() == text.replace("40", "55").replace("format = 1", "format = 2").encode()


def test_words_need_no_quotes(file):
    file.write_text("difficulty = Hard # why not\nmuted = TRUE\n[keys]\npause = q")
    storage = Storage()
    settings = storage.settings.current
    assert (settings.difficulty, settings.muted, settings.keys["pause"]) == ("hard", True, "Q")
    assert storage.take_notices() == []


def test_a_key_taken_from_another_job_is_swapped(file):
    file.write_text('[keys]\np2_up = "Z"')
    keys = Storage().settings.current.keys
    assert (keys["p2_up"], keys["slow"]) == ("Z", "W")


@pytest.mark.parametrize(
    ("text", "notice"),
    [
        ("color_blind = true", "color_blind is ignored; write colour_blind."),
        ('difficulty = "hrad"', "bad value for difficulty (easy, normal or hard)"),
        ("speed = 5", "speed (25 to 200)"),
        ("muted = 3", "muted (true or false)"),
        ('pause = "O"', "write pause, under [keys]"),
        ("[keys]\nmuted = true", "muted is ignored; write muted, above [keys]"),
        ('[keys]\nslow = "J"\nstep = "J"', "gives the key J two jobs"),
        ("muted = true\nvolume = = 3", "Line 2 could not be read"),
    ],
)
def test_a_slip_is_pointed_out(file, text, notice):
    file.write_text(text)
    assert notice in Storage().take_notices()[0]


def test_a_bad_value_costs_only_itself_and_stays_in_the_file(file):
    file.write_bytes(SAMPLE.replace("40", "400").encode())
    storage = Storage()
    assert (storage.settings.current.volume, storage.settings.current.speed) == (70, 80)
    assert "bad value for volume" in storage.take_notices()[0]
    storage.settings.change(speed=90)
    assert b"volume = 400" in file.read_bytes()


@pytest.mark.parametrize(
    "change", [{"volume": 101}, {"volum": 1}, {"keys": {"x": "J"}}, {"mods": ["\udc80"]}]
)
def test_a_change_that_is_not_allowed_changes_nothing(file, change):
    store = Storage().settings
    with pytest.raises(GameError, match="cannot be"):
        store.change(muted=True, **change)
    assert store.current == Settings()
    assert not file.exists()


def test_mods_are_only_ever_chosen_from_those_found(tmp_path):
    found = [tmp_path / "mods" / "snares.py", tmp_path / "mods" / "other.py"]
    chosen = Settings(mods=("Snares", "../other", str(tmp_path / "elsewhere.py"), "os"))
    assert chosen.enabled_mods(found) == found[:1]


def test_damaged_files_are_set_aside_each_under_its_own_name(home, file):
    damage = [bytes(200), b"\xff\xfe\0", b"#" * (MAX_BYTES + 1)]
    for number, data in enumerate(damage, 1):
        file.write_bytes(data)
        storage = Storage()
        assert storage.settings.current == Settings()
        assert f"settings-damaged-{number}.toml" in storage.take_notices()[0]
    assert [path.read_bytes() for path in sorted(home.glob("*damaged*"))] == damage


@pytest.mark.skipif(sys.platform == "win32", reason="the file would not be sparse")
def test_a_huge_file_is_set_aside_unread(home, file):
    with file.open("wb") as huge:
        huge.truncate(2**37)  # sparse, and more than memory could hold
    assert "damaged" in Storage().take_notices()[0]
    (home / "settings-damaged-1.toml").unlink()


def test_damage_during_play_loses_no_setting(home, file):
    file.write_bytes(SAMPLE.encode())
    store = Storage().settings
    file.write_bytes(bytes(8))
    store.change(volume=1)
    assert Storage().settings.current == store.current
    assert (home / "settings-damaged-1.toml").read_bytes() == bytes(8)


def test_a_newer_file_is_left_alone(file):
    file.write_text("format = 3\nvolume = 3")
    storage = Storage()
    assert storage.settings.change(muted=True) == Settings(muted=True)
    assert file.read_text() == "format = 3\nvolume = 3"
    [notice] = storage.take_notices()
    assert "newer" in notice
    assert Storage().settings.current.muted


def test_a_failed_write_is_mentioned_once_and_made_good_later(file, full_disk):
    file.write_bytes(SAMPLE.encode())
    storage = Storage()
    with full_disk():
        storage.settings.change(volume=1)
        first = storage.take_notices()
        storage.settings.change(speed=50)
    assert len(first) == 1
    assert storage.take_notices() == []
    assert file.read_bytes() == SAMPLE.encode()
    storage.flush()
    saved = Storage().settings.current
    assert (saved.volume, saved.speed) == (1, 50)


def test_rubbish_in_the_lock_file_does_not_block_saving(home):
    (home / ".lock").write_text("rubbish " * 50)
    Storage().settings.change(volume=1)
    assert Storage().settings.current.volume == 1


def test_copies_running_at_once_keep_each_others_changes(copies):
    actions = list(DEFAULT_KEYS)
    script = "store = Storage().settings\nfor action in {}: store.change(keys={{action: 'F1'}})"
    processes = copies(*(script.format(actions[start::3]) for start in range(3)))
    assert [process.wait() for process in processes] == [0, 0, 0]
    assert Storage().settings.current.keys == dict.fromkeys(actions, "F1")


def test_a_kill_during_a_write_leaves_the_old_file_and_no_lock(file, copies):
    file.write_bytes(SAMPLE.encode())
    stall = "import os\nos.fsync = lambda _: (print(flush=True), input())\n"
    [writer] = copies(stall + "Storage().settings.change(volume=1)")
    assert writer.stdout.readline()
    writer.kill()
    writer.wait()
    assert file.read_bytes() == SAMPLE.encode()
    Storage().settings.change(volume=2)
    assert Storage().settings.current.volume == 2


NAMES = [
    "format",
    "volume",
    "Muted",
    "window_size",
    "mods",
    "name",
    "keys",
    "keys.pause",
    "pause",
    "settings",
    "settings.siege",
    "buttons.dash",
    "p1_key",
    "a.b",
    '""',
]
VALUES = [
    "1",
    "-1",
    "1e999",
    "nan",
    "True",
    '"W"',
    "'''\n'''",
    "[1, 2]",
    "[]",
    "{}",
    "{pause = 3}",
    "2020-01-01",
]
LINES = st.one_of(
    st.builds("{} = {}".format, st.sampled_from(NAMES), st.sampled_from(VALUES)),
    st.builds(str.format, st.sampled_from(["[{}]", "[[{}]]", "# {}"]), st.sampled_from(NAMES)),
)
FILES = st.one_of(
    st.lists(LINES, max_size=6).map(lambda lines: "\n".join(lines).encode()),
    st.builds(
        lambda at, cut, junk: SAMPLE.encode()[:at] + junk + SAMPLE.encode()[at + cut :],
        st.integers(0, len(SAMPLE)),
        st.integers(0, 9),
        st.binary(max_size=3),
    ),
)


@settings(max_examples=100)
@given(FILES)
def test_any_file_loads_or_is_set_aside_and_changes_then_stick(data):
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        (home / "settings.toml").write_bytes(data)
        storage = Storage(home)
        changed = storage.settings.change(
            volume=33, window_size=(5, 6), keys={"pause": "F9"}, mod_settings={"siege": {"seconds": 3}}
        )
        notices = " ".join(storage.take_notices())
        for kept in home.glob("*damaged*"):
            assert kept.read_bytes() == data
            assert kept.name in notices
        if "you mend" in notices:
            assert (home / "settings.toml").read_bytes() == data
        elif "newer" not in notices:
            assert Storage(home).settings.current == changed
            assert tomllib.loads((home / "settings.toml").read_text(encoding="utf-8"))

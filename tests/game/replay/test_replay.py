import gzip
import json
import sys
import tracemalloc
from pathlib import Path
from random import Random

import pytest

from components import RIGHT
from game.bots import BOTS
from game.errors import ReplayError
from game.levels import parse_grid
from game.mods import load_mods
from game.play.session import Session
from game.replay import Replay, format, recorder
from game.replay.verify import first_difference
from resources import Options, pace

ROOT = Path(__file__).parents[3]
SAMPLE = ROOT / "tests" / "samples" / "replay-1.replay"


def record(steps, bot="reckless", mods=(), level="remix", **options):
    """The saved bytes, and every picture as it was shown."""
    session = Session(level, seed=5, options=Options(**options), registry=load_mods(mods))
    bots = [BOTS[bot](5, player) for player in range(options.get("players", 1))]
    pictures = [session.picture]
    while len(pictures) <= steps and not session.simulation.over:
        pictures.append(session.step([bot.command(session.simulation) for bot in bots]))
    return session.replay().to_bytes(), pictures


@pytest.mark.parametrize("steps", [0, 299, 300, 2500])
def test_every_picture_comes_back_in_any_order(steps):
    data, pictures = record(steps, players=2)
    replay = Replay.from_bytes(data)
    assert list(replay) == pictures
    for step in Random(0).choices(range(len(pictures)), k=60):
        assert replay[step] == pictures[step]


def test_it_plays_without_its_mods_and_verifies_only_with_them():
    mods = sorted((ROOT / "tests" / "samples" / "mods").glob("*.py"))
    data, pictures = record(1500, mods=mods, level="vault")
    replay = Replay.from_bytes(data)
    assert list(replay) == pictures
    assert first_difference(replay, load_mods(mods)) is None
    with pytest.raises(ReplayError, match="played with the mod 'freeze'"):
        first_difference(replay, load_mods())


def test_after_the_rules_are_retuned_it_still_plays_and_verify_names_the_first_tick(monkeypatch):
    data, pictures = record(400)
    monkeypatch.setitem(pace._PLAYER, 1, 81)
    replay = Replay.from_bytes(data)
    assert list(replay) == pictures
    tick, what = first_difference(replay, load_mods())
    assert tick == 121 and what.startswith("the player at ")


def test_verify_notices_a_board_that_differs():
    replay = Replay.from_bytes(record(9, level=parse_grid("#P..o#"))[0])
    replay.header.levels[0].toml = "map = '#P.o.#'"
    assert first_difference(replay, load_mods()) == (0, "the maze, or what lies in it, is not the same")


def test_five_minutes_take_under_300_kb():
    session, bot = Session(seed=1, options=Options(difficulty="easy")), BOTS["casual"](1)
    session.simulation.res.lives = 99
    for _ in range(5 * 60 * 60):
        session.step([bot.command(session.simulation)])
    assert session.picture.round > 2 and not session.simulation.over
    assert len(session.replay().to_bytes()) < 300_000


def test_a_replay_stored_in_format_1_opens_whole():
    replay = Replay.load(SAMPLE)
    assert (replay.title, replay.seed, replay.header.mods) == ("Vault", 1, ["freeze", "gates"])
    assert (len(replay), replay[-1].score, replay[-1].stage) == (1255, 450, "over")
    assert replay[0].board.terrain[4] != replay[200].board.terrain[4]
    assert "munch" in {sound for picture in replay for sound in picture.sounds}
    assert len(list(replay.inputs())) == len(replay) - 1


def test_a_replay_stored_in_format_2_opens_whole():
    replay = Replay.load(SAMPLE.with_name("replay-2.replay"))
    last, pinged, choice = replay[-1], replay[1528], replay[1300].banner
    assert (replay.header.format, replay.title, replay.seed, len(replay)) == (2, "Abyss", 3, 1701)
    assert (last.score, last.theme, last.board.origin, last.board.endless) == (15820, "kelp", (0, 120), True)
    presses = {step: pressed for step, (_, pressed) in enumerate(replay.inputs(), 1) if pressed}
    assert presses == dict.fromkeys((1281, 1301, 1528, 1541, 1650, 1657), ((0, "sonar"),))
    assert pinged.effects == (("sonar", (13, 26), 100, 0),)
    assert (pinged.gauges[0], pinged.gauges[2]) == (
        ("The kelp", "550 m", None, "cyan"),
        ("Sonar", "10", 0, "grey"),
    )
    assert (pinged.figures[0].seat, pinged.figures[0].lamp) == (0, 6320)
    assert (choice.title, choice.rows[2], choice.chosen) == (
        "The kelp",
        ("Shell", "Takes one bite in each zone"),
        0,
    )
    assert replay[1397].banner is None


def test_it_is_plain_data():
    lines = [json.loads(line) for line in gzip.decompress(record(400)[0]).splitlines()]
    assert (lines[0]["format"], [len(chunk["commands"]) for chunk in lines[1:]]) == (2, [300, 101])


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda data: b"", "empty"),
        (lambda data: b"#P.#", "not a replay"),
        (lambda data: data[:-30], "damaged"),
        (lambda data: gzip.compress(gzip.decompress(data).splitlines()[0]), "cut short"),
        (lambda data: gzip.compress(b'{"format": 3, "novelty": 1}'), "format 3 is from a newer Mazechase"),
        (lambda data: data + bytes(format.MAX_FILE_BYTES), "over the limit of 48 MB"),
    ],
)
def test_a_fault_is_named(damage, message):
    with pytest.raises(ReplayError, match=message):
        Replay.from_bytes(damage(SAMPLE.read_bytes()))


def test_a_file_that_unpacks_past_the_limit_is_refused_in_little_memory():
    data = gzip.compress(b"\n" * 2**22) * 500
    tracemalloc.start()
    with pytest.raises(ReplayError, match="unpacks to more than the limit of 128 MB"):
        Replay.from_bytes(data)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 16 * 2**20


def test_a_game_too_long_to_load_keeps_its_start(monkeypatch):
    monkeypatch.setattr(recorder, "MAX_BYTES", format.MAX_LINE_BYTES + 30_000)
    data, pictures = record(1500)
    replay = Replay.from_bytes(data)
    assert 300 <= len(replay) < len(pictures)
    assert list(replay) == pictures[: len(replay)]


def test_a_crowd_is_recorded_only_for_as_long_as_it_could_be_loaded(monkeypatch):
    whole = record(1000)[0]
    for module in (recorder, sys.modules[Replay.__module__]):
        monkeypatch.setattr(module, "MAX_FIGURE_CHUNKS", 12)
    assert len(Replay.from_bytes(record(1000)[0])) == 900
    with pytest.raises(ReplayError, match="over the limit of 12"):
        Replay.from_bytes(whole)


def test_a_heap_of_items_and_a_din_of_sounds_still_make_a_replay():
    session = Session(parse_grid("#P._#"), seed=0)
    for _ in range(100):
        session.simulation.res.spawn("cherry", (2, 0))
    pictures = [session.step([RIGHT]) for _ in range(130)]
    assert pictures[-1].score == 10_010
    assert list(Replay.from_bytes(session.replay().to_bytes()))[1:] == pictures


def test_what_is_rewound_no_longer_counts_toward_the_limit(monkeypatch):
    monkeypatch.setattr(recorder, "MAX_FIGURE_CHUNKS", 5)
    session = Session(seed=0, practice=True)
    for steps in (305, 10, 10):
        for _ in range(steps):
            session.step()
        for _ in range(10):
            session.rewind()
    assert session.picture.step == 295

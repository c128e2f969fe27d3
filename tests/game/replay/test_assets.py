import shutil

import pytest

from game.mods import load_mods
from game.play.session import Session
from game.replay import Replay
from game.replay.assets import ReplayAssets

REGISTRY = load_mods()


def write_pack(folder, name="Caves"):
    """Two levels, each with a sound of its own for a pellet. A sound's bytes say where it is from."""
    folder.mkdir(parents=True)
    for number in "12":
        level = f"name = '{name}'\nmap = '#P.o#'\n[sounds]\npellet = '{number}.wav'\n"
        (folder / f"{number}.toml").write_text(level)
        (folder / f"{number}.wav").write_text(f"{name} {number}")
    return folder


def pellet_sound(replay, round_=1):
    file = ReplayAssets(replay, REGISTRY).of_round(round_)("pellet")
    return file and file.read_bytes().decode()


@pytest.fixture
def played(tmp_path):
    return Session(write_pack(tmp_path / "caves"), seed=0, registry=REGISTRY).replay()


def test_a_game_just_played_has_each_levels_files_and_stores_no_path(played):
    assert [pellet_sound(played, round_) for round_ in (1, 2)] == ["Caves 1", "Caves 2"]
    assert pellet_sound(Replay.from_bytes(played.to_bytes())) is None


@pytest.mark.parametrize("place", ["caves/game.replay", "game.replay"], ids=["in its folder", "by its zip"])
def test_they_are_found_beside_the_replay(played, tmp_path, place):
    shutil.make_archive(tmp_path / "caves", "zip", tmp_path / "caves")
    played.save(tmp_path / place)
    assert pellet_sound(Replay.load(tmp_path / place)) == "Caves 1"


def test_among_the_users_packs_the_one_that_holds_the_level_is_chosen(played, home):
    for name in ("Arches", "Caves", "Dunes"):
        write_pack(home / "levels" / name, name)
    assert pellet_sound(Replay.from_bytes(played.to_bytes())) == "Caves 1"


def test_a_replay_whose_level_cannot_be_read_has_none(played):
    played.header.levels[0].toml = "map = "
    assert pellet_sound(played) is None

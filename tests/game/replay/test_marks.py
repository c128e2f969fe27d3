from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import pytest

from game.levels import parse_grid
from game.picture import Effect
from game.replay import Recorder, Replay
from game.replay.marks import Marks
from game.simulation import Simulation

SAMPLES = Path(__file__).parents[2] / "samples"


def scanned(replay):
    marks = Marks(replay)
    list(marks.scanning)
    return marks


def marks_of(changes):
    """Of a game in which nothing happens but these changes to the pictures of some steps."""
    with Simulation(parse_grid("#P.#"), seed=0) as game:
        recorder, picture = Recorder(game), game.observe()
        for step in range(1, max(changes) + 1):
            picture = replace(picture, **{"sounds": (), "effects": ()} | changes.get(step, {}))
            recorder.add([None], picture)
        return scanned(recorder.replay()).found


def catch(*places, effects=True):
    shown = tuple(Effect("catch", (1, 0), place) for place in places if effects)
    return {"sounds": ("eat-ghost",) * len(places), "effects": shown}


@pytest.mark.parametrize("effects", [True, False], ids=["format 2", "format 1"])
def test_a_chain_is_marked_at_its_first_catch_with_its_length(effects):
    catches = {20: (1,), 290: (2, 3), 310: (4,), 420: (1,), 520: (1, 2)}
    changes = {step: catch(*places, effects=effects) for step, places in catches.items()}
    frights = {step: {"flee_left": 300} for step in (10, 400, 500)} | {
        399: {"flee_left": 0},
        499: {"flee_left": 9},
    }
    others = {100: {"sounds": ("munch", "death")}, 600: {"round": 2}}
    assert marks_of(changes | frights | others) == [
        (20, "chain", 4), (100, "death", 0), (520, "chain", 2), (600, "round", 2),
    ]  # fmt: skip


def test_a_chain_goes_on_where_a_mode_lengthens_the_fright():
    changes = {1: {"flee_left": 10}, 2: catch(1), 3: {"flee_left": 99}, 4: catch(2)}
    assert marks_of(changes) == [(2, "chain", 2)]


def test_the_deaths_of_a_replay_stored_in_format_1():
    replay = Replay.load(SAMPLES / "replay-1.replay")
    deaths = [now.step for before, now in pairwise(replay) if now.lives < before.lives]
    assert len(deaths) == 3
    assert scanned(replay).found == [(step, "death", 0) for step in deaths]


def test_pings_are_found_and_nothing_is_read_before_it_is_asked_for():
    replay = Replay.load(SAMPLES / "replay-2.replay")
    assert Marks(replay).pings == []
    assert scanned(replay).pings == [range(1528, 1628)]

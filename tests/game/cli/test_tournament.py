import json
import subprocess
import sys
from pathlib import Path

import pytest

from game.replay import Replay

MOD = """
import os, sys, time
import esper
from components import LEFT, RIGHT
from game.bots import Bot

class Entrant(Bot):
    def command(self, simulation):
        res = simulation.res
        if simulation.seed == 2 and simulation.steps == 130:
            {}
        return RIGHT

class Honest(Bot):
    def command(self, simulation):
        return RIGHT

def setup(mod):
    mod.bot("entrant", Entrant)
    mod.bot("honest", Honest)
"""
CLASS = "tournament lane.txt --mod pupil.py --games 3 --seed 1 --max-ticks 900 --json"


def lines(text):
    return [json.loads(line) for line in text.splitlines()]


def enter(code, level="#P.....#"):
    Path("lane.txt").write_text(level)
    Path("pupil.py").write_text(MOD.format(code))


def test_bots_get_the_results_that_simulate_gives_on_the_same_seeds(run):
    games = "--games 3 --seed 5 --max-ticks 500 --json"
    table = lines(run(f"tournament --bot random --bot reckless {games}").stdout)
    assert [row["bot"] for row in table] == ["random", "reckless"]
    for row in table:
        scores = [game["score"] for game in lines(run(f"simulate --bot {row['bot']} {games}").stdout)]
        assert list(row.values())[1:5] == [3, 0, sum(scores) / 3, 0]
    assert list(table[0])[:5] == ["bot", "games", "wins", "mean_score", "errors"]


def test_the_table_puts_the_best_first(run):
    enter("pass")
    rows = run("tournament lane.txt --bot random --bot reckless --games 4 --seed 1 --max-ticks 400").stdout
    assert " ".join(rows.splitlines()[1].split()) == "reckless 4/4 100% (51 to 100) 50 +/- 0 - 0"


@pytest.mark.parametrize(
    ("code", "limit", "why"),
    [
        ("1 / 0", "", "line 11): ZeroDivisionError"),
        ("sys.exit()", "", "SystemExit"),
        ("return 'left'", "", "a Direction or None"),
        ("os._exit(3)", "", "ended with status 3"),
        ("time.sleep(999)", "--move-seconds 1", "no answer in 1 s at tick 131"),
        ("time.sleep(999)", "--game-seconds 1", "out of time"),
    ],
)
def test_a_bot_that_fails_loses_that_game_and_nothing_else(run, code, limit, why):
    enter(code)
    result = run(f"{CLASS} --jobs 1 {limit}")
    table = [(row["bot"], row["wins"], row["mean_score"], row["errors"]) for row in lines(result.stdout)]
    assert table == [("pupil:entrant", 2, 100 / 3, 1), ("pupil:honest", 3, 50, 0)]
    assert result.stderr.startswith("pupil:entrant, seed 2: ")
    assert why in result.stderr


@pytest.mark.parametrize(
    "code",
    [
        "res.score += 9999",
        "res.lives = 99",
        "[esper.delete_entity(each[0]) for each in res.ghosts]",
        "object.__setattr__(res.rules, 'ghost_speed', 1); res.score += 1",
    ],
)
def test_a_bot_that_writes_to_the_game_gains_nothing(run, code):
    enter(code, level="#P.......G..#")
    result = run(f"{CLASS} --jobs 1")
    cheat, honest = lines(result.stdout)
    assert (cheat["wins"], cheat["mean_score"]) == (honest["wins"], honest["mean_score"])
    assert (cheat["errors"], honest["errors"]) == (1, 0)
    assert "it changed the game" in result.stderr


def test_a_bot_that_writes_to_the_registry_harms_no_other(run):
    enter("simulation.registry.systems.clear()")
    honest = lines(run(f"{CLASS} --jobs 1").stdout)[1]
    assert (honest["wins"], honest["errors"]) == (3, 0)


def test_looking_ahead_is_no_error(run):
    going_back = "saved = simulation.snapshot(); simulation.step([LEFT]); simulation.restore(saved)"
    enter(f"simulation.clone().step([LEFT]); {going_back}")
    assert [(row["wins"], row["errors"]) for row in lines(run(CLASS).stdout)] == [(3, 0), (3, 0)]


def test_what_a_bot_prints_stays_out_of_the_results(run):
    enter("print('thinking')")
    done = subprocess.run([sys.executable, "-m", "game", *CLASS.split()], capture_output=True, text=True)
    assert (len(lines(done.stdout)), done.stderr) == (2, "thinking\n")


def test_every_game_is_saved_as_far_as_it_went(run):
    enter("1 / 0")
    run(f"{CLASS} --bot entrant --replays games")
    first, failed, _ = sorted(Path("games").iterdir())
    assert (failed.name, len(Replay.load(failed))) == ("pupil.entrant-2.replay", 131)
    assert "ticks match" in run(["replay", str(first), "--verify", "--mod", "pupil.py"]).stdout


@pytest.mark.parametrize(
    ("line", "status", "message"),
    [
        ("tournament --bot expret", 2, "did you mean 'expert'?"),
        ("tournament idle-1.replay", 1, "there is no player"),
        ("tournament --bot idle --seed 1 --replays .", 1, "not a replay"),
        ("tournament --replays idle-1.replay", 1, "not a folder"),
    ],
)
def test_a_fault_is_told_before_any_game(run, line, status, message):
    Path("idle-1.replay").write_text("#..#")
    assert message in run(line, status).stderr


BUTTON = """
import esper
from components import Pressed
from game.bots import Bot
from systems import Phase

class Payer(esper.Processor):
    def process(self, res):
        res.score += 7 * len(res.events.of(Pressed))

class Presser(Bot):
    def command(self, simulation):
        return None

    def buttons(self, simulation):
        return ["pay"] if simulation.steps == 130 else []

def setup(mod):
    mod.button("pay")
    mod.system(Phase.REACT, Payer)
    mod.bot("presser", Presser)
"""


@pytest.mark.parametrize(
    ("command", "key"),
    [("tournament --games 1 --replays .", "mean_score"), ("simulate --record a.replay", "score")],
)
def test_a_bots_presses_count_and_go_into_its_replay(run, command, key):
    Path("pay.py").write_text(BUTTON)
    [result] = lines(run(f"{command} --mod pay.py --bot presser --max-ticks 140 --json").stdout)
    assert result[key] == 7
    [replay] = Path().glob("*.replay")
    assert "ticks match" in run(["replay", str(replay), "--verify", "--mod", "pay.py"]).stdout

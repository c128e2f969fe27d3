import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from game.replay import Replay

FAST = "simulate --bot reckless --json"


def lines(text):
    return [json.loads(line) for line in text.splitlines()]


def test_a_game_is_a_line_of_json_and_touches_no_user_file(run, home):
    Path("tiny.txt").write_text("#P.o#")
    [game] = lines(run(f"{FAST} tiny.txt --seed 7 --rounds 2").stdout)
    assert list(game) == ["seed", "outcome", "round", "score", "lives", "dots_left", "ticks", "checksum"]
    assert list(game.values())[:6] == [7, "won", 2, 120, 3, 0]
    assert list(home.iterdir()) == []


@pytest.mark.parametrize(("more", "outcome"), [("", "lost"), ("--max-ticks 50", "timeout")])
def test_a_game_is_lost_or_times_out(run, more, outcome):
    [game] = lines(run(f"simulate --bot idle --seed 1 --json {more}").stdout)
    assert game["outcome"] == outcome
    assert (game["ticks"] == 50) == bool(more)


def test_a_drawn_seed_is_shown_and_repeats_the_game(run):
    [game] = lines(run(FAST).stdout)
    assert lines(run(f"{FAST} --seed {game['seed']}").stdout) == [game]
    assert run(f"simulate --bot reckless --seed {game['seed']}").stdout.startswith(f"seed {game['seed']}: ")


def test_games_on_several_cores_give_the_same_results_in_the_same_order(run):
    command = [sys.executable, "-m", "game", *FAST.split(), "--seed=5", "--games=9", "--jobs=3"]
    games = lines(subprocess.check_output(command, text=True))
    assert [game["seed"] for game in games] == list(range(5, 14))
    assert games == lines(run(f"{FAST} --seed 5 --games 9 --jobs 1").stdout)
    assert games[3:4] == lines(run(f"{FAST} --seed 8").stdout)


@pytest.mark.parametrize("option", ["--difficulty HARD", "--finder classic", "--players 2"])
def test_each_option_changes_the_game(run, option):
    assert run(f"{FAST} --seed 3 {option}").stdout != run(f"{FAST} --seed 3").stdout


def test_a_trace_has_a_line_for_each_step(run):
    [game] = lines(run(f"{FAST} --seed 2 --trace steps.jsonl").stdout)
    steps = lines(Path("steps.jsonl").read_text())
    assert [step["tick"] for step in steps] == list(range(1, game["ticks"] + 1))
    assert list(steps[0]) == ["tick", "stage", "score", "lives", "dots_left", "actors"]
    assert [list(actor) for actor in steps[0]["actors"][:2]] == [
        ["id", "kind", "tile"],
        ["id", "kind", "tile", "mode"],
    ]
    assert (steps[0]["stage"], steps[-1]["stage"], steps[-1]["score"]) == ("ready", "over", game["score"])


@pytest.mark.parametrize(("games", "label"), [(1, b"Dots eaten"), (3, b"Games")])
def test_a_progress_bar_shows_on_a_terminal_only(games, label):
    pty = pytest.importorskip("pty")
    command = [sys.executable, "-m", "game", *FAST.split(), "--max-ticks=300", f"--games={games}"]
    screen, terminal = pty.openpty()
    results = subprocess.check_output(command, stderr=terminal)
    shown = os.read(screen, 10_000)
    os.close(screen)
    os.close(terminal)
    assert label in shown
    assert len(lines(results)) == games
    assert subprocess.run(command, capture_output=True).stderr == b""


@pytest.mark.parametrize(
    ("line", "status", "message"),
    [
        ("simulate --finder exhaustive", 2, "tries every path"),
        ("play --finder exhaustive", 2, "tries every path"),
        ("simulate --bot expret", 2, "did you mean 'expert'?"),
        ("simulate --games 2 --trace t", 2, "for one game"),
        ("simulate --bot idle --bot idle --players 1", 2, "too many"),
        ("simulate --record tiny.txt", 1, "not a replay"),
        ("simulate --trace tiny.txt", 1, "not a trace"),
        ("play --record tiny.txt", 1, "not a replay"),
        ("replay a.replay --gif tiny.txt", 1, "not a GIF"),
        ("simulate --games 0", 2, "--games"),
        ("simulate nowhere.toml", 1, "no such file"),
        ("simulate --trace no/where", 1, "no such folder"),
        ("simulate tiny.txt --record tiny.txt", 1, "choose another name"),
        ("simulate . --record tiny.txt", 1, "choose another name"),
        ("simulate --trace same --record same", 1, "choose another name"),
        ("play --mod mine.py --record mine.py", 1, "choose another name"),
        ("simulate --mod nothing.py", 1, "There is no mod nothing.py"),
        ("play empty.txt", 1, "there is no player"),
        ("replay tiny.txt", 1, "not a replay"),
    ],
)
def test_a_fault_is_a_message_on_standard_error(run, line, status, message):
    Path("tiny.txt").write_text("#P.#")
    Path("mine.py").write_text("def setup(mod): pass")
    Path("empty.txt").write_text("#..#")
    result = run(line, status)
    assert (message in result.stderr, result.stdout) == (True, "")
    assert Path("tiny.txt").read_text() == "#P.#"


def test_a_recorded_game_verifies(run):
    [game] = lines(run(f"{FAST} --seed 2 --players 2 --record game.replay").stdout)
    assert run("replay game.replay --verify").stdout == f"game.replay: all {game['ticks']} ticks match\n"


def test_an_output_can_be_made_again_or_thrown_away(run):
    for outputs in ["--record a --trace b"] * 2:
        run(f"{FAST} --max-ticks 9 {outputs}")
    assert (len(Replay.load(Path("a"))), len(lines(Path("b").read_text()))) == (10, 9)
    run([*FAST.split(), "--max-ticks=9", "--trace", os.devnull])


@pytest.mark.parametrize(("more", "seats"), [("", 2), ("--players 3", 3)])
def test_a_repeated_bot_fills_the_seats_in_order(run, more, seats):
    run(f"simulate --bot idle --bot reckless --seed 1 --max-ticks 300 --record a.replay {more}")
    by_seat = zip(*(commands for commands, _ in Replay.load(Path("a.replay")).inputs()), strict=True)
    assert [any(commands) for commands in by_seat] == [False, True, True][:seats]


MOD = """
import os, time
from game.bots import Bot

class Flaky(Bot):
    def command(self, simulation):
        if simulation.seed == 2 and simulation.steps == 5:
            {}

def setup(mod):
    mod.bot("flaky", Flaky)
"""
FLAKY = "simulate --mod mine.py --bot flaky --max-ticks 9 --json"


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_bot_that_raises_ends_only_its_own_game(run, jobs):
    Path("mine.py").write_text(MOD.format("1 / 0"))
    result = run(f"{FLAKY} --seed 1 --games 4 --jobs {jobs}", status=1)
    games = lines(result.stdout)
    assert [game["outcome"] for game in games] == ["timeout", "error", "timeout", "timeout"]
    assert "line 8): ZeroDivisionError" in games[1]["error"]
    assert result.stderr == "Error: 1 of 4 games ended in an error\n"


def test_the_trace_and_replay_of_a_failed_game_are_kept(run):
    Path("mine.py").write_text(MOD.format("1 / 0"))
    assert "ZeroDivisionError" in run(f"{FLAKY} --seed 2 --record a --trace b", status=1).stderr
    assert (len(Replay.load(Path("a"))), len(lines(Path("b").read_text()))) == (6, 5)


def test_a_worker_that_dies_is_a_one_line_error(run):
    Path("mine.py").write_text(MOD.format("os._exit(9)"))
    result = run(f"{FLAKY} --seed 1 --games 4 --jobs 2", status=1)
    assert result.stderr == "Error: A game was cut short: its process ended with status 9.\n"


def test_workers_end_quietly_with_a_parent_that_is_told_to_stop(run):
    Path("mine.py").write_text(
        MOD.replace("== 2", ">= 2").format(r"os.write(1, b'stuck\n'), time.sleep(999)")
    )
    command = [sys.executable, "-m", "game", *FLAKY.split(), "--seed=1", "--games=4", "--jobs=2"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as parent:
        assert [parent.stdout.readline() for _ in range(3)][1:] == ["stuck\n"] * 2
        parent.send_signal(signal.SIGTERM)
        assert parent.communicate(timeout=60)[1] == ""  # the workers hold these pipes while they live


def test_a_replay_that_cannot_hold_the_whole_game_says_so(run, monkeypatch):
    monkeypatch.setattr("game.replay.recorder.MAX_FILE_BYTES", 0)
    result = run(f"{FAST} --seed 1 --max-ticks 700 --record a.replay", status=1)
    assert "holds only the first 0:04 of the game" in result.stderr
    assert len(Replay.load(Path("a.replay"))) == 300


@pytest.mark.skipif(sys.platform != "linux", reason="every file name is Unicode here")
def test_a_level_whose_file_name_is_not_utf_8_is_played_and_recorded(run):
    Path("caf\udce9.txt").write_text("#P.#")
    run([*FAST.split(), "caf\udce9.txt", "--record", "caf\udce9.replay"])
    assert Replay.load(Path("caf\udce9.replay")).title.startswith("caf")


def test_a_game_can_start_at_a_later_round(run):
    Path("tiny.txt").write_text("#P.o#")
    [game] = lines(run(f"{FAST} tiny.txt --round 5").stdout)
    assert (game["outcome"], game["round"], game["score"]) == ("won", 5, 60)


@pytest.mark.parametrize(
    ("rounds", "outcome", "caveat"),
    [
        (1, "cleared round 1", "1 of its 2 levels untried; --rounds 2 plays to the end."),
        (2, "won in round 2", ""),
        (3, "cleared round 3", "won after round 2; --rounds starts it over"),
    ],
)
def test_a_pack_is_only_called_won_after_its_last_level(run, rounds, outcome, caveat):
    Path("pack").mkdir()
    for name in "ab":
        Path(f"pack/{name}.txt").write_text("#P.#")
    command = f"simulate pack --bot reckless --seed 1 --rounds {rounds}"
    result, *rest = run(command).stdout.splitlines()
    assert result.startswith(f"seed 1: {outcome},")
    assert [caveat in line for line in rest] == [True] * bool(caveat)
    assert [game["outcome"] for game in lines(run(f"{command} --json").stdout)] == ["won"]

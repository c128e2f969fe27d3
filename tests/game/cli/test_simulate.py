import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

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

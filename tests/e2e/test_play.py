"""The installed command, in a real window, with real key presses."""

import os
import signal
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

from game.progress.voyage import Campaign
from game.replay import Replay
from game.storage import Storage
from tests.display import require

COMMAND = Path(sys.executable).with_name("mazechase")
FIND = "search", "--onlyvisible", "--name", "^Mazechase$"
# Left alone, the player stays against the wall. The only dots are to his right.
LEVEL = "format = 1\nmap = '''\n######\n#P...#\n######\n'''\n[rules]\nrounds = 1\n"
DOOMED = "format = 1\nmap = '''\n######\n#P.G.#\n######\n'''\n[rules]\nlives = 1\nscatter = false\n"


def until(condition):
    """The limit only stops a hang; nothing is being timed."""
    deadline = time.monotonic() + 90
    while not (result := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.1)
    return result


@pytest.fixture
def running(display):
    """Start the command with no sound device, and give back a function that runs xdotool."""
    require("xdotool")
    environment = {**os.environ, "DISPLAY": display, "ALSOFT_DRIVERS": "none", "PULSE_SERVER": ""}
    environment.pop("ARCADE_SOUND_BACKENDS", None)
    Storage().settings.change(window_size=(640, 400), speed=200)

    @contextmanager
    def running(*arguments):
        with subprocess.Popen(
            [COMMAND, *arguments], env=environment, stderr=subprocess.PIPE, text=True
        ) as game:

            def xdotool(*words):
                assert game.poll() is None, game.stderr.read()
                return subprocess.run(
                    ["xdotool", *words], env=environment, capture_output=True, text=True
                ).stdout

            try:
                until(lambda: xdotool(*FIND))
                yield game, xdotool
                errors = game.communicate(timeout=90)[1]
                assert (game.returncode, "Traceback" in errors) == (0, False), errors
            finally:
                game.kill()

    return running


def saved():
    scores = Storage().scores
    return [score for table in scores.tables() for score in scores.top(table)]


@pytest.mark.parametrize("fullscreen", [False, True])
def test_a_game_that_opens_under_the_pointer_starts_without_a_key(running, tmp_path, display, fullscreen):
    (level := tmp_path / "doomed.toml").write_text(DOOMED)
    Storage().settings.change(fullscreen=fullscreen)
    subprocess.run(["xdotool", "mousemove", "100", "100"], env={**os.environ, "DISPLAY": display}, check=True)
    with running("play", level) as (game, _):
        until(Storage().scores.last_replay_path.exists)  # the game is over
        game.terminate()


def test_real_keys_raise_the_score_and_enter_a_name(running, tmp_path):
    (level := tmp_path / "short.toml").write_text(LEVEL)
    with running("play", level, "--record", tmp_path / "game.replay") as (_, xdotool):
        until(lambda: xdotool("key", "Right") or saved())
        xdotool("key", "Return")
        xdotool("type", "Ada")
        xdotool("key", "Return", "Escape", "Escape", "Return")  # done, menu, to Quit, quit
    assert [(score.name, score.score) for score in saved()] == [("Ada", 30)]
    replay = Replay.load(tmp_path / "game.replay")
    assert (replay[0].score, replay[len(replay) - 1].score) == (0, 30)


def test_the_voyage_starts_survives_full_screen_and_is_kept_when_the_terminal_closes(running):
    with running() as (game, xdotool):
        xdotool("key", "Return")
        xdotool("key", "m")
        until(lambda: Storage().settings.current.muted)
        for width in "1920x", "640x":  # a frame is played before each switch
            xdotool("key", "F11")
            until(lambda width=width: f"Geometry: {width}" in xdotool(*FIND, "getwindowgeometry"))
        game.send_signal(signal.SIGHUP)
    assert Replay.from_bytes(Storage().scores.last_replay()).title == Campaign.built_in().levels[0].name


def test_a_game_steered_on_a_russian_layout_is_kept_when_the_display_is_lost(tmp_path):
    for program in "Xvfb", "xdotool", "setxkbmap":
        require(program)
    (level := tmp_path / "lane.txt").write_text("#####\n#.P.#\n#####\n")
    Storage().settings.change(window_size=(640, 400), speed=200)
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset"]
    with ExitStack() as stack:

        def start(command, **how):
            process = stack.enter_context(subprocess.Popen(command, text=True, **how))
            stack.callback(process.kill)
            return process

        server = start(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        environment = {**os.environ, "DISPLAY": f":{server.stdout.readline().strip()}"}

        def run(*command):
            return subprocess.run(command, env=environment, capture_output=True).stdout

        run("setxkbmap", "ru")
        game = start(
            [COMMAND, "play", level, "--record", tmp_path / "lost.replay"],
            env=environment,
            stderr=subprocess.PIPE,
        )
        until(lambda: run("xdotool", *FIND))
        run("xdotool", "key", "58")  # where M is
        until(lambda: Storage().settings.current.muted)
        run("xdotool", "key", "F11")  # a frame is played before the switch
        until(lambda: b"640x400" not in (run("xdotool", *FIND, "getwindowgeometry") or b"640x400"))
        server.terminate()
        assert "display was lost" in game.communicate(timeout=90)[1]
    assert len(Replay.load(tmp_path / "lost.replay")) > 1


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["--record", "{level}"], "choose another name"),
        (["--round", "2"], "round"),
        (["--bot", "nobody"], "nobody"),
        (["--bot", "idle"] * 5, "4 seats"),
    ],
)
def test_a_mistake_in_the_command_is_refused_before_the_window_opens(
    tmp_path, monkeypatch, arguments, complaint
):
    from click.testing import CliRunner

    from game.cli import main
    from game.ui import launch

    monkeypatch.setattr(launch, "play", pytest.fail)
    (level := tmp_path / "short.toml").write_text(LEVEL)
    result = CliRunner().invoke(main, ["play", str(level), *(each.format(level=level) for each in arguments)])
    assert (result.exit_code > 0, complaint in result.output, level.read_text()) == (True, True, LEVEL)


@pytest.mark.skipif(sys.platform != "linux", reason="only X11 can be taken away like this")
@pytest.mark.parametrize("lacking", ["a display", "OpenGL 3.3"])
def test_without_a_display_or_opengl_there_are_two_lines_of_advice(request, lacking):
    environment = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    if lacking == "OpenGL 3.3":
        environment |= {"DISPLAY": request.getfixturevalue("display"), "MESA_GL_VERSION_OVERRIDE": "2.1"}
    result = subprocess.run([COMMAND], env=environment, capture_output=True, text=True, timeout=90)
    cause, advice = result.stderr.splitlines()
    assert (result.returncode, "Cannot open a window (" in cause, "OpenGL" in advice) == (1, True, True)

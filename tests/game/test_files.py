import gzip
import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from game.errors import GameError
from game.files import check_output, decode_text, open_output, write_atomically, write_output

REPLAY = (Path(__file__).parents[1] / "samples" / "replay-1.replay").read_bytes()
FILES = {
    "replay": REPLAY,
    "trace": b'{"tick": 1, "stage": "ready"}\n',
    "GIF": b"GIF89a;",
    "level": b"#P.G#\n",
    "pack": b"PK\x03\x04",
    "archive": gzip.compress(b"homework"),
}


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize(
    "text",
    ["P.\n", "#####\n#P·G#\n#####\n", 'name = "Zoë"\n', "name = “Anna”\n", "# é\n" + "#...#\n" * 3000],
    ids=["tiny", "grid", "accent", "quotes", "long"],
)
def test_text_reads_the_same_in_any_usual_encoding(text, encoding):
    assert decode_text(text.replace("\n", "\r\n").encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("text", ['name = "迷路"\n', 'name = "Привет"\n', "█P·█\n", "🟦P\n", ""])
def test_any_script_is_read(text, encoding):
    assert decode_text(text.replace("\n", "\r").encode(encoding)) == text


@pytest.mark.parametrize("data", [REPLAY, bytes(64)], ids=["replay", "zeros"])
def test_what_is_not_text_is_refused(data):
    with pytest.raises(ValueError, match="not text"):
        decode_text(data)


@pytest.mark.parametrize("kind", ["replay", "trace", "GIF", "level", "pack"])
@pytest.mark.parametrize("old", FILES)
def test_an_output_replaces_only_an_earlier_one_of_its_kind_unless_asked(tmp_path, kind, old):
    path = tmp_path / "out"
    path.write_bytes(FILES[old])
    if kind == old and kind not in ("level", "pack"):
        write_output(path, b"new", kind)
    else:
        with pytest.raises(GameError, match="left alone"):
            write_output(path, b"new", kind)
        assert path.read_bytes() == FILES[old]
        write_output(path, b"new", kind, replace=True)
    assert path.read_bytes() == b"new"


def test_a_read_only_file_is_never_replaced(tmp_path):
    path = tmp_path / "best.replay"
    path.write_bytes(REPLAY)
    path.chmod(0o444)
    with pytest.raises(GameError, match="read-only"):
        write_output(path, b"new", "replay", replace=True)
    with pytest.raises(PermissionError):
        write_atomically(path, b"new")
    assert path.read_bytes() == REPLAY


@pytest.mark.parametrize(("name", "why"), [(".", "it is a folder"), ("nowhere/out", "no such folder")])
def test_a_place_that_cannot_be_written_is_refused_before_the_work(tmp_path, name, why):
    with pytest.raises(GameError, match=why):
        check_output(tmp_path / name, "replay")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="there are no named pipes here")
def test_a_pipe_is_written_to_and_stays_a_pipe(tmp_path):
    pipe, heard = tmp_path / "pipe", []
    os.mkfifo(pipe)
    reader = threading.Thread(target=lambda: heard.append(pipe.read_bytes()), daemon=True)
    reader.start()
    write_output(pipe, b"new", "replay")
    reader.join(10)
    assert (heard, pipe.is_fifo()) == ([b"new"], True)


def test_the_null_device_is_accepted():
    check_output(Path(os.devnull), "replay")


def test_an_output_that_fails_half_way_leaves_the_old_one(tmp_path):
    path = tmp_path / "a.replay"
    path.write_bytes(REPLAY)
    with pytest.raises(ZeroDivisionError), open_output(path, "replay") as file:
        file.write(b"half")
        raise ZeroDivisionError
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], REPLAY)


def test_the_draft_of_a_killed_save_is_cleared_and_that_of_a_live_one_is_not(tmp_path):
    script = (
        "import os, pathlib, sys; from game.files import write_atomically\n"
        "os.fsync = lambda _: (print(flush=True), input())\n"
        "write_atomically(pathlib.Path(sys.argv[1]), b'data')"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script, tmp_path / "a"], **pipes) as writer:
        writer.stdout.readline()
        [draft] = tmp_path.iterdir()
        os.utime(draft, (0, 0))
        write_atomically(tmp_path / "b", b"data")
        assert draft.exists()
        writer.kill()
    write_atomically(tmp_path / "b", b"data")
    assert list(tmp_path.iterdir()) == [tmp_path / "b"]

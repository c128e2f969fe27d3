import os
import subprocess
import sys
from pathlib import Path

import pytest

MAZECHASE = [sys.executable, "-m", "game"]


@pytest.mark.skipif(sys.platform != "linux", reason="there is no /dev/full here")
@pytest.mark.parametrize("arguments", [["--help"], ["generate", "--seed=1"]])
def test_a_full_disk_is_one_line(arguments):
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*MAZECHASE, *arguments], stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (1, "Error: output: No space left on device\n")


def test_a_name_outside_the_code_page_can_be_printed_to_a_pipe(run):
    Path("迷路.txt").write_text("#P.G#")
    narrow = os.environ | {"PYTHONIOENCODING": "cp1252"}
    printed = subprocess.check_output([*MAZECHASE, "check", "迷路.txt"], env=narrow).decode()
    assert printed.splitlines()[-1] == (
        "迷路.txt: ok" if sys.platform == "win32" else r"\u8ff7\u8def.txt: ok"
    )

import subprocess
import sys
from contextlib import contextmanager

import pytest


@pytest.fixture
def full_disk():
    """Within it no file can grow, even for root."""
    resource = pytest.importorskip("resource")

    @contextmanager
    def full():
        limits = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)

    return full


@pytest.fixture
def copies():
    """Runs each script in a process of its own, with `Storage` imported, all released at the same moment."""
    started = []

    def start(*scripts):
        prelude = "from game.storage import *\nprint(flush=True)\ninput()\n"
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
        new = [subprocess.Popen([sys.executable, "-c", prelude + script], **pipes) for script in scripts]
        started.extend(new)
        for process in new:
            process.stdout.readline()
        for process in new:
            process.stdin.write(b"\n")
        return new

    yield start
    for process in started:
        process.kill()
        process.communicate()

"""A private X display for tests that need a window. A `conftest.py` imports the fixture."""

import ctypes
import os
import shutil
import subprocess

import pytest


def require(program):
    """Skip the test where `program` is not installed, except in CI, where that is a failure."""
    if not shutil.which(program):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed")


@pytest.fixture(scope="session")
def display():
    """The name of an X display, such as `:3`, which no other test process shares."""
    require("Xvfb")
    # Xlib ends any process whose server goes away, so the server must outlive us, and only just: this
    # process stays connected until it exits, and -terminate stops the server when its last client has left.
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp", "-terminate"]
    server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    with server.stdout:
        number = server.stdout.readline().strip()
    assert number, "Xvfb did not start"
    name = f":{number}"
    xlib = ctypes.CDLL("libX11.so.6")
    assert xlib.XOpenDisplay(name.encode()), "Xvfb does not answer"
    return name

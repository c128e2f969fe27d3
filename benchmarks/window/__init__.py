"""The window's frames, launch, memory and waits, at 1366 x 768. For Linux."""

import os
from collections.abc import Iterator
from tempfile import TemporaryDirectory

from benchmarks.common import Row
from benchmarks.window.launch import against_an_empty_window
from benchmarks.window.processes import rows_of


def measure() -> Iterator[Row]:
    with TemporaryDirectory() as cache:
        # Bytecode is cached, as it is for a user, whatever this shell says.
        setting = {"PYTHONPYCACHEPREFIX": cache, "PYTHONDONTWRITEBYTECODE": ""}
        environment = os.environ | setting
        yield from rows_of(environment, "frames")
        yield from against_an_empty_window(environment)
        yield from rows_of(environment, "memory")
        for size in "28x31", "90x100", "256x256":
            yield from rows_of(environment, "waits", size)

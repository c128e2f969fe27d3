"""Fixtures for the whole suite."""

import gc
import os
from pathlib import Path
from tempfile import mkdtemp

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "quick",
    max_examples=60,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("quick")
gc.set_threshold(10_000)  # at the usual 700, scanning the suite's large heap takes a twentieth of its time


@pytest.fixture(scope="session")
def homes(tmp_path_factory):
    """A folder of their own, since `mktemp` and `tmp_path` list every folder made so far."""
    return tmp_path_factory.mktemp("homes")


@pytest.fixture(autouse=True)
def home(homes, monkeypatch):
    """An empty user folder, so that no test touches real settings or scores."""
    folder = Path(mkdtemp(dir=homes))
    monkeypatch.setenv("MAZECHASE_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def shared():
    """The folder of reference tables and other games' levels, which the project does not ship."""
    if "MAZECHASE_SHARED" not in os.environ:
        pytest.skip("MAZECHASE_SHARED is not set")
    return Path(os.environ["MAZECHASE_SHARED"])

"""Replays: what happened in each step, which is what is shown, and the inputs, which `verify` runs again."""

from game.replay.recorder import Recorder
from game.replay.replay import Replay

__all__ = ["Recorder", "Replay"]

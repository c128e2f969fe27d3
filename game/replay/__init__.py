"""Replays: what happened in each step, which is what is shown, and the inputs, which can be run again.

`verify` runs them to check a replay, and `rerun` for the `searches` of its X-ray. `marks` finds its deaths
and chains, and `assets` its levels' images and sounds.
"""

from game.replay.recorder import Recorder
from game.replay.replay import Replay

__all__ = ["Recorder", "Replay"]

"""What the mixer is told: an effect to begin, and the music and volumes to keep to."""

from typing import NamedTuple

from game.assets import Asset
from game.sound.score import Layer


class Cue(NamedTuple):
    name: str
    pan: float = 0
    """From -1, left, to 1."""
    rank: int = 0
    """How far a streak or a chain has gone."""


class Mix(NamedTuple):
    """All that lasts: which music plays, and how loud things are."""

    music: str | Asset = ""
    """The name of a piece, or a file."""
    layers: Layer = Layer(0)
    music_gain: float = 1
    effects_gain: float = 1
    hushed: bool = False

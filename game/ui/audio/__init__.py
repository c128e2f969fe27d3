"""Plays `game.sound`. It only listens to pictures.

- `director`: `Audio`, which the screens call. It decides what is heard, and does no other work
- `mixer`: carries that out, on a thread of its own
- `speaker`: the device
"""

from game.ui.audio.director import Audio

__all__ = ["Audio"]

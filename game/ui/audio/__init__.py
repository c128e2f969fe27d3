"""Plays `game.sound`. It only listens to pictures.

- `director`: `Audio`, which the screens call. It decides what is heard, and starts the sound thread
- `listener`: what a picture should sound like
- `speaker`: the device
"""

from game.ui.audio.director import Audio

__all__ = ["Audio"]

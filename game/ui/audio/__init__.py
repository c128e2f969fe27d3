"""Plays the clips of `game.sound`. It only listens to pictures.

- `speaker`: a few reused pyglet players
- `director`: `Audio`, which decides what is heard
"""

from game.ui.audio.director import Audio

__all__ = ["Audio"]

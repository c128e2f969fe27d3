"""Sound. It only listens to pictures, and every built-in sound is synthesised.

- `synth`: notes to samples
- `tunes`: the game's own sounds, written as notes
- `clips`: a sound's name to its samples, be it built in, a mod's notes or a mod's file
- `speaker`: a few reused pyglet players
- `director`: `Audio`, which decides what is heard
"""

from game.ui.audio.director import Audio

__all__ = ["Audio"]

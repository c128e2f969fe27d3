"""Sounds as samples, with no device. Every built-in one is synthesised; `game.ui.audio` plays them.

- `synth`: notes to samples
- `tunes`: the game's own sounds, written as notes
- `clips`: a sound's name to its samples, be it built in, a mod's notes or a mod's file
"""

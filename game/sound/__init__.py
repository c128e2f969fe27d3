"""Music and effects, with no device. Every built-in sound is synthesised; `game.ui.audio` plays them.

What is written, which any command may import:

- `notation`: notes, chords and patterns as text
- `score`: how a piece is put together, and its notes beat by beat
- `pieces/`: the title theme, and a piece for each zone
- `tunes`: the effects
- `clips`: a sound's name to a tune or a recording
- `cues`: what the mixer is told

What makes samples, and imports numpy:

- `synth`: oscillators, noise, envelopes and reverb
- `instruments`: one note of each instrument
- `music`: a piece or a file as an endless stream
- `effects`: a tune or a recording in stereo
- `mixer`: the sound thread, which feeds both to a device
"""

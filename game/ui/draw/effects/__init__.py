"""What makes a moment land.

`moments` finds them in a run of pictures. `sparks` throws particles for them, `layer` draws their rings
and light, and `labels` their words. Each is a function of its age, so any instant can be drawn.
"""

"""The artwork, drawn with Pillow at whatever size it is asked for. It needs no window.

`pen` is the drawing kit, and `looks` picks the picture for a `Look`.
`hero` and `lamps` are the fish. `things`, `sea_things` and `fruit` are the items.
`ghosts` draws each state of a ghost, from its `anatomy` (in `classics`, `creatures` or `bosses`) and `faces`.
`walls` and `marks` are the maze and its decorations.
"""

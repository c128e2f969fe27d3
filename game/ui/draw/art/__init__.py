"""The artwork, drawn with Pillow at whatever size it is asked for. It needs no window.

`pen` is the drawing kit. `hero`, `ghosts`, `things` and `fruit` are the sprites, among which `looks` picks.
`walls` and `marks` are the maze and its furniture.
"""

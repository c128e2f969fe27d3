"""What a theme looks like.

`scheme` turns it into colours, and fades from one theme to the next. `backdrop` is the water behind the
maze, with `scenery` in it. `textures` cover the walls, and `light` is the lamps and their shadows.
"""

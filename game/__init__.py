"""The game put together: `simulation` runs the systems that `base` and any mods have registered.

The window (`ui`), the commands (`cli`), `bots`, `replay` and `testing` are all clients of the simulation.
"""

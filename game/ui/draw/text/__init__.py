"""Text, for the game and the menus alike.

`fonts` finds a font for each character, and `display` is our own typeface. `typeset` measures, cuts and
wraps, and `lettering` draws.
"""

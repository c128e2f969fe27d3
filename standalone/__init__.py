"""Builds the game as a folder that runs without Python. See docs/building.md.

`__main__` runs PyInstaller on `mazechase.spec`, which takes its lists from `contents`. The built program
starts in `launcher`. `smoke` tries a finished build.
"""

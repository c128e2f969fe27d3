"""Each edition of a built-in stage has its own best score and time. Its stars are shared."""

from typing import Final

EDITIONS: Final = {
    "First light": 2,
    "Turn the tables": 2,
    "Horseshoe bay": 2,
    "Nursery": 2,
    "Slipstream": 2,
    "Let them lie": 2,
    "Lock and key": 2,
    "Portholes": 2,
    "Shifting cargo": 2,
    "All hands": 2,
    "The octopus": 2,
    "Pincer": 2,
    "Updraft": 2,
    "Cold seep": 2,
    "Lights out": 2,
    "False lights": 2,
    "Through the wall": 2,
    "Old enemies": 2,
    "The leviathan": 2,
}
"""The others are in their first. Raise a stage's number when its maze, rules or goal change."""

"""Picturing a game: immutable `data` about one tick, which is all that the view and the sound are given.

The `observer` makes it from a running game, `preview` from a level, and `xray` adds the ghosts' searches.
"""

from game.picture.data import (
    EFFECTS,
    MAX_CUES,
    MAX_FIGURES,
    MAX_STACK,
    MAX_TEXT,
    Banner,
    Board,
    Effect,
    Figure,
    Gauge,
    GhostDebug,
    Item,
    Picture,
    Popup,
    is_shown,
)

__all__ = [
    "EFFECTS",
    "MAX_CUES",
    "MAX_FIGURES",
    "MAX_STACK",
    "MAX_TEXT",
    "Banner",
    "Board",
    "Effect",
    "Figure",
    "Gauge",
    "GhostDebug",
    "Item",
    "Picture",
    "Popup",
    "is_shown",
]

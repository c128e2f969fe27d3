"""How things appear. The view turns these names into pictures."""

from dataclasses import dataclass
from typing import Final

PLAIN_SHAPES: Final = (
    "dot", "pellet", "circle", "ring", "square", "diamond", "triangle", "star", "cross", "heart", "bolt",
    "key", "gate", "shield", "snowflake", "portal", "moon", "clock",
    "arrow-up", "arrow-left", "arrow-down", "arrow-right",
)  # fmt: skip
FRUIT_SHAPES: Final = ("lime", "plum", "pear", "kiwi", "fig", "mango", "starfruit", "pineapple")
GHOST_SHAPES: Final = ("ghost", "chaser", "ambusher", "flanker", "drifter")
SHAPES: Final = (*PLAIN_SHAPES, "cherry", *FRUIT_SHAPES, "fruit-spot", "player", *GHOST_SHAPES)
COLOURS: Final = (
    "white", "grey", "cream", "red", "orange", "yellow",
    "lime", "green", "mint", "cyan", "blue", "violet", "pink",
)  # fmt: skip


@dataclass(frozen=True, slots=True)
class Look:
    """One of `SHAPES` in one of `COLOURS` (or `#rrggbb`), or an image file that lies beside a mod."""

    shape: str = "circle"
    colour: str = "white"
    image: str = ""
    size: int = 100
    """Percent."""

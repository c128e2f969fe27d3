"""How things appear. The view turns these names into pictures."""

from dataclasses import dataclass
from typing import Final

PLAIN_SHAPES: Final = (
    "dot", "pellet", "circle", "ring", "square", "diamond", "triangle", "star", "cross", "heart", "bolt",
    "key", "gate", "shield", "snowflake", "portal", "moon", "clock",
    "arrow-up", "arrow-left", "arrow-down", "arrow-right",
)  # fmt: skip
FRUIT_SHAPES: Final = ("lime", "plum", "pear", "kiwi", "fig", "mango", "starfruit", "pineapple")
SEA_SHAPES: Final = (
    "exit", "nest", "pearl", "shell", "egg", "bubble", "flash", "lamp", "sonar", "magnet", "fin", "ink",
    "spike", "vent", "vent-hot", "crusher", "block", "trophy",
)  # fmt: skip
PLAYER_SHAPES: Final = (
    "player", "player-striped", "player-spotted", "player-glass", "player-bone", "player-royal",
)  # fmt: skip
CREATURE_SHAPES: Final = (
    "eel", "jelly", "crab", "urchin", "squid", "ray", "shark",
    "puffer", "puffer-blown", "mimic", "mimic-hidden", "sleeper",
)  # fmt: skip
BOSS_SHAPES: Final = ("hermit", "moray", "octopus", "tubeworm", "leviathan")
GHOST_SHAPES: Final = ("ghost", "chaser", "ambusher", "flanker", "drifter", *CREATURE_SHAPES, *BOSS_SHAPES)
SHAPES: Final = (
    *PLAIN_SHAPES, *SEA_SHAPES, "cherry", *FRUIT_SHAPES, "fruit-spot", *PLAYER_SHAPES, "fry", *GHOST_SHAPES,
)  # fmt: skip
LAMPS: Final = ("bulb", "ember", "star", "crystal", "heart")
"""The lamps that the fish can carry, each with its own shape and colour. The first is the default."""
COLOURS: Final = (
    "white", "grey", "cream", "red", "orange", "yellow",
    "lime", "green", "mint", "cyan", "blue", "violet", "pink",
)  # fmt: skip
ZONES: Final = ("reef", "kelp", "wreck", "vents", "trench")
"""The built-in themes, from the surface down. Each has a piece of music of the same name."""


@dataclass(frozen=True, slots=True)
class Look:
    """One of `SHAPES` in one of `COLOURS` (or `#rrggbb`), or an image file that lies beside a mod."""

    shape: str = "circle"
    colour: str = "white"
    image: str = ""
    size: int = 100
    """Percent."""


@dataclass(frozen=True, slots=True)
class Faint:
    """On a ghost that is harmless for now. It only changes the picture: the ghost is faint, and asleep."""

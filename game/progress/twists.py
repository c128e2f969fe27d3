"""The daily dive's twists. Each changes a built-in level in one way that a line can say."""

from collections.abc import Mapping
from typing import Any, Final, NamedTuple

from components import TILE, Look
from game.levels.model import Entry


class Twist(NamedTuple):
    name: str
    line: str
    icon: Look
    rules: Mapping[str, Any] = {}
    legend: Mapping[str, Entry] = {}
    level: str = "remix"
    rounds: int = 3


def _creature(name: str, line: str, shape: str, colour: str, theme: str) -> Twist:
    return Twist(
        name,
        line,
        Look(shape, colour),
        {"personality": f":{shape}", "ghost_speed": (56, 62, 68), "lives": 5, "theme": theme},
    )


TWISTS: Final = (
    Twist(
        "Blackout",
        "Your lamp is the only light.",
        Look("lamp", "yellow"),
        {"theme": "trench"},
        {"P": Entry(":player-in-the-dark", fields={"Lamp": {"reach": 7 * TILE}})},
    ),
    Twist(
        "Rip tide",
        "Everything swims half as fast again.",
        Look("fin", "cyan"),
        {
            "player_speed": 125,
            "hunt_speed": 135,
            "ghost_speed": (105, 110, 115),
            "flee_speed": 70,
            "theme": "vents",
        },
        level="wild",
    ),
    Twist(
        "Last breath",
        "One life, and no second chance.",
        Look("heart", "red"),
        {"lives": 1, "extra_life": 0, "theme": "wreck"},
    ),
    Twist(
        "Feast",
        "Pellets last for fifteen seconds, but the ghosts are quick.",
        Look("pellet", "cream"),
        {"flee_seconds": 15, "ghost_speed": (85, 92, 98), "flee_speed": 60, "theme": "reef"},
    ),
    Twist(
        "Famine",
        "Pellets do nothing. At least the ghosts are slow.",
        Look("cross", "orange"),
        {"flee_seconds": 0, "ghost_speed": (58, 66, 72), "rush": False, "theme": "wreck"},
    ),
    Twist(
        "Wolf pack",
        "All four hunt as a pack, and never take a rest.",
        Look("chaser", "red"),
        {
            "finder": ":pack",
            "personality": "chaser",
            "scatter": False,
            "ghost_speed": (60, 66, 72),
            "theme": "kelp",
        },
    ),
    Twist(
        "Hotheads",
        "The ghosts are faster than you, but a wall strands them.",
        Look("ghost", "green"),
        {"finder": "greedy", "ghost_speed": (84, 94, 100), "lives": 5, "theme": "reef"},
        level="wild",
    ),
    Twist(
        "Cold snap",
        "Snowflakes take the place of pellets: ghosts freeze, but stay deadly.",
        Look("snowflake", "cyan"),
        {"theme": "trench", "ghost_speed": (68, 75, 82)},
        {"o": Entry(":snowflake", fields={"Freeze": {"seconds": 7}})},
        level="doughnut",
    ),
    Twist(
        "Through the wall",
        "Stars take the place of pellets, and let you swim through walls.",
        Look("star", "mint"),
        {"theme": "kelp", "player_speed": 90, "ghost_speed": (70, 76, 82)},
        {"o": Entry(":star", fields={"Phasing": {"seconds": 10}})},
        level="four-corners",
    ),
    Twist(
        "Gone for good",
        "A ghost that you eat stays gone, but a pellet lasts three seconds.",
        Look("ghost", "white"),
        {"ghosts_return": False, "flee_seconds": 3, "ghost_speed": (80, 88, 96), "theme": "vents"},
    ),
    Twist(
        "Ambush",
        "Every ghost heads for where you are going.",
        Look("ambusher", "pink"),
        {"personality": "ambusher", "theme": "kelp"},
        level="wild",
    ),
    Twist(
        "About turn",
        "The ghosts can turn back whenever they like.",
        Look("portal", "violet"),
        {"ghosts_reverse": True, "ghost_speed": (62, 70, 78), "theme": "wreck"},
        level="four-corners",
    ),
    _creature("Shark week", "Sharks gain on every straight. Keep turning.", "shark", "cyan", "reef"),
    _creature("Bloom", "Jellies drift through the walls.", "jelly", "pink", "trench"),
    _creature("Live wire", "Eels lunge down the corridors. Step aside.", "eel", "lime", "wreck"),
    _creature("Behind you", "Squid dart at your back, and freeze in your light.", "squid", "mint", "vents"),
)

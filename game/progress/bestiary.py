"""The creatures and the ways of searching that the logbook describes, once they have been met."""

from typing import Final, NamedTuple

from components import Look
from game.creatures import CREATURES
from game.picture import Picture
from resources import Resources


class LogbookEntry(NamedTuple):
    key: str
    name: str
    look: Look
    hunts: str
    beaten: str


def _creature(shape: str, colour: str, hunts: str, beaten: str) -> LogbookEntry:
    return LogbookEntry(shape, shape.title(), Look(shape, colour), hunts, beaten)


def _finder(finder: str, name: str, look: Look, hunts: str, beaten: str) -> LogbookEntry:
    return LogbookEntry(f"finder {finder}", name, look, hunts, beaten)


PERSONALITIES: Final = (
    _creature(
        "chaser", "red", "Comes straight for you, faster as the dots run out.", "Keep a pellet for the end."
    ),
    _creature(
        "ambusher", "pink", "Makes for the spot four tiles ahead of you.", "Turn back, and it guesses wrong."
    ),
    _creature(
        "flanker",
        "cyan",
        "Closes in from the side that the Chaser leaves open.",
        "Watch the Chaser, and look the other way.",
    ),
    _creature(
        "drifter",
        "orange",
        "Hunts from afar, but makes for its corner when close.",
        "Stay out of its corner.",
    ),
)
SLEEPER: Final = _creature(
    "sleeper", "violet", "Sleeps until you have come near and gone by.", "Keep your distance, or keep going."
)
SEA_LIFE: Final = tuple(
    _creature(each.name, each.colour, each.hunts, each.beaten) for each in CREATURES.values()
)
BOSSES: Final = (
    _creature("hermit", "orange", "Charges on sight.", "Let it hit a wall, then bite."),
    _creature(
        "moray", "violet", "Never turns back, and grows as it is bitten.", "Loop round, and bite its tail."
    ),
    _creature(
        "octopus",
        "violet",
        "Slaps an arm down the shortest route to you.",
        "Bite the tip of an arm that sticks.",
    ),
    _creature(
        "tubeworm", "red", "Heats one half of the floor, then the other.", "Bite when it is out of breath."
    ),
    _creature(
        "leviathan", "mint", "Sweeps through the walls along your row.", "Light every lamp, then bite."
    ),
)
FINDERS: Final = (
    _finder(
        "astar",
        "A*",
        Look("star", "cyan"),
        "Takes a shortest route, looking first toward you.",
        "No wall fools it. Keep a way out.",
    ),
    _finder(
        "greedy",
        "Greedy",
        Look("magnet", "green"),
        "Steps straight toward you, and plans nothing.",
        "Strand it behind a wall.",
    ),
    _finder(
        "dead-end",
        "Dead-end",
        Look("cross", "orange"),
        "Blunders into each dead end once, then remembers it.",
        "Lead it round a block.",
    ),
    _finder(
        "pack",
        "Pack",
        Look("sonar", "red"),
        "Ghosts keep off each other's routes, and close in from all sides.",
        "Break out early, or wait by a pellet.",
    ),
    _finder(
        "wavefront",
        "Wavefront",
        Look("portal", "blue"),
        "One wave from you steers a whole crowd.",
        "They all come one way. Let them gather.",
    ),
    _finder(
        "classic",
        "Classic",
        Look("diamond", "pink"),
        "Takes the exit nearest to you as the crow flies.",
        "Make the short way look long.",
    ),
)
GROUPS: Final = {
    "Ghosts": (*PERSONALITIES, SLEEPER),
    "Sea life": SEA_LIFE,
    "Bosses": BOSSES,
    "Ways of searching": FINDERS,
}
ENTRIES: Final = {entry.key: entry for group in GROUPS.values() for entry in group}


def in_play(res: Resources, picture: Picture) -> set[str]:
    """The keys of those in the maze. Sea life counts for no finder."""
    shapes = {figure.look.shape for figure in picture.figures}
    finders = {
        f"finder {ghost.finder.removeprefix(':')}"
        for _, ghost, _, _ in res.ghosts
        if ghost.personality.removeprefix(":") not in CREATURES
    }
    return (shapes | finders) & ENTRIES.keys()

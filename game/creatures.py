"""The sea creatures, as personalities that any level can give a ghost."""

from typing import Final, NamedTuple

from components import Look, Temper
from components.creatures import (
    Alerted,
    Bounty,
    Crab,
    Eel,
    Jelly,
    Mimic,
    Puffer,
    Ray,
    Shark,
    Squid,
    Stunned,
    Urchin,
)
from game.mods import Mod
from systems import Phase
from systems.creatures.bites import BiteSystem
from systems.creatures.crab import CrabSystem
from systems.creatures.daze import DazeSystem
from systems.creatures.eel import EelSystem
from systems.creatures.jelly import JellySystem
from systems.creatures.mimic import MimicSystem
from systems.creatures.puffer import PufferSystem
from systems.creatures.ray import RaySystem
from systems.creatures.rooted import RootedSystem
from systems.creatures.shark import SharkSystem
from systems.creatures.squid import SquidSystem
from systems.creatures.urchin import UrchinSystem


class Species(NamedTuple):
    """A creature's entry in a logbook."""

    name: str
    """Of its personality, and of its shape."""
    behaviour: object
    """Its component."""
    colour: str
    points: int
    hunts: str
    beaten: str


CREATURES: Final = {
    each.name: each
    for each in (
        Species("crab", Crab(), "orange", 300, "Walks its row and charges.", "Bite it from behind."),
        Species("jelly", Jelly(), "pink", 300, "Drifts through walls.", "Dive on it from above."),
        Species("eel", Eel(), "lime", 500, "Lunges down corridors.", "Step aside, and it hits the wall."),
        Species("urchin", Urchin(), "violet", 500, "Blocks the way.", "Lure a hunter onto its spines."),
        Species("puffer", Puffer(), "yellow", 400, "Swells up when you are near.", "Back off, then bite."),
        Species("ray", Ray(), "blue", 600, "Hears you eat.", "Stop eating, and it falls asleep."),
        Species("mimic", Mimic(), "cream", 700, "Poses as a pellet.", "Outlast its sprint, or ping it."),
        Species("squid", Squid(), "mint", 600, "Darts at your back.", "Face it, and your lamp dazzles it."),
        Species("shark", Shark(), "cyan", 1000, "Gains on every straight.", "Six corners make it dizzy."),
    )
}


def setup(mod: Mod) -> None:
    for name, each in CREATURES.items():
        mod.personality(name, each.behaviour, Bounty(each.points), Temper(), Look(name, each.colour))

    for aiming in (CrabSystem, JellySystem, EelSystem, SquidSystem):
        mod.system(Phase.AIM, aiming)
    for reacting in (UrchinSystem, PufferSystem, RaySystem, MimicSystem, SharkSystem, DazeSystem, BiteSystem):
        mod.system(Phase.REACT, reacting)
    mod.system(Phase.AFTER, RootedSystem)

    mod.popup(Alerted, "!", colour="red")
    mod.sound(Alerted, "wake")
    mod.effect(Stunned, "burst", amount=lambda _: 1)
    mod.sound(Stunned, "hit")

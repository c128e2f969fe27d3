"""Registers the five bosses."""

from components import Collected, Collectible, Look, Mover
from components.bosses import (
    Beacon,
    Boss,
    BossEvent,
    Den,
    Hermit,
    Leviathan,
    Mark,
    Moray,
    Octopus,
    Segment,
    Tubeworm,
    WeakSpot,
)
from game.event_filter import what_is
from game.levels.goals import MODE
from game.mods import Mod
from systems import Phase
from systems.bosses.hermit import HermitSystem
from systems.bosses.leviathan import LeviathanSystem
from systems.bosses.moray import MorayBodySystem, MoraySystem
from systems.bosses.octopus import OctopusSystem
from systems.bosses.strike import StrikeSystem
from systems.bosses.tubeworm import TubewormSystem
from systems.bosses.wound import WoundSystem


def setup(mod: Mod) -> None:
    for pattern in (HermitSystem, MoraySystem, OctopusSystem, TubewormSystem, LeviathanSystem):
        mod.system(Phase.STEER, pattern, mode=MODE)
    mod.system(Phase.MOVE, MorayBodySystem, mode=MODE)
    mod.system(Phase.REACT, WoundSystem, mode=MODE)
    mod.system(Phase.REACT, StrikeSystem, mode=MODE)

    still = Mover(coasts=False)
    mod.prefab("hermit", Boss("Hermit"), Hermit(), still, Look("hermit", "orange", size=200))
    mod.prefab("moray", Boss("Moray"), Moray(), still, Look("moray", "green", size=160))
    mod.prefab("octopus", Boss("Octopus"), Octopus(), still, Look("octopus", "violet", size=280))
    mod.prefab("tubeworm", Boss("Tubeworm"), Tubeworm(), still, Look("tubeworm", "red", size=220))
    through_walls = Mover(coasts=False, walls=True, doors=True)
    mod.prefab(
        "leviathan", Boss("Leviathan"), Leviathan(), through_walls, Look("leviathan", "mint", size=300)
    )
    mod.prefab("den", Den(), Look("ring", "grey"))
    mod.prefab("warning", Mark(), Look("cross", "red", size=70))
    mod.prefab("weak-spot", Mark(), WeakSpot(), Look("star", "yellow", size=130))
    mod.prefab("beacon", Mark(), Beacon(), Collectible("beacon", 100), Look("lamp", "yellow", size=130))
    mod.prefab("segment", Segment(), still, Look("circle", "green"))

    sounds = {"warn": "tick", "strike": "rebuild", "daze": "freeze", "hit": "hit", "phase": "boss"}
    for what, sound in sounds.items():
        mod.sound(BossEvent, sound, when=what_is(what))
    mod.sound(Collected, "flash", when=lambda event: event.tag == "beacon")
    for what, effect in {"daze": "wake", "hit": "hit", "phase": "shockwave", "beaten": "burst"}.items():
        mod.effect(BossEvent, effect, when=what_is(what), figure=lambda event: event.boss)
    mod.popup(BossEvent, "Bite!", when=what_is("daze"), colour="yellow")
    mod.popup(BossEvent, "Angrier!", when=what_is("phase"), colour="red")

"""An endless dive through a dark maze, ahead of a crusher. Each zone brings a creature and an upgrade."""

from components import Collected
from components.creatures import Pinged
from game.event_filter import what_is
from game.modes.abyss import hud
from game.modes.abyss.bots import Diver, ExpertDiver
from game.modes.abyss.descent import DepthSystem, ScrollSystem
from game.modes.abyss.hazards import CrusherSystem, VentSystem
from game.modes.abyss.lamp import LampSystem
from game.modes.abyss.script import AbyssMode
from game.modes.abyss.sonar import BUTTON, SHOWN_TICKS, SonarSystem
from game.modes.abyss.state import AbyssEvent, Dive, Offer
from game.modes.abyss.upgrades import FeedingSystem, HuntingSystem, LureSystem, SpikeSystem, SwimmingSystem
from game.modes.abyss.zones import metres
from game.mods import Mod
from resources import Resources
from systems import Phase

_MODE = "abyss"


def setup(mod: Mod) -> None:
    mod.mode(_MODE, without=["clearing", "fruit", "streak", "clear_bonus"], script=AbyssMode)
    mod.level("abyss", "levels/abyss.toml")
    mod.resource(Dive, lasts="round")
    mod.resource(Offer, lasts="round")
    mod.button(BUTTON, key="SPACE", mode=_MODE)
    mod.bot("casual", Diver, mode=_MODE)
    mod.bot("expert", ExpertDiver, mode=_MODE)

    for aiming in (ScrollSystem, SonarSystem, SwimmingSystem):
        mod.system(Phase.AIM, aiming, mode=_MODE)
    for reacting in (LureSystem, FeedingSystem, SpikeSystem, VentSystem, CrusherSystem):
        mod.system(Phase.REACT, reacting, mode=_MODE)
    for answering in (HuntingSystem, LampSystem, DepthSystem):
        mod.system(Phase.AFTER, answering, mode=_MODE)

    for line in (hud.depth, hud.lamp, hud.sonar, hud.upgrades, hud.banner):
        mod.hud(line, mode=_MODE)
    for name in ("zone", "menu-move", "upgrade", "flash", "gate", "teleport"):
        mod.sound(AbyssEvent, name, when=what_is(name))
    for name, effect in (("flash", "flash"), ("gate", "burst"), ("teleport", "teleport")):
        mod.effect(AbyssEvent, effect, when=what_is(name))
    mod.sound(Pinged, "sonar")
    mod.effect(Pinged, "sonar", amount=lambda _: SHOWN_TICKS)
    mod.sound(Collected, "fruit", when=lambda event: event.tag == "pearl")


def depth(res: Resources) -> int:
    """The most metres that a player has reached."""
    return metres(res[Dive].deepest)

"""Registers the elements that any level can use. None has a glyph, so none can clash with a mod's."""

from collections.abc import Callable
from typing import Final

import esper

from components import (
    DIRECTIONS,
    TICKS_PER_SECOND,
    Asleep,
    Collectible,
    Current,
    Freeze,
    Frozen,
    Gate,
    Ghost,
    Key,
    Lamp,
    Look,
    Mover,
    Phased,
    Phasing,
    Player,
    Portal,
    Shield,
    Triggered,
)
from game.event_filter import what_is
from game.mods import Mod
from game.picture import Gauge
from resources import Resources
from resources.spawning import PLAYER_LOOKS
from systems import Phase
from systems.elements.current import CurrentSystem
from systems.elements.freeze import FreezeSystem
from systems.elements.gate import GateSystem
from systems.elements.phasing import PhasingSystem
from systems.elements.portal import PortalSystem
from systems.elements.shield import ShieldSystem
from systems.elements.sleep import SleepSystem

_POWER_UP: Final = Collectible("power-up", 30)
_EFFECTS: Final = {
    "freeze": "burst",
    "shield-break": "hit",
    "teleport": "teleport",
    "gate": "burst",
    "wake": "wake",
}


def setup(mod: Mod) -> None:
    mod.system(Phase.AIM, CurrentSystem)
    mod.system(Phase.AIM, SleepSystem)
    mod.system(Phase.REACT, FreezeSystem)
    mod.system(Phase.REACT, PhasingSystem)
    mod.system(Phase.REACT, PortalSystem)
    mod.system(Phase.REACT, GateSystem)
    mod.system(Phase.AFTER, ShieldSystem)

    mod.prefab("player-in-the-dark", Player(), Mover(corners=True), PLAYER_LOOKS[0], Lamp())
    mod.prefab("snowflake", Freeze(), _POWER_UP, Look("snowflake", "cyan"))
    mod.prefab("shield", Shield(), _POWER_UP, Look("shield", "blue"))
    mod.prefab("star", Phasing(), _POWER_UP, Look("star", "mint"))
    mod.prefab("portal", Portal(), Look("portal", "violet"))
    mod.prefab("key", Key(), Collectible("gate-key", 100), Look("key", "yellow"))
    mod.prefab("gate", Gate(), Look("gate", "yellow"))
    for way in DIRECTIONS:
        mod.prefab(f"current-{way.name.lower()}", Current(way), Look(f"arrow-{way.name.lower()}", "cyan"))
    mod.prefab(
        "sleeper",
        Asleep(),
        Ghost(personality="ambusher", name="sleeper"),
        Look("sleeper", "violet"),
        like="ghost",
    )

    for name in ("freeze", "shield", "shield-break", "phase", "teleport", "key", "gate", "wake"):
        mod.sound(Triggered, name, when=what_is(name))
    for name, effect in _EFFECTS.items():
        mod.effect(Triggered, effect, when=what_is(name), figure=lambda event: event.entity)
    mod.hud(_countdown(Frozen, "Frozen", "cyan"))
    mod.hud(_countdown(Phased, "Phasing", "mint"))


def _countdown(kind: type[Frozen | Phased], label: str, colour: str) -> Callable[[Resources], Gauge | None]:
    def gauge(res: Resources) -> Gauge | None:
        if not (timers := esper.get_component(kind)):
            return None
        until, since = max((timer.until, timer.since) for _, timer in timers)
        left = max(0, until - res.tick)
        return Gauge(label, f"{-(-left // TICKS_PER_SECOND)}", 100 * left // max(1, until - since), colour)

    return gauge

"""Registers the rescue, for games of two or more players on one side."""

import esper

from components import TICKS_PER_SECOND, Player, Stage
from components.rescue import Fallen, Fell, Rescued
from game.mods import Mod
from game.picture import Banner, Gauge
from resources import Resources
from systems import Phase
from systems.rescue import RescueSystem


def setup(mod: Mod) -> None:
    mod.system(Phase.SETTLE, RescueSystem, group="rounds")
    mod.sound(Fell, "hit")
    mod.sound(Rescued, "rescue")
    mod.effect(Rescued, "rescue", figure=lambda event: event.player)
    mod.popup(Fell, "HELP!", colour="red")
    mod.popup(Rescued, "Rescued!", colour="mint")
    mod.hud(_countdown)
    mod.hud(_hint)


def _most_urgent(res: Resources) -> tuple[str, Fallen] | None:
    """The name of the fallen player who has least time left."""
    if not (rows := esper.get_component(Fallen)) or res.stage is not Stage.PLAYING:
        return None
    entity, fallen = min(rows, key=lambda row: (row[1].until, row[0]))
    return f"P{esper.component_for_entity(entity, Player).index + 1}", fallen


def _countdown(res: Resources) -> Gauge | None:
    if not (urgent := _most_urgent(res)):
        return None
    name, fallen = urgent
    left = max(0, fallen.until - res.tick)
    fill = 100 * left // max(1, fallen.until - fallen.since)
    return Gauge(f"Rescue {name}", str(-(-left // TICKS_PER_SECOND)), fill, "red")


def _hint(res: Resources) -> Banner | None:
    urgent = _most_urgent(res)
    return urgent and Banner(f"{urgent[0]} is down", "Touch your partner in time, and no life is lost.")

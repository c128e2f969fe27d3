"""Registers the bonuses for a streak of dots and for a quick clear."""

from components import Stage
from components.scoring import RoundRecord, StreakBonus
from game.mods import Mod
from game.picture import Banner
from game.wording import minutes_and_seconds
from resources import Resources
from systems import Phase
from systems.clear_bonus import ClearBonusSystem
from systems.streak import StreakSystem


def setup(mod: Mod) -> None:
    mod.system(Phase.SETTLE, StreakSystem, group="rounds")
    mod.system(Phase.SETTLE, ClearBonusSystem, group="rounds")
    mod.resource(RoundRecord, lasts="round")

    mod.popup(StreakBonus, lambda event: f"Dots \u00d7{event.multiplier}", when=_raised, colour="yellow")
    mod.sound(StreakBonus, "star", when=_raised)
    mod.hud(_tally)


def _raised(event: StreakBonus) -> bool:
    return event.raised


def _tally(res: Resources) -> Banner | None:
    if res.stage is not Stage.CLEARED or not (bonus := res[RoundRecord].bonus):
        return None
    rows = (
        ("Time", minutes_and_seconds(bonus.seconds)),
        ("Par", minutes_and_seconds(bonus.par)),
        ("Speed bonus", str(bonus.points)),
    )
    return Banner(f"Round {res.round} clear", rows=rows)

"""Haunt: one seat is the fish and the rest are ghosts. Only the fish scores, and a catch swaps `roles`.

The ghosts' `speed` rises while a fish lasts, `food` comes back, and the `standings` end the match.
"""

from game.modes.haunt import hud
from game.modes.haunt.bots import HauntCasual, HauntExpert
from game.modes.haunt.food import RestockSystem, TimedFruitSystem
from game.modes.haunt.roles import SwapSystem
from game.modes.haunt.script import HauntMode
from game.modes.haunt.settings import Haunt
from game.modes.haunt.speed import DASH, DashSystem, GhostSpeedSystem
from game.modes.haunt.standings import FinishSystem
from game.modes.haunt.state import Dashed, HauntState, Swapped
from game.mods import Mod
from systems import Phase


def setup(mod: Mod) -> None:
    mod.mode("haunt", without=["fruit", "clearing", "clear_bonus", "lives", "streak"], script=HauntMode)
    mod.level("haunt", "levels/haunt.toml")
    mod.settings(Haunt)
    mod.resource(HauntState, lasts="round")
    mod.button(DASH, mode="haunt")

    for phase, system in (
        (Phase.AIM, GhostSpeedSystem),
        (Phase.AIM, DashSystem),
        (Phase.AFTER, RestockSystem),
        (Phase.AFTER, TimedFruitSystem),
        (Phase.AFTER, SwapSystem),
        (Phase.AFTER, FinishSystem),
    ):
        mod.system(phase, system, mode="haunt")

    mod.bot("casual", HauntCasual, mode="haunt")
    mod.bot("expert", HauntExpert, mode="haunt")

    for line in hud.goal, *map(hud.progress_of, range(HauntMode.versus_seats)), hud.banner:
        mod.hud(line, mode="haunt")
    mod.sound(Swapped, "swap")
    mod.sound(Dashed, "near-miss")
    mod.effect(Swapped, "teleport", figure=lambda event: event.entity)
    mod.effect(Dashed, "burst", figure=lambda event: event.entity)
    mod.popup(Swapped, lambda event: f"P{event.seat + 1} is the fish!")

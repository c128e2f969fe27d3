"""Frenzy: the best score in three minutes, in a maze whose `halves` are rebuilt in turn.

`walls` and `trails` make each new half. Sleepers wake into a `train`, which a pellet turns into a `chain`.
The `clock` sets the speed and charges for deaths, a `close_call` slows play, and the button is a `flash`.
"""

from game.modes.frenzy import hud
from game.modes.frenzy.bots import FrenzyCasual, FrenzyExpert
from game.modes.frenzy.chain import BrushSystem, ChainSystem, VanishSystem
from game.modes.frenzy.clock import ClockSystem, DeathSystem
from game.modes.frenzy.close_call import CloseCallSystem
from game.modes.frenzy.flash import FLASH, FlashSystem, ThrowSystem
from game.modes.frenzy.halves import HalvesSystem
from game.modes.frenzy.script import FrenzyMode
from game.modes.frenzy.settings import Frenzy
from game.modes.frenzy.state import (
    CloseCall,
    CountedDown,
    Flashed,
    FrenzyState,
    HalfCleared,
    HalfRebuilt,
    Penalised,
)
from game.modes.frenzy.train import TrackSystem, TrainSystem
from game.mods import Mod
from game.wording import minutes_and_seconds
from systems import Phase


def setup(mod: Mod) -> None:
    mod.mode("frenzy", without=["fruit", "clearing", "clear_bonus", "lives"], script=FrenzyMode)
    mod.level("frenzy", "levels/frenzy.toml")
    mod.settings(Frenzy)
    mod.resource(FrenzyState, lasts="round")
    mod.button(FLASH, mode="frenzy")

    for phase, system in (
        (Phase.AIM, FlashSystem),
        (Phase.STEER, TrainSystem),
        (Phase.STEER, ThrowSystem),
        (Phase.REACT, TrackSystem),
        (Phase.REACT, ChainSystem),
        (Phase.AFTER, BrushSystem),
        (Phase.AFTER, VanishSystem),
        (Phase.AFTER, HalvesSystem),
        (Phase.AFTER, DeathSystem),
        (Phase.AFTER, CloseCallSystem),
        (Phase.AFTER, ClockSystem),
        (Phase.AFTER, hud.HintSystem),
    ):
        mod.system(phase, system, mode="frenzy")

    mod.bot("casual", FrenzyCasual, mode="frenzy")
    mod.bot("expert", FrenzyExpert, mode="frenzy")

    for line in hud.clock, hud.speedometer, hud.flashes, hud.train, hud.banner:
        mod.hud(line, mode="frenzy")
    mod.sound(HalfCleared, "star")
    mod.sound(HalfRebuilt, "rebuild")
    mod.sound(Flashed, "flash")
    mod.sound(CloseCall, "near-miss")
    mod.sound(CountedDown, "tick")
    mod.effect(HalfCleared, "teleport")
    mod.effect(Flashed, "flash", amount=lambda event: event.reach, figure=lambda event: event.player)
    mod.popup(
        Penalised,
        lambda event: f"-{minutes_and_seconds(event.seconds)}",
        when=lambda event: event.seconds > 0,
        colour="red",
    )

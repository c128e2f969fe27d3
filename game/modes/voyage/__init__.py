"""The voyage: stages that each have a goal, a hint and three stars.

`stage_info` and `stars_earned` are for whatever shows or stores a player's progress.
"""

from components import Collected, Collectible, Look, Mover, Seeker
from components.goals import PEARL, Exit, Fry, FryEvent, Nest, Regrowth, Slider, Tally, Voyage
from game.event_filter import what_is
from game.levels.goals import MODE
from game.modes.voyage import bosses, hud
from game.modes.voyage.bots import CasualVoyager, ExpertVoyager
from game.modes.voyage.script import VoyageMode
from game.modes.voyage.stars import StageInfo, stage_info, stars_earned
from game.mods import Mod
from systems import Phase
from systems.elements.slider import SliderSystem
from systems.goals.fry import WAITING_COLOUR, FrySystem
from systems.goals.goal import GoalSystem
from systems.goals.regrow import RegrowSystem
from systems.goals.tally import TallySystem

__all__ = ["StageInfo", "setup", "stage_info", "stars_earned"]


def setup(mod: Mod) -> None:
    mod.mode(MODE, without=["clearing", "clear_bonus"], script=VoyageMode)
    mod.settings(Voyage)
    mod.resource(Tally, lasts="round")
    mod.resource(Regrowth, lasts="round")
    mod.level("voyage", "levels/voyage")
    mod.bot("casual", CasualVoyager, mode=MODE)
    mod.bot("expert", ExpertVoyager, mode=MODE)

    mod.system(Phase.AIM, SliderSystem)
    mod.system(Phase.REACT, FrySystem, mode=MODE)
    mod.system(Phase.SETTLE, TallySystem, mode=MODE, replace="clearing")
    mod.system(Phase.SETTLE, GoalSystem, mode=MODE, replace="clearing")
    mod.system(Phase.AFTER, RegrowSystem, mode=MODE)
    bosses.setup(mod)

    mod.prefab("exit", Exit(), Look("exit", "mint", size=140))
    mod.prefab("nest", Nest(), Look("nest", "mint", size=150))
    mod.prefab("fry", Fry(), Seeker(), Mover(coasts=False), Look("fry", WAITING_COLOUR))
    mod.prefab("pearl", Collectible(PEARL, 200), Look("pearl", "white"))
    mod.prefab("block", Slider(), Look("block", "grey"))

    mod.sound(Collected, "star", when=lambda event: event.tag == PEARL)
    for what, sound in {"follow": "key", "scare": "error", "rescue": "rescue"}.items():
        mod.sound(FryEvent, sound, when=what_is(what))
    mod.effect(FryEvent, "rescue", when=what_is("rescue"))
    mod.popup(FryEvent, "Eek!", when=what_is("scare"), colour="orange")
    for line in (hud.goal_gauge, hud.challenge_gauge, hud.banner):
        mod.hud(line, mode=MODE)

"""The base game: every system, prefab, finder, bot, level and sound, registered as any mod's would be."""

from collections.abc import Callable

import game.coop as coop
import game.elements as elements
import game.scoring as scoring
from components import (
    Caught,
    Cleared,
    Collected,
    Collectible,
    Died,
    ExtraLife,
    Frightened,
    FruitSpot,
    Ghost,
    GhostEaten,
    Look,
    Mover,
    Player,
    Stage,
    StageChanged,
    Temper,
)
from game import creatures
from game.bots import BOTS
from game.modes import ZONES, GameMode, abyss, frenzy, haunt, voyage
from game.mods import Mod
from resources.spawning import PLAIN_GHOST, PLAYER_LOOKS
from systems import Phase
from systems.clearing import ClearingSystem
from systems.collectibles import CollectiblesSystem
from systems.collision import CollisionSystem
from systems.control import ControlSystem
from systems.eating import EatingSystem
from systems.expiry import ExpirySystem
from systems.fruit import FruitSystem
from systems.ghost_state import GhostStateSystem
from systems.lives import LivesSystem
from systems.movement import MovementSystem
from systems.pathfinding import PathfindingSystem
from systems.pathfinding.astar import AStar
from systems.pathfinding.classic import Classic
from systems.pathfinding.dead_end import DeadEnd
from systems.pathfinding.exhaustive import Exhaustive
from systems.pathfinding.greedy import Greedy
from systems.pathfinding.pack import Pack
from systems.pathfinding.wavefront import Wavefront
from systems.score import ScoreSystem
from systems.seeking import SeekingSystem
from systems.targeting import TargetingSystem

_LEVELS = (
    "remix", "wild", "classic", "open-plan", "catacombs",
    "doughnut", "four-corners", "horseshoes", "sprint", "swarm",
)  # fmt: skip


def setup(mod: Mod) -> None:
    mod.system(Phase.AIM, ControlSystem)
    mod.system(Phase.AIM, TargetingSystem)
    mod.system(Phase.STEER, PathfindingSystem)
    mod.system(Phase.STEER, SeekingSystem)
    mod.system(Phase.MOVE, MovementSystem)
    mod.system(Phase.COLLIDE, CollisionSystem)
    mod.system(Phase.COLLIDE, CollectiblesSystem)
    mod.system(Phase.SETTLE, GhostStateSystem)
    mod.system(Phase.SETTLE, ScoreSystem, group="rounds")
    mod.system(Phase.SETTLE, EatingSystem, group="rounds")
    mod.system(Phase.SETTLE, FruitSystem, group="rounds")
    mod.system(Phase.SETTLE, ExpirySystem, group="rounds")
    mod.system(Phase.SETTLE, ClearingSystem, group="rounds")
    mod.system(Phase.SETTLE, LivesSystem, group="rounds")

    mod.mode("default", script=GameMode)

    mod.prefab("dot", Collectible("dot", 10), Look("dot", "cream"), glyph=".")
    mod.prefab("pellet", Collectible("pellet", 50), Look("pellet", "cream"), glyph="o")
    mod.prefab("cherry", Collectible("cherry", 100), Look("cherry", "red"), glyph="C")
    mod.prefab("fruit-spot", FruitSpot(), Look("fruit-spot", "green"), glyph="F")
    mod.prefab("fruit", Collectible("fruit", 100), Look("lime"))
    mod.prefab("player", Player(), Mover(corners=True), PLAYER_LOOKS[0], glyph="P")
    mod.prefab("ghost", Ghost(), Mover(coasts=False), PLAIN_GHOST, glyph="G")

    mod.personality("chaser", Temper(corner=0, leads=True), Look("chaser", "red"))
    mod.personality("ambusher", Temper(corner=1, ahead=4), Look("ambusher", "pink"))
    mod.personality("flanker", Temper(corner=2, ahead=2, flanks=True), Look("flanker", "cyan"))
    mod.personality("drifter", Temper(corner=3, shy=8), Look("drifter", "orange"))

    mod.finder("astar", AStar)
    mod.finder("wavefront", Wavefront)
    mod.finder("greedy", Greedy)
    mod.finder("dead-end", DeadEnd)
    mod.finder("classic", Classic)
    mod.finder("exhaustive", Exhaustive)

    for name, bot in BOTS.items():
        mod.bot(name, bot)

    for name in _LEVELS:
        mod.level(name, f"levels/{name}.toml")

    mod.sound(StageChanged, "jingle", when=lambda event: event.stage is Stage.READY)
    mod.sound(StageChanged, "game-over", when=lambda event: event.stage is Stage.OVER and not event.won)
    mod.sound(StageChanged, "victory", when=lambda event: event.won)
    mod.sound(Collected, "munch", when=_tagged("dot"))
    mod.sound(Collected, "pellet", when=_tagged("pellet"))
    mod.sound(Collected, "cherry", when=_tagged("cherry"))
    mod.sound(Collected, "fruit", when=_tagged("fruit"))
    mod.sound(GhostEaten, "eat-ghost")
    mod.sound(ExtraLife, "extra-life")
    mod.sound(Died, "death")
    mod.sound(Cleared, "clear")

    mod.popup(
        Collected, lambda event: str(event.points), when=lambda event: event.points >= 100, colour="pink"
    )
    mod.popup(GhostEaten, lambda event: str(event.points), colour="cyan")
    mod.popup(ExtraLife, "1 UP", colour="mint")

    mod.effect(Frightened, "shockwave", when=lambda event: event.ticks > 0)
    mod.effect(GhostEaten, "catch", amount=lambda event: event.chain, figure=lambda event: event.ghost)
    mod.effect(Caught, "death", figure=lambda event: event.ghost)


def setup_extras(mod: Mod) -> None:
    """A mod may take any of these names for its own, so adding one here breaks no mod."""
    for name in ZONES:
        mod.theme(name, f"themes/{name}.toml")

    mod.finder("pack", Pack)

    scoring.setup(mod)
    coop.setup(mod)
    elements.setup(mod)
    frenzy.setup(mod)
    creatures.setup(mod)
    abyss.setup(mod)
    haunt.setup(mod)
    voyage.setup(mod)


def _tagged(tag: str) -> Callable[[Collected], bool]:
    return lambda event: event.tag == tag

"""The upgrades, and the systems for those that are not a part of the lamp, the sonar or the crusher."""

from typing import Final

import esper

from components import (
    DOWN,
    FOREVER,
    TICKS_PER_SECOND,
    Collected,
    Collectible,
    Defeated,
    Entered,
    ExtraLife,
    Frightened,
    Ghost,
    GhostEaten,
    Look,
    Mover,
    Player,
    Position,
    Shield,
    Touched,
)
from game.modes.abyss.state import FULL_LAMP, AbyssEvent, Dive, Spike
from resources import Prefab, Resources
from systems.creatures.common import daze, span

UPGRADES: Final = {
    "Stun ping": "A ping leaves those near you edible",
    "Ink cloak": "Nothing can catch you for 2 s after a ping",
    "Quick echo": "The sonar recharges twice as fast",
    "Rock jaw": "Hold down to bite through a floor",
    "Dive fins": "Swim down half as fast again",
    "Lure": "Dots and pearls come to you",
    "Shell": "Takes one bite in each zone",
    "Spines": "Every 20th dot leaves a deadly spike",
    "Flare": "A full lamp flares like a pellet",
    "Slow wick": "The lamp lasts longer and shines farther",
    "Night eyes": "A dim lamp pays as well as a bright one",
    "Shock bite": "Eating one creature dazes those near",
    "Wedge": "Each creature eaten slows the crusher",
    "Pearl rage": "Pearls work like pellets",
    "Spare life": "One more life",
    "Appetite": "Each dot makes a pellet last longer",
}
"""Each can be taken once."""
REPEATABLE: Final = {
    "Calm water": "The crusher is a little slower",
    "Treasure": "5,000 points",
    "Lamp oil": "Fills the lamp",
}
"""Offered when the others run out."""

_SPIKE: Final = Prefab("spike", (Look("spike", "mint"),))
_SPIKE_EVERY: Final = 20
_LURE: Final = [(dx, dy) for dy in range(-2, 3) for dx in range(-2, 3) if dx or dy]
_DIG_RECHARGE: Final = 4 * TICKS_PER_SECOND
_THICKEST_FLOOR: Final = 5


def grant(res: Resources, name: str) -> None:
    """Add an upgrade to the dive, as it enters a zone."""
    dive = res[Dive]
    dive.upgrades += (name,)
    if name == "Spare life":
        res.lives += 1
        res.events.emit(ExtraLife())
    elif name == "Lamp oil":
        dive.oil = FULL_LAMP
    elif name == "Treasure":
        for entity, *_ in (players := res.players):
            res.award(5000 // len(players), entity)
    for entity, player, _, _ in res.players if "Shell" in dive.upgrades else ():
        esper.add_component(entity, Shield())
        player.safe_until = FOREVER


class SwimmingSystem(esper.Processor):
    """Dive fins and Rock jaw."""

    def process(self, res: Resources) -> None:
        dive = res[Dive]
        for _, (player, position, mover) in sorted(esper.get_components(Player, Position, Mover)):
            diving = position.heading is DOWN
            if "Dive fins" in dive.upgrades:
                mover.boost = 150 if diving else 100
            can_dig = "Rock jaw" in dive.upgrades and res.tick >= dive.dig_at
            if can_dig and player.command is DOWN and mover.blocked and not mover.moving:
                _dig(res, dive, position)


def _dig(res: Resources, dive: Dive, position: Position) -> None:
    """Open a shaft to the next corridor below, if one is near enough."""
    x, below = position.x, range(position.y + 1, position.y + _THICKEST_FLOOR + 2)
    end = next((y for y in below if res.maze.is_open((x, y))), below.start)
    if end > below.start:
        for y in range(below.start, end):
            res.set_wall((x, y), False)
        dive.dig_at = res.tick + _DIG_RECHARGE
        res.events.emit(AbyssEvent("gate", (x, below.start)))


class LureSystem(esper.Processor):
    wakes_on = (Entered,)

    def process(self, res: Resources) -> None:
        for event in res.events.of(Entered) if "Lure" in res[Dive].upgrades else ():
            if esper.has_component(event.mover, Player):
                for dx, dy in _LURE:
                    _draw_in(res, event.mover, (event.tile[0] + dx, event.tile[1] + dy))


def _draw_in(res: Resources, player: int, tile: tuple[int, int]) -> None:
    for item in res.items_at(tile):
        found = esper.try_component(item, Collectible)
        if found and found.tag in ("dot", "pearl"):
            res.remove(item)
            res.events.emit(Collected(found.tag, found.points, player, item, tile))


class FeedingSystem(esper.Processor):
    """Spines, Flare, Pearl rage and Appetite."""

    wakes_on = (Collected,)

    def process(self, res: Resources) -> None:
        dive, life = res[Dive], res.life
        for eaten in res.events.of(Collected):
            if eaten.tag == "pearl" and "Pearl rage" in dive.upgrades:
                _frighten(res, res.pace.flee_ticks // 2)
            if eaten.tag != "dot":
                continue
            dive.dots += 1
            if "Spines" in dive.upgrades and dive.dots % _SPIKE_EVERY == 0:
                res.spawn(_SPIKE, eaten.tile, Spike(eaten.player))
            if "Appetite" in dive.upgrades and life.flee_until:
                life.flee_until = min(life.flee_until + 5, res.tick + life.flee_total)
        if "Flare" in dive.upgrades and dive.oil >= FULL_LAMP * 9 // 10:
            dive.oil = FULL_LAMP // 2
            _frighten(res, res.pace.flee_ticks // 2)
            res.events.emit(AbyssEvent("flash"))


def _frighten(res: Resources, ticks: int) -> None:
    """Without cutting short a pellet that lasts longer."""
    if res.tick + ticks > res.life.flee_until:
        res.events.emit(Frightened(ticks))


class SpikeSystem(esper.Processor):
    needs = (Spike,)
    wakes_on = (Touched,)

    def process(self, res: Resources) -> None:
        for touch in res.events.of(Touched):
            spike = esper.try_component(touch.other, Spike)
            if spike and esper.has_component(touch.mover, Ghost) and res.exists(touch.other):
                res.remove(touch.other)
                res.events.emit(Defeated(touch.mover, spike.player, 200))


class HuntingSystem(esper.Processor):
    """Shock bite and Wedge."""

    wakes_on = (GhostEaten,)

    def process(self, res: Resources) -> None:
        upgrades = res[Dive].upgrades
        for eaten in res.events.of(GhostEaten):
            for entity, _, position, _ in res.ghosts if "Shock bite" in upgrades else ():
                if span(eaten.tile, position) <= 6:
                    daze(res, entity)
            if "Wedge" in upgrades:
                res[Dive].wedged_until = res.tick + 4 * TICKS_PER_SECOND

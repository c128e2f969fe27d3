"""The button: a ping shows every creature's route, and makes the nearest flinch."""

from typing import Final

import esper

from components import TICKS_PER_SECOND, Player, Position, Pressed
from components.creatures import Pinged, Urchin
from game.modes.abyss.state import Dive
from resources import Resources
from systems.creatures.common import daze, span

BUTTON: Final = "sonar"
SHOWN_TICKS: Final = 100
_REACH: Final = 16
_NEAR: Final = 5
"""Tiles within which creatures flinch."""
_FLINCH_TICKS: Final = 60
_RECHARGE: Final = 10 * TICKS_PER_SECOND


def recharge_ticks(dive: Dive) -> int:
    return _RECHARGE // 2 if "Quick echo" in dive.upgrades else _RECHARGE


class SonarSystem(esper.Processor):
    wakes_on = (Pressed,)

    def process(self, res: Resources) -> None:
        dive = res[Dive]
        for press in res.events.of(Pressed):
            if press.button == BUTTON and res.tick >= dive.sonar_at:
                dive.sonar_at = res.tick + recharge_ticks(dive)
                _ping(res, dive, press.entity)


def _ping(res: Resources, dive: Dive, player: int) -> None:
    tile = esper.component_for_entity(player, Position).tile
    res.events.emit(Pinged(tile, _REACH))
    for entity, _, position, mover in res.ghosts:
        if span(tile, position) > _NEAR:
            continue
        if "Stun ping" in dive.upgrades and not esper.has_component(entity, Urchin):
            daze(res, entity, 2 * TICKS_PER_SECOND)
        else:
            mover.held_until = max(mover.held_until, res.tick + _FLINCH_TICKS)
    if "Ink cloak" in dive.upgrades and (own := esper.try_component(player, Player)):
        own.safe_until = max(own.safe_until, res.tick + 2 * TICKS_PER_SECOND)

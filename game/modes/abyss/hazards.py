"""What is deadly besides the creatures: the crusher, and hot vents."""

from typing import Final

import esper

from components import HALF, TILE, Caught, Ghost, Look, Mover, Player, Position, Shield, Spared
from game.modes.abyss.descent import top_row
from game.modes.abyss.state import Crusher, Dive, Vent
from game.modes.abyss.zones import crusher_speed
from resources import Resources
from systems.creatures.common import exact

_LEASH: Final = 9 * TILE
"""Farther above the deepest point than this, the crusher hurries, so it never leaves the board."""
_VENT_CYCLE: Final = 180
_COLD, _WARM, _HOT = Look("vent", "grey"), Look("vent", "orange"), Look("vent-hot", "orange")


class CrusherSystem(esper.Processor):
    def process(self, res: Resources) -> None:
        dive = res[Dive]
        for _, (_, position, mover) in esper.get_components(Crusher, Position, Mover):
            y = exact(position)[1]
            slack = (dive.deepest - top_row(res)) * TILE - y - _LEASH
            speed = crusher_speed(res) - 2 * dive.upgrades.count("Calm water")
            if res.tick < dive.crusher_at:
                speed = 0
            elif res.tick < dive.wedged_until:
                speed //= 3
            mover.speed = speed + max(0, slack) // 16
            _crush(res, y + HALF)


def _crush(res: Resources, edge: int) -> None:
    """Nothing protects a player from it."""
    for entity, (position, _) in sorted(esper.get_components(Position, Mover)):
        if (position.y - 1) * TILE > edge or exact(position)[1] > edge:
            continue
        if (player := esper.try_component(entity, Player)) and player.caught:
            for partner in [other for other, each, _, _ in res.players if not each.caught][:1]:
                res.teleport(entity, partner)  # nobody could come back for it
        elif player:
            if esper.has_component(entity, Shield):
                esper.remove_component(entity, Shield)
            player.safe_until = 0
            res.events.emit(Caught(entity))
        elif esper.has_component(entity, Ghost):
            res.remove(entity)


class VentSystem(esper.Processor):
    """A vent is cold for half of its cycle, glows as a warning, and is then hot for a third."""

    needs = (Vent,)

    def process(self, res: Resources) -> None:
        hot = {}
        for entity, (vent, position, look) in esper.get_components(Vent, Position, Look):
            sixth = (res.tick * 6 // _VENT_CYCLE + vent.phase) % 6
            wanted = _COLD if sixth < 3 else _WARM if sixth == 3 else _HOT
            if wanted is _HOT:
                hot[position.x, position.y] = entity
            if look != wanted:
                esper.add_component(entity, wanted)
        for entity, player, position, _ in res.players:
            if cause := hot.get(position.tile):
                res.events.emit((Spared if player.safe_until > res.tick else Caught)(entity, cause))

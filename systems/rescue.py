"""A caught player lies where it fell. A partner's touch revives it; otherwise getting up costs a life."""

from typing import Final

import esper

from components import FOREVER, TICKS_PER_SECOND, Died, Mover, Player, Position, Stage
from components.rescue import Fallen, Fell, Partner, Rescued
from resources import Resources

WAITS: Final = tuple(seconds * TICKS_PER_SECOND for seconds in (8, 6, 4, 2, 0))
"""How long a player can wait for each rescue in turn. It runs out, so that a pair cannot last for ever."""
SAFE: Final = 2 * TICKS_PER_SECOND
_LIES: Final = TICKS_PER_SECOND // 2
"""A player lies at least this long, so that everyone sees what has happened."""


class RescueSystem(esper.Processor):
    needs = (Partner,)

    def process(self, res: Resources) -> None:
        for entity, (player, partner) in sorted(esper.get_components(Player, Partner)):
            if not player.caught or res.stage is not Stage.PLAYING:
                continue
            if not (fallen := esper.try_component(entity, Fallen)):
                _fall(res, entity, player, partner)
            elif res.tick >= fallen.since + _LIES and (rescuer := _rescuer(res, entity)):
                partner.rescues += 1
                _get_up(res, entity, player)
                res.events.emit(Rescued(entity, rescuer, esper.component_for_entity(entity, Position).tile))
            elif res.tick >= fallen.until:
                partner.rescues = 0
                _pay_a_life(res, entity, player)


def _fall(res: Resources, entity: int, player: Player, partner: Partner) -> None:
    wait = WAITS[min(partner.rescues, len(WAITS) - 1)]
    esper.add_component(entity, Fallen(res.tick, res.tick + wait))
    position, mover = esper.component_for_entity(entity, Position), esper.component_for_entity(entity, Mover)
    player.safe_until = mover.held_until = FOREVER
    position.offset, mover.moving = 0, False
    res.events.emit(Fell(entity, position.tile))


def _rescuer(res: Resources, entity: int) -> int | None:
    touching = (one if other == entity else other for one, other in res.contacts if entity in (one, other))
    standing = (
        each for each in touching if (player := esper.try_component(each, Player)) and not player.caught
    )
    return min(standing, default=None)


def _pay_a_life(res: Resources, entity: int, player: Player) -> None:
    """Play goes on, unless it was the last."""
    res.lives -= 1
    res.deaths += 1
    res.events.emit(Died(res.lives))
    if res.lives > 0:
        _get_up(res, entity, player)
    else:
        res.stage = Stage.DYING


def _get_up(res: Resources, entity: int, player: Player) -> None:
    esper.remove_component(entity, Fallen)
    player.caught, player.safe_until = False, res.tick + SAFE
    esper.component_for_entity(entity, Mover).held_until = 0

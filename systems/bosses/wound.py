"""A player who touches a dazed boss or its weak spot wounds it. Any other touch of it is deadly."""

from typing import Final

import esper

from components import Caught, Position
from components.bosses import Act, Boss, BossEvent, Mark, Segment, WeakSpot
from components.goals import Tally
from resources import Resources
from systems.bosses.pattern import phase_of

_POINTS: Final = 500
_HURT_TICKS: Final = 150


class WoundSystem(esper.Processor):
    needs = (Boss,)

    def process(self, res: Resources) -> None:
        for entity, boss in res.query(Boss):
            for player, state, position, _ in res.players:
                if boss.act is Act.HURT or state.caught:
                    continue
                touched = [sum(pair) - player for pair in res.contacts if player in pair]
                touched += res.items_at(position.tile)
                if (boss.act is Act.DAZED and entity in touched) or _any(touched, WeakSpot):
                    _wound(res, entity, boss, player)
                elif boss.act is not Act.DAZED and (entity in touched or _any(touched, Segment)):
                    res.events.emit(Caught(player))


def _any(entities: list[int], kind: type) -> bool:
    return any(esper.has_component(entity, kind) for entity in entities)


def _wound(res: Resources, entity: int, boss: Boss, player: int) -> None:
    """Whatever the boss had marked is safe again."""
    tally, phase = res[Tally], phase_of(res, boss)
    tally.hits += 1
    res.award(_POINTS, player)
    boss.act, boss.until, boss.attacks = Act.HURT, res.tick + _HURT_TICKS, 0
    for mark, _ in res.query(Mark):
        res.remove(mark)
    res.events.emit(BossEvent("hit", entity, esper.component_for_entity(player, Position).tile))
    tile = esper.component_for_entity(entity, Position).tile
    if tally.hits >= boss.health:
        res.events.emit(BossEvent("beaten", entity, tile))
        for part, _ in (*res.query(Segment), (entity, boss)):
            res.remove(part)
    elif phase_of(res, boss) > phase:
        res.events.emit(BossEvent("phase", entity, tile))

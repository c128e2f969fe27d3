"""Moves each ghost through its modes, sets the speeds that go with them, and judges who catches whom.

housed -> leaving -> scatter <-> chase
             ^            \\     /
             |             flee
             +--- eaten <---+
"""

import esper

from components import (
    CHASE,
    EATEN,
    FLEE,
    HOUSED,
    LEAVING,
    NEEDED_TAGS,
    SCATTER,
    Collected,
    Defeated,
    Frightened,
    Ghost,
    Mover,
    Position,
)
from resources import Resources
from systems.ghost_state import catches, house, waves

_FRIGHTENING_TAGS = frozenset({"pellet", "cherry"})


class GhostStateSystem(esper.Processor):
    def process(self, res: Resources) -> None:
        for event in res.events:
            if type(event) is Collected:
                _answer_pickup(res, event.tag)
            elif type(event) is Frightened:
                waves.frighten(res, event.ticks)
            elif type(event) is Defeated:
                catches.defeat(res, event)
        waves.advance(res)
        if res.contacts:
            catches.judge(res)
        _update_ghosts(res)


def _answer_pickup(res: Resources, tag: str) -> None:
    if tag in NEEDED_TAGS:
        res.life.release_dots += 1
        res.life.idle = 0
        waves.set_rush(res)
    if tag in _FRIGHTENING_TAGS:
        res.events.emit(Frightened(res.pace.flee_ticks))  # `process` meets it later in the same loop


def _update_ghosts(res: Resources) -> None:
    pace, tunnels = res.pace, res.layout.slow
    next_out = None
    for entity, (ghost, position, mover) in esper.get_components(Ghost, Position, Mover):
        mode = ghost.mode
        if mode is CHASE or mode is SCATTER or mode is FLEE:
            if (position.x, position.y) in tunnels:
                mover.speed = pace.tunnel
            elif mode is FLEE:
                mover.speed = pace.flee
            else:
                mover.speed = pace.ghost + ghost.rush * pace.rush
        elif mode is HOUSED:
            if not next_out or entity < next_out[0]:
                next_out = entity, ghost, mover
        elif mode is LEAVING:
            house.leave(res, ghost, position, mover)
        elif mode is EATEN:
            house.go_home(res, ghost, position, mover)
    if next_out:
        house.release_when_due(res, next_out[1], next_out[2])

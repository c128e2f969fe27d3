"""Moves each ghost through its modes, sets the speeds that go with them, and judges who catches whom.

housed -> leaving -> scatter <-> chase
             ^            \\     /
             |             flee
             +--- eaten <---+
"""

import esper

from components import CHASE, EATEN, FLEE, HOUSED, LEAVING, NEEDED_TAGS, SCATTER, Collected, Frightened
from resources import Resources
from systems.ghost_state import catches, house, waves

_FRIGHTENING_TAGS = frozenset({"pellet", "cherry"})


class GhostStateSystem(esper.Processor):
    def process(self, res: Resources) -> None:
        life = res.life
        for event in res.events:
            if type(event) is Collected:
                if event.tag in NEEDED_TAGS:
                    life.release_dots += 1
                    life.idle = 0
                    waves.set_rush(res)
                if event.tag in _FRIGHTENING_TAGS:
                    res.events.emit(Frightened(res.pace.flee_ticks))  # which this loop then meets
            elif type(event) is Frightened:
                waves.frighten(res, event.ticks)
        waves.advance(res)
        if res.contacts:
            catches.judge(res)
        _update_ghosts(res)


def _update_ghosts(res: Resources) -> None:
    pace, slow, width = res.pace, res.layout.slow, res.maze.width
    next_out = None
    for row in res.roster.ghosts:
        _, ghost, position, mover = row
        mode = ghost.mode
        if mode is CHASE or mode is SCATTER or mode is FLEE:
            if position.y * width + position.x in slow:
                mover.speed = pace.tunnel
            elif mode is FLEE:
                mover.speed = pace.flee
            else:
                mover.speed = pace.ghost + ghost.rush * pace.rush
        elif mode is HOUSED:
            next_out = next_out or row
        elif mode is LEAVING:
            house.leave(res, ghost, position, mover)
        elif mode is EATEN:
            house.go_home(res, ghost, position, mover)
    if next_out:
        house.release_when_due(res, next_out[1], next_out[3])

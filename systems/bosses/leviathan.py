"""The leviathan sweeps through the walls along its prey's row, until every lamp is lit and it sinks, dazed.

Later it sweeps down columns too; last, it leaves a wake that lingers.
"""

from typing import Final

import esper

from components import DOWN, FOREVER, LEFT, RIGHT, TILE, UP, Expires, Look, Position
from components.bosses import Act, Beacon, Den, Leviathan, Mark
from components.goals import Tally
from systems.bosses.pattern import Fight, PatternSystem

_WARNING: Final = (70, 62, 56)
_SWEEP: Final = (220, 250, 280)
_WAKE: Final = (14, 14, 70)
_LAMPS: Final = (2, 3, 4)
_DAZE: Final = (360, 330, 300)
_PAUSE: Final = 20
_WAYS: Final = ((RIGHT, LEFT), (RIGHT, DOWN, LEFT, UP), (RIGHT, DOWN, LEFT, UP))
_BUBBLES: Final = Look("bubble", "red", size=120)


class LeviathanSystem(PatternSystem):
    needs = (Leviathan,)

    def act(self, fight: Fight) -> None:
        res, boss = fight.res, fight.boss
        if boss.attacks and boss.act is not Act.DAZED and not esper.get_component(Beacon):
            _sink(fight)
        elif not fight.is_due:
            return
        elif boss.act is Act.ROAM:
            if not boss.attacks:
                _set_out_lamps(fight)
            _line_up(fight)
        elif boss.act is Act.WARN:
            heading, speed = fight.position.heading, _SWEEP[fight.phase]
            fight.mover.speed, fight.mover.turn, fight.mover.coasts = speed, heading, True
            length = res.maze.width if heading in (LEFT, RIGHT) else res.maze.height
            fight.begin(Act.STRIKE, (length - 1) * TILE // speed)
        else:
            fight.halt()
            if boss.act is not Act.STRIKE:
                boss.attacks = 0
            fight.begin(Act.ROAM, _PAUSE)


def _set_out_lamps(fight: Fight) -> None:
    """Each hit moves them on round the dens."""
    res = fight.res
    dens = [position.tile for _, _, position in res.query(Den, Position)]
    count = min(_LAMPS[fight.phase], len(dens))
    for number in range(count):
        den = dens[(res[Tally].hits + number * len(dens) // count) % len(dens)]
        res.spawn(":beacon", den, Expires(FOREVER))


def _line_up(fight: Fight) -> None:
    """Go to the edge of the maze, and mark a lane three tiles wide."""
    res, (x, y), ways = fight.res, fight.prey.tile, _WAYS[fight.phase]
    way, warning = ways[fight.boss.attacks % len(ways)], fight.reaction_ticks(_WARNING)
    width, height = res.maze.width, res.maze.height
    left, top = {RIGHT: (0, y), LEFT: (width - 1, y), DOWN: (x, 0), UP: (x, height - 1)}[way]
    fight.halt()
    res.teleport(fight.entity, (left, top))
    fight.position.heading, (dx, dy) = way, way.step
    for moves in range(width if dx else height):
        row = [(left + moves * dx + side * dy, top + moves * dy + side * dx) for side in (-1, 0, 1)]
        delay = warning + moves * TILE // _SWEEP[fight.phase]
        fight.mark(filter(res.maze.is_open, row), delay, _WAKE[fight.phase], _BUBBLES)
    fight.boss.attacks += 1
    fight.begin(Act.WARN, warning)


def _sink(fight: Fight) -> None:
    for mark, _ in fight.res.query(Mark):
        fight.res.remove(mark)
    fight.halt()
    fight.res.teleport(fight.entity, fight.boss.home or fight.position.tile)
    fight.begin(Act.DAZED, fight.reaction_ticks(_DAZE))

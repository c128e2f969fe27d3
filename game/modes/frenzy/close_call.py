"""Play slows while a ghost is just ahead of a player, which leaves time to turn or flash at any speed."""

from functools import lru_cache
from typing import Final

import esper

from components import CHASE, SCATTER, Direction, Ghost, Position
from game.modes.frenzy.chain import is_harmless
from game.modes.frenzy.settings import Frenzy
from game.modes.frenzy.state import CloseCall, Follower, FrenzyState
from resources import Graph, Resources
from resources.rules import MAX_PLAYERS

_AHEAD: Final = 5
"""Moves, straight on."""
_ROUND_A_CORNER: Final = 3
_BRAKING: Final = 14
_RECOVERY: Final = 5
"""Percent in a tick."""


class CloseCallSystem(esper.Processor):
    def process(self, res: Resources) -> None:
        state, slowest = res[FrenzyState], res[Frenzy].close_call_speed
        if any(player.safe_until <= res.tick and _is_threatened(res, at) for _, player, at, _ in res.players):
            if state.tempo == 100 > slowest:
                res.events.emit(CloseCall())
            state.tempo = max(slowest, state.tempo - _BRAKING)
        else:
            state.tempo = min(100, state.tempo + _RECOVERY)


def _is_threatened(res: Resources, player: Position) -> bool:
    """A follower counts only when it is straight ahead, as a long train is often round a corner."""
    graph = res.maze.graph()
    straight, near = _cells_ahead(graph, graph.cell(player.x, player.y), player.heading)
    for entity, (ghost, position) in esper.get_components(Ghost, Position):
        cell = position.y * graph.width + position.x
        in_the_way = cell in straight or (cell in near and not esper.has_component(entity, Follower))
        if in_the_way and ghost.mode in (CHASE, SCATTER) and not is_harmless(entity):
            return True
    return False


@lru_cache(maxsize=MAX_PLAYERS)
def _cells_ahead(graph: Graph, start: int, heading: Direction) -> tuple[set[int], set[int]]:
    cell, straight = start, set()
    for _ in range(_AHEAD):
        if graph.exits[cell] >> heading & 1:
            straight.add(cell := graph.step(cell, heading))
    behind, near = graph.step(start, heading.opposite), {start}
    for _ in range(_ROUND_A_CORNER):
        near |= {cell + hop for cell in near for hop in graph.hops[cell]} - {behind}
    return straight, near

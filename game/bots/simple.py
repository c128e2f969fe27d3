"""Bots that pay no attention to ghosts."""

from typing import TYPE_CHECKING

from components import DIRECTIONS, Command
from game.bots.bot import Bot
from resources import Graph, Resources
from resources.flood import Wave

if TYPE_CHECKING:
    from game.simulation import Simulation


class Idle(Bot):
    """Presses nothing."""

    def command(self, simulation: "Simulation") -> Command:
        return None


class Wanderer(Bot):
    """Holds a random direction for up to half a second, then another."""

    _held: Command = None
    _until = 0

    def command(self, simulation: "Simulation") -> Command:
        if simulation.steps >= self._until:
            self._held = DIRECTIONS[self.rng.getrandbits(2)]
            self._until = simulation.steps + 1 + self.rng.getrandbits(5)
        return self._held


class Reckless(Bot):
    """Makes for the nearest dot."""

    _decided: tuple[Graph, int] | None = None
    _way: Command = None

    def command(self, simulation: "Simulation") -> Command:
        res = simulation.res
        for _, player, position, mover in res.players:
            if player.index == self.player:
                here = res.maze.graph(mover), res.maze.cell(position.tile)
                if here != self._decided or not mover.moving:
                    self._decided, self._way = here, _toward_nearest_dot(res, *here)
        return self._way


def _toward_nearest_dot(res: Resources, graph: Graph, start: int) -> Command:
    items, needed = res.roster.items, res.roster.needed

    def has_dot(cell: int) -> bool:
        return cell != start and not needed.isdisjoint(items.get(cell, ()))

    for hop in graph.hops[start]:
        if has_dot(start + hop):
            return graph.way(start, start + hop)
    wave = Wave(graph.hops, start)
    cell = next(filter(has_dot, wave.outward()), None)
    if cell is None:
        return None
    while (distance := wave.distance(cell) or 0) > 1:
        cell = next(cell + hop for hop in graph.hops_back[cell] if wave.distance(cell + hop, distance - 1))
    return graph.way(start, cell)

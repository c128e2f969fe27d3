"""Bots that pay no attention to ghosts."""

from components import DIRECTIONS, Command
from game.bots.bot import Bot
from game.bots.trail import Trail
from game.simulation import Simulation
from resources import Graph, Resources


class Idle(Bot):
    """Presses nothing."""

    def command(self, simulation: Simulation) -> Command:
        return None


class Wanderer(Bot):
    """Holds a random direction for up to half a second, then another."""

    _held: Command = None
    _until = 0

    def command(self, simulation: Simulation) -> Command:
        if simulation.steps >= self._until:
            self._held = DIRECTIONS[self.rng.getrandbits(2)]
            self._until = simulation.steps + 1 + self.rng.getrandbits(5)
        return self._held


class Reckless(Bot):
    """Makes for the nearest dot."""

    def __init__(self, seed: int, player: int = 0) -> None:
        super().__init__(seed, player)
        self._trail = Trail()
        self._decided: tuple[Graph, int] | None = None
        self._way: Command = None

    def command(self, simulation: Simulation) -> Command:
        res = simulation.res
        for _, player, position, mover in res.players:
            if player.index == self.player:
                here = res.maze.graph(mover), res.maze.cell(position.tile)
                if here != self._decided or not mover.moving:
                    self._decided, self._way = here, self._choose(res, *here)
        return self._way

    def _choose(self, res: Resources, graph: Graph, start: int) -> Command:
        needed = res.items.needed
        route = self._trail.find(
            graph, start, lambda cell: not needed.isdisjoint(res.items_at(graph.tile(cell)))
        )
        return graph.way(start, route[0]) if route else None

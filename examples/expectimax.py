"""A bot that plays out the next second in a clone, and takes a nearby ghost's next turn to be random."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from components import Command, Direction, Position, Stage, Tile
from game.bots import Bot, choose, run_to_choice
from game.mods import Mod
from game.simulation import Simulation
from resources import Resources


class Expectimax(Bot):
    decided_at = game = None

    def command(self, simulation: Simulation) -> Command:
        res, (me, _, at, mover) = simulation.res, simulation.res.players[self.player]
        if res.freeze or (mover.moving and at.tile == self.decided_at):
            return None
        self.decided_at, self.horizon = at.tile, res.tick + 60
        near = [each for each, _, to, _ in res.ghosts if moves(res, to.tile, at) < 5]
        ways = res.maze.exits(at.tile) if near or not mover.moving else onward(res, at)
        if len(ways) < 2:
            return ways[0] if ways else None
        self.dots = set(sorted(res.dots, key=lambda dot: moves(res, dot, at))[:12])
        self.game = self.game or simulation.clone()
        self.game.restore(simulation.snapshot())
        return max(zip(self.values(me, ways, near[:1]), ways, strict=True))[1]

    def values(self, entity: int, ways: Sequence[Direction], unsure: list[int]) -> Iterator[float]:
        """For each way, the mean over a ghost's next choice, or the best of our own."""
        saved = self.game.snapshot()
        for way in ways:
            self.game.restore(saved)
            choose(self.game, entity, way)
            choice = run_to_choice(self.game, self.player, unsure, self.horizon - self.game.res.tick)
            res, at = self.game.res, self.game.res.players[self.player][2]
            if choice and choice.is_ghost:
                yield fmean(self.values(choice.entity, choice.ways, []))
            elif choice:
                yield max(self.values(choice.entity, onward(res, at), unsure))
            elif res.stage is Stage.PLAYING:
                prey = sum(12 - moves(res, to.tile, at, 20) for _, ghost, to, _ in res.ghosts if ghost.edible)
                dot = min((moves(res, dot, at) for dot in self.dots & set(res.dots)), default=0)
                yield res.score + 15 * prey - 30 * res.dots_left - 3 * dot
            else:
                yield res.score + 5000 if res.stage is Stage.CLEARED else res.tick - 10**6


def moves(res: Resources, tile: Tile, at: Position, most: int = 999) -> int:
    return most if (distance := res.maze.distance(tile, at.tile)) is None else min(distance, most)


def onward(res: Resources, at: Position) -> list[Direction]:
    return [way for way in res.maze.exits(at.tile) if way is not at.heading.opposite] or [at.heading.opposite]


def setup(mod: Mod) -> None:
    mod.bot("expectimax", Expectimax)

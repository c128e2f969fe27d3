"""A bot that looks two junctions ahead in a clone, and takes the nearest ghost's turns to be random."""

from statistics import mean

from components import Command, Direction, Stage
from game.bots import Bot, choose, run_to_choice
from game.mods import Mod
from game.simulation import Simulation

DEATH = -100_000


class Expectimax(Bot):
    decided = None

    def command(self, simulation: Simulation) -> Command:
        res = simulation.res
        if res.freeze or not res.steered_by(self.player):
            return None
        me, _, at, mover = res.players[self.player]
        near = sorted(
            (res.maze.distance(ghost.tile, at.tile) or 99, each) for each, _, ghost, _ in res.ghosts
        )
        self.chance = [ghost for moves, ghost in near[:1] if moves < 8]
        ways = res.maze.exits(at.tile)
        if mover.moving and (
            at.tile == self.decided or (len(ways) == 2 and at.heading in ways and not self.chance)
        ):
            return None
        self.decided, self.began = at.tile, res.tick
        with simulation.clone() as game:
            values = self.values(game, me, ways, depth=2)
        return max(ways, key=lambda way: values[ways.index(way)], default=None)

    def values(self, game: Simulation, entity: int, ways: list[Direction], depth: int) -> list[float]:
        saved, values = game.snapshot(), []
        for way in ways:
            game.restore(saved)
            choose(game, entity, way)
            choice = run_to_choice(game, self.player, self.chance)
            if choice and choice.is_ghost:
                values.append(mean(self.values(game, choice.entity, list(choice.ways), depth)))
            elif choice and depth > 1:
                values.append(
                    max(self.values(game, choice.entity, list(choice.ways), depth - 1), default=DEATH)
                )
            else:
                values.append(self.judge(game))
        return values

    def judge(self, game: Simulation) -> float:
        res = game.res
        if res.stage is not Stage.PLAYING:
            return (-DEATH if res.stage is Stage.CLEARED else DEATH) + res.tick
        here = res.players[self.player][2].tile
        to_dot = min((res.maze.distance(dot, here) or 0 for dot in res.dots), default=0)
        danger = [
            res.maze.distance(at.tile, here) or 99 for _, ghost, at, _ in res.ghosts if not ghost.edible
        ]
        return res.score - 10 * to_dot - (res.tick - self.began) - sum(300 // moves**2 for moves in danger)


def setup(mod: Mod) -> None:
    mod.bot("expectimax", Expectimax)

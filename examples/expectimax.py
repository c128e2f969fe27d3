"""A bot that looks two junctions ahead in a clone, and takes the nearest ghost's turns to be random."""

from statistics import mean

from components import CHASE, SCATTER, Command, Direction, Stage
from game.bots import Bot, choose, run_to_choice
from game.mods import Mod
from game.simulation import Simulation


class Expectimax(Bot):
    decided_at = None

    def command(self, simulation: Simulation) -> Command:
        res = simulation.res
        me, _, at, mover = res.players[self.player]
        if res.freeze or (mover.moving and at.tile == self.decided_at):
            return None
        self.decided_at, self.began = at.tile, res.tick
        self.chance = [ghost for distance, ghost in hunters(simulation)[:1] if distance < 5]
        ways = res.maze.exits(at.tile)
        if mover.moving and not self.chance:  # it turns back only from danger
            ways = [way for way in ways if way is not at.heading.opposite] or ways
        if len(ways) < 2:
            return ways[0] if ways else None
        with simulation.clone() as game:
            return max(zip(self.values(game, me, ways, 2), ways, strict=True))[1]

    def values(self, game: Simulation, entity: int, ways: list[Direction], depth: int) -> list[float]:
        saved, values = game.snapshot(), []
        for way in ways:
            game.restore(saved)
            choose(game, entity, way)
            choice = run_to_choice(game, self.player, self.chance if game.res.tick < self.began + 30 else ())
            if choice and choice.is_ghost:
                values.append(mean(self.values(game, choice.entity, choice.ways, depth)))
            elif choice and depth > 1:
                values.append(max(self.values(game, choice.entity, choice.ways, depth - 1)))
            else:
                values.append(worth(game) - (game.res.tick - self.began) / 16)
        return values


def worth(game: Simulation) -> float:
    res = game.res
    if res.stage is not Stage.PLAYING:
        return 1e6 if res.stage is Stage.CLEARED else res.tick - 1e6
    danger = sum(max(0, 7 - distance) for distance, _ in hunters(game))
    return res.score - 100 * res.dots_left - 3 * min(moves(game, dot) for dot in res.dots) - 8 * danger**2


def moves(game: Simulation, tile: tuple[int, int]) -> int:
    distance = game.maze.distance(tile, game.res.players[0][2].tile)
    return 999 if distance is None else distance


def hunters(game: Simulation) -> list[tuple[int, int]]:
    return sorted(
        (moves(game, at.tile), each)
        for each, ghost, at, _ in game.res.ghosts
        if ghost.mode in (CHASE, SCATTER)
    )


def setup(mod: Mod) -> None:
    mod.bot("expectimax", Expectimax)

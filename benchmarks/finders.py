"""python -m benchmarks.finders prints the table of docs/ghosts.md. Nothing in it depends on the machine."""

from collections.abc import Iterator
from random import Random
from statistics import mean

from components import TICKS_PER_SECOND, Stage, Tile
from game.levels import Level, load_levels
from game.levels.legend import resolve
from game.levels.round_map import round_map
from game.levels.routes import find_route
from game.mods import Registry, load_mods
from game.simulation import Simulation
from resources import Maze, Options, Rules

TRIPS = 200
PATIENCE = 60 * TICKS_PER_SECOND
Trip = tuple[Maze, Tile, Tile]


def main() -> None:
    registry = load_mods()
    print("| Level | Finder | Finds a route | Length, against shortest | Tiles explored | Catches | In |")
    print("|---|---|--:|--:|--:|--:|--:|")
    for level in ("remix", "open-plan"):
        trips = list(_trips(level, registry))
        for name in registry.finders:
            routes, catches = _routes(trips, name, registry), _catches(trips, name, registry)
            print(f"| `{level}` | `{name}` | {routes} | {catches} |")


def _trips(level: str, registry: Registry) -> Iterator[Trip]:
    """Between two dots at least ten moves apart, in each seed's maze."""
    plan = resolve(load_levels(level, registry)[0], registry)
    for seed in range(TRIPS):
        made, rng = round_map(plan, seed), Random(seed)
        maze, start, goal = made.maze(), made.dots[0], made.dots[0]
        while (maze.distance(start, goal) or 0) < 10:
            start, goal = rng.sample(made.dots, 2)
        yield maze, start, goal


def _routes(trips: list[Trip], name: str, registry: Registry) -> str:
    answers = [(find_route(*trip, registry.finders[name]), trip[0].distance(*trip[1:])) for trip in trips]
    ratios = [answer.length / shortest for answer, shortest in answers if answer.length and shortest]
    explored = mean(len(answer.explored) for answer, _ in answers)
    return f"{len(ratios) / TRIPS:.0%} | {f'{mean(ratios):.2f}x' if ratios else '-'} | {explored:.0f}"


def _catches(trips: list[Trip], name: str, registry: Registry) -> str:
    if registry.finders[name].unplayable:
        return "- | -"
    times = [ticks / TICKS_PER_SECOND for trip in trips if (ticks := _ticks_to_catch(*trip, name, registry))]
    return f"{len(times) / TRIPS:.0%} | {mean(times):.1f} s"


def _ticks_to_catch(maze: Maze, start: Tile, goal: Tile, finder: str, registry: Registry) -> int | None:
    """One chaser at the start, and a player who stands at the goal."""
    grid = [list(row) for row in maze.rows]
    grid[start[1]][start[0]], grid[goal[1]][goal[0]] = "G", "P"
    rows = tuple("".join(row).replace(" ", ".") for row in grid)
    level = Level(rows, rules=Rules(scatter=False, ghost_speed=75, wrap=maze.wrap))
    with Simulation(level, seed=0, options=Options(finder=finder), registry=registry) as simulation:
        while simulation.res.tick < PATIENCE:
            simulation.step()
            if simulation.res.stage is Stage.DYING:
                return simulation.res.tick
    return None


if __name__ == "__main__":
    main()

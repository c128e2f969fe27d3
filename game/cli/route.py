"""The `route` command."""

import json
import re
from time import perf_counter
from typing import TYPE_CHECKING

import click

from game.cli.options import mod_option, named, registry_for, seed_option, seed_or_new

if TYPE_CHECKING:
    from components import Tile
    from game.levels.routes import Answer

_KEY = "S start   G goal   * route   . explored"


def _tile(context: click.Context, parameter: click.Parameter, text: str) -> "Tile":
    if found := re.fullmatch(r"\s*(\d{1,9})\s*,\s*(\d{1,9})\s*", text):
        return int(found[1]), int(found[2])
    raise click.BadParameter(f"'{text}' is not a tile; write X,Y, counting from 0,0 at the top left")


@click.command()
@click.argument("level")
@click.argument("start", callback=_tile)
@click.argument("goal", callback=_tile)
@click.option(
    "--finder", default="astar", metavar="NAME", help="Or 'all', to compare them.  [default: astar]"
)
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each finder.")
@seed_option
@mod_option
def route(
    level: str,
    start: "Tile",
    goal: "Tile",
    finder: str,
    as_json: bool,
    seed: int | None,
    mods: tuple[str, ...],
) -> None:
    """Draw the route between two open tiles, each given as X,Y."""
    from game.levels import load_levels
    from game.levels.legend import resolve
    from game.levels.round_map import round_map
    from game.levels.routes import draw, find_route

    registry = registry_for(mods)
    compare = finder.lower() == "all"
    names = list(registry.finders) if compare else [named(registry.finders, "finder", finder, registry)]
    plan = resolve(load_levels(level, registry)[0], registry)
    maze = round_map(plan, seed_or_new(seed, shown=plan.is_random)).maze()
    for x, y in (start, goal):
        if (x, y) not in maze:
            raise click.UsageError(f"{x},{y} is outside the {maze.width}x{maze.height} maze")
        if not maze.is_open((x, y)):
            raise click.UsageError(
                f"{x},{y} is a {'wall' if maze.rows[y][x] == '#' else 'door'}, not an open tile"
            )

    if compare and not as_json:
        click.echo(f"{'finder':<14}{'length':>8}{'explored':>10}{'ms':>10}")
    for name in names:
        began = perf_counter()
        try:
            answer = find_route(maze, start, goal, registry.finders[name])
        except Exception as error:
            registry.blame(error, "in finding a route")
        if as_json:
            click.echo(_as_json(name, answer))
        elif compare:
            length, took = "none" if answer.length is None else answer.length, (perf_counter() - began) * 1000
            click.echo(
                f"{name:<14}{length:>8}{len(answer.explored):>10}{took:>10.2f}  {answer.note}".rstrip()
            )
        else:
            click.echo("\n".join(draw(maze, start, goal, answer)))
            result = f"no route; it {answer.note}" if answer.length is None else f"{answer.length} moves"
            click.echo(f"{name}: {result}; {len(answer.explored)} tiles explored\n{_KEY}")


def _as_json(name: str, answer: "Answer") -> str:
    note = {"note": answer.note} if answer.note else {}
    return json.dumps(
        {
            "finder": name,
            "length": answer.length,
            "path": answer.path,
            "explored": len(answer.explored),
            **note,
        }
    )

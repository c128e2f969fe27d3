"""The `route` command."""

import json
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from time import perf_counter
from typing import TYPE_CHECKING

import click

from game.cli.options import level_argument, mod_option, named, registry_for, seed_option, seed_or_new
from game.errors import GameError

if TYPE_CHECKING:
    from components import Tile
    from game.levels import Level
    from game.levels.routes import FoundRoute
    from game.mods import Registry
    from game.play.trips import TripSummary
    from resources import Maze

_KEY = "S start   G goal   * route   . explored"


def _tile(context: click.Context, parameter: click.Parameter, text: str | None) -> "Tile | None":
    if text is None:
        return None
    if found := re.fullmatch(r"\s*(\d{1,9})\s*,\s*(\d{1,9})\s*", text):
        return int(found[1]), int(found[2])
    raise click.BadParameter(f"'{text}' is not a tile; write X,Y, counting from 0,0 at the top left")


@click.command()
@level_argument
@click.argument("start", callback=_tile, required=False)
@click.argument("goal", callback=_tile, required=False)
@click.option(
    "--finder",
    "finders",
    multiple=True,
    metavar="NAME",
    help="Repeat it, or say 'all', to compare.  [default: astar; with --trips, all that ghosts can use]",
)
@click.option(
    "--trips", type=click.IntRange(1, 10**6), metavar="N", help="Compare finders over N random trips instead."
)
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each finder.")
@seed_option
@mod_option
def route(
    level: str,
    start: "Tile | None",
    goal: "Tile | None",
    finders: tuple[str, ...],
    trips: int | None,
    as_json: bool,
    seed: int | None,
    mods: tuple[str, ...],
) -> None:
    """Draw the route between two open tiles, each given as X,Y, or compare finders over many trips."""
    from game.levels import load_levels

    if bool(trips) == bool(start) or bool(start) != bool(goal):
        raise click.UsageError("give either START and GOAL, such as 1,1 26,29, or --trips N")
    registry = registry_for(mods)
    if "all" in map(str.lower, finders):
        names = list(registry.finders)
    elif trips and not finders:
        names = [name for name, finder in registry.finders.items() if not finder.unplayable]
    else:
        names = list({named(registry.finders, "finder", name, registry): 0 for name in finders or ["astar"]})
    first_level = load_levels(level, registry)[0]

    report = _Report(registry, names, as_json)
    if start and goal:
        _one_trip(report, _maze(first_level, registry, seed, start, goal), start, goal)
    elif trips:
        seed = seed_or_new(seed)
        _many_trips(report, first_level, range(seed, seed + trips))
    if report.errors:
        name, error = next(iter(report.errors.items()))
        raise GameError(f"{name}: {error}" if len(names) == 1 else f"failed: {', '.join(report.errors)}")


class _Report:
    """The finders to run, how to print their rows, and the errors of those that raised."""

    def __init__(self, registry: "Registry", names: list[str], as_json: bool) -> None:
        self.registry, self.names, self.as_json = registry, names, as_json
        self.errors: dict[str, str] = {}
        self._width = max(len(name) for name in (*names, "finder")) + 2

    @contextmanager
    def running(self, name: str) -> Iterator[None]:
        """A finder's error is recorded, so that the others go on."""
        try:
            try:
                yield
            except (Exception, SystemExit) as error:
                self.registry.blame(error, "in finding a route")
        except KeyboardInterrupt:
            click.echo(f"\nStopped while {name} was running.", err=True)
            raise
        except (Exception, SystemExit) as error:
            self.errors[name] = str(error) if isinstance(error, GameError) else repr(error)

    def row(self, name: str, *columns: object, note: str = "") -> None:
        click.echo(f"{name:<{self._width}}{''.join(f'{each!s:>10}' for each in columns)}  {note}".rstrip())

    def error_row(self, name: str) -> None:
        if self.as_json:
            click.echo(json.dumps({"finder": name, "error": self.errors[name]}))
        elif len(self.names) > 1:
            self.row(name, "error", note=self.errors[name])


def _maze(level: "Level", registry: "Registry", seed: int | None, *ends: "Tile") -> "Maze":
    """The level's maze, in which the ends must be open tiles."""
    from game.levels.legend import resolve
    from game.levels.round_map import round_map

    resolved = resolve(level, registry)
    maze = round_map(resolved, seed_or_new(seed, shown=resolved.is_random)).maze()
    for x, y in ends:
        if (x, y) not in maze:
            raise click.UsageError(f"{x},{y} is outside the {maze.width}x{maze.height} maze")
        if not maze.is_open((x, y)):
            raise click.UsageError(
                f"{x},{y} is a {'wall' if maze.rows[y][x] == '#' else 'door'}, not an open tile"
            )
    return maze


def _one_trip(report: _Report, maze: "Maze", start: "Tile", goal: "Tile") -> None:
    from game.levels.routes import draw, find_route

    as_table = len(report.names) > 1 and not report.as_json
    if as_table:
        report.row("finder", "length", "explored", "ms")
    for name in report.names:
        began = perf_counter()
        with report.running(name):
            answer = find_route(maze, start, goal, report.registry.finders[name])
        took = (perf_counter() - began) * 1000
        if name in report.errors:
            report.error_row(name)
        elif report.as_json:
            click.echo(_answer_as_json(name, answer))
        elif as_table:
            length = "none" if answer.length is None else answer.length
            report.row(name, length, len(answer.explored), f"{took:.2f}", note=answer.note)
        else:
            click.echo("\n".join(draw(maze, start, goal, answer)))
            result = f"no route; it {answer.note}" if answer.length is None else f"{answer.length} moves"
            click.echo(f"{name}: {result}; {len(answer.explored)} tiles explored\n{_KEY}")


def _answer_as_json(name: str, answer: "FoundRoute") -> str:
    fields = {"finder": name, "length": answer.length, "path": answer.path, "explored": len(answer.explored)}
    return json.dumps(fields | ({"note": answer.note} if answer.note else {}))


def _many_trips(report: _Report, level: "Level", seeds: range) -> None:
    from game.play.trips import TripTotals, trips

    totals_by_finder = {name: TripTotals(name, report.registry) for name in report.names}
    each_trip = trips(level, seeds, report.registry)
    with click.progressbar(each_trip, len(seeds), file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
        for trip in bar:
            for name, totals in totals_by_finder.items():
                if name not in report.errors:
                    with report.running(name):
                        totals.add(trip)

    if not report.as_json:
        report.row("finder", "found", "length", "explored", "catches", "in")
    for name, totals in totals_by_finder.items():
        if name in report.errors:
            report.error_row(name)
        elif report.as_json:
            click.echo(json.dumps(totals.summary()._asdict()))
        else:
            report.row(name, *_columns(totals.summary()))


def _columns(summary: "TripSummary") -> list[str]:
    columns = (
        (summary.found, "{:.0%}"),
        (summary.length_ratio, "{:.2f}x"),
        (summary.explored, "{:.0f}"),
        (summary.caught, "{:.0%}"),
        (summary.seconds_to_catch, "{:.1f} s"),
    )
    return ["-" if value is None else style.format(value) for value, style in columns]

"""Says what keeps a level from being played or won. The `check` command and the editor both use it."""

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from components import Tile
from game.errors import LevelError
from game.levels.legend import resolve
from game.levels.model import Level
from game.levels.round_map import RoundMap, round_map
from resources import Graph
from resources.layout import Layout

if TYPE_CHECKING:
    from game.mods import Registry


class Problem(NamedTuple):
    message: str
    tiles: tuple[Tile, ...] = ()
    """Those at fault, in reading order."""
    is_error: bool = True
    """Otherwise it is only a remark."""

    def describe(self, level: Level) -> str:
        """With the file, line and column. A fault of the whole map is placed at its first tile."""
        place = level.where(self.tiles[0] if self.tiles else (0, 0))
        return f"{place}: {'error' if self.is_error else 'remark'}: {self.message}"


def check(level: Level, registry: "Registry", seed: int = 0) -> list[Problem]:
    """Errors first. Raises `LevelError` if a name in the level is unknown."""
    made = round_map(resolve(level, registry), seed)
    problems = list(_unplayable(made))
    if made.starts:
        problems += _out_of_reach(made)
    return sorted(problems, key=lambda problem: not problem.is_error)


def require_playable(made: RoundMap) -> None:
    for problem in _unplayable(made):
        raise LevelError(f"{made.resolved.level.source}: {problem.message}")


def typing_slips(level: Level) -> Iterator[Problem]:
    """Remarks on a map, fresh from its file, that is legal but probably not what was meant."""
    if all(row.startswith(" ") for row in level.rows):
        yield Problem("the map is indented, and those spaces are floor", is_error=False)
    rows = [row[:length] for row, length in zip(level.rows, level.lengths, strict=False)]
    walled = {y: len(row) for y, row in enumerate(rows) if row.startswith("#") and row.endswith("#")}
    for usual, count in Counter(walled.values()).most_common(1):
        for y, length in walled.items():
            if length != usual and 2 * count > len(walled):
                message = f"this row has {length} tiles where most have {usual}, so its wall is astray"
                yield Problem(message, ((length - 1, y),), is_error=False)


def _unplayable(made: RoundMap) -> Iterator[Problem]:
    if not made.starts:
        yield Problem("there is no player; add a P")
    if not any(made.definitions[glyph].is_needed for glyph in made.tiles):
        yield Problem("there is nothing to eat; add a dot (.) or a power pellet (o)")


def _out_of_reach(made: RoundMap) -> Iterator[Problem]:
    maze = made.maze()
    graph = maze.graph()
    starts = [tile for _, tile in made.starts]
    reached = graph.region(maze.cell(starts[0])).cells
    modded = any(":" in prefab.name for glyph in made.tiles for prefab in made.definitions[glyph].prefabs)
    stranded = [(x, y) for x, y in made.dots if y * maze.width + x not in reached]
    for tiles in _by_area(graph, stranded):
        what = "this dot" if len(tiles) == 1 else f"this dot and {len(tiles) - 1} more near it"
        unless = ", unless a mod opens the way" if modded else ""
        yield Problem(f"the player cannot reach {what}{unless}", tiles, is_error=not modded)
    layout = Layout(maze, starts)
    shut_in = [
        tile
        for _, tile in made.ghosts
        if (cell := maze.cell(tile)) not in layout.field and cell not in layout.house
    ]
    for tiles in _by_area(graph, shut_in):
        who = "this ghost is" if len(tiles) == 1 else f"this ghost and {len(tiles) - 1} more are"
        yield Problem(f"{who} cut off from the player", tiles, is_error=False)


def _by_area(graph: Graph, tiles: list[Tile]) -> list[tuple[Tile, ...]]:
    """Groups tiles by the walled-in area that they lie in."""
    areas: dict[object, list[Tile]] = {}
    for x, y in sorted(tiles, key=lambda tile: tile[::-1]):
        areas.setdefault(graph.region(y * graph.width + x), []).append((x, y))
    return [tuple(area) for area in areas.values()]

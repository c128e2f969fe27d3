"""Says what keeps a level from being played or won. The `check` command and the editor both use it."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Final, NamedTuple

from components import Mover, Tile
from game.errors import GameError, LevelError, suggest
from game.levels.assets import assets_for, files_used, similar_file
from game.levels.goals import goal_problems
from game.levels.legend import ResolvedLevel, resolve
from game.levels.model import Level, convert_command
from game.levels.reach import is_element, stranded_dots
from game.levels.round_map import RoundMap, round_map
from resources import Catalog, Graph, Prefab

_OPEN_NO_WAY: Final = frozenset({"player", "ghost", "dot", "pellet", "cherry", "fruit", "fruit-spot"})
"""Any other prefab, such as a key or a portal, may take the player where the walls alone would not."""


class Problem(NamedTuple):
    message: str
    tiles: tuple[Tile, ...] = ()
    """Those at fault, in reading order."""
    is_error: bool = True
    """Otherwise it is only a remark."""
    line: int = 0
    """Of the file, for a fault that lies outside the map."""

    def describe(self, level: Level) -> str:
        """With the file, line and column. A fault of the whole map is placed at its first tile."""
        tile = self.tiles[0] if self.tiles else (0, 0)
        place = f"{level.source}: line {self.line}" if self.line else level.where(tile)
        return f"{place}: {'error' if self.is_error else 'remark'}: {self.message}"


def check(level: Level, registry: Catalog, seed: int = 0) -> list[Problem]:
    """Errors first. Raises `LevelError` if a name in the level is unknown."""
    made = round_map(resolve(level, registry), seed)
    problems = [*_unplayable(made), *_asset_problems(level, registry), *_unused_settings(made.resolved)]
    problems += [Problem(message, tiles) for message, tiles in goal_problems(made)]
    if made.starts:
        problems += _out_of_reach(made)
    return sorted(problems, key=lambda problem: not problem.is_error)


def require_playable(made: RoundMap) -> None:
    """Called for every round, so it does less than `check`. With a mod loaded, any dot may be reachable."""
    level, registry = made.resolved.level, made.resolved.registry
    for problem in _unplayable(made):
        raise LevelError(f"{level.source}: {problem.message}")
    if level.folder is None or level.is_trial:  # a program's own level, or a replay's, is played as it is
        return
    for problem in _missing_files(level, registry):
        place = f"{level.source}: line {problem.line}" if problem.line else level.source
        raise LevelError(f"{place}: {problem.message}")
    for message, tiles in goal_problems(made):
        raise LevelError(f"{level.where(tiles[0]) if tiles else level.source}: {message}")
    if made.resolved.needs_dots and not registry.mods and not _ways_may_open(made):
        stranded = stranded_dots(made)
        if stranded:
            count, first = len(stranded), min(stranded, key=lambda tile: tile[::-1])
            what = "this dot is" if count == 1 else f"this dot and {count - 1:,} more are"
            raise LevelError(f"{level.where(first)}: {what} out of the player's reach, so it cannot be won")


def may_open_ways(prefab: Prefab) -> bool:
    return prefab.name.lstrip(":") not in _OPEN_NO_WAY


def _asset_problems(level: Level, registry: Catalog) -> list[Problem]:
    """Files that the level names but has not got, and sounds that could not be played."""
    problems, theme = list(_missing_files(level, registry)), level.rules.theme
    if theme.lower().endswith(".toml") and level.asset(theme):
        from game.themes import read_theme_asset  # slow to import

        try:
            read_theme_asset(theme, level.asset)
        except GameError as error:
            problems.append(Problem(str(error).removesuffix(".")))
    if level.sounds:
        from game.sound import clips, tunes  # slow to import

        assets = assets_for(level, registry.asset)
        for name, file in level.sounds.items():
            if name not in tunes.EFFECTS:
                problems.append(Problem(f"there is no sound '{name}'; {suggest(name, tunes.EFFECTS)}"))
            elif assets(file) and not clips.find(file, assets):
                problems.append(Problem(f"{file} is not a WAV file of 8 or 16 bits and at most 2 MB"))
    return problems


def likely_typos(level: Level) -> Iterator[Problem]:
    """Remarks on a map, as read from its file, that is legal but probably not what was meant."""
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
    level = made.resolved.level
    is_grid_file = level.folder and not (level.text or level.is_trial)
    offer = f", or run: {convert_command(level.source, '--add-missing')}" if is_grid_file else ""
    if not made.starts:
        yield Problem(f"there is no player; add a P{offer}")
    if made.resolved.needs_dots and not any(made.definitions[glyph].is_needed for glyph in made.tiles):
        yield Problem(f"there is nothing to eat; add a dot (.) or a power pellet (o){offer}")


def _missing_files(level: Level, registry: Catalog) -> Iterator[Problem]:
    for name in files_used(level):
        if not level.asset(name) and not registry.asset(name):
            similar = similar_file(level, name)
            end = f"; did you mean {similar}?" if similar else ", or beside a mod that is loaded"
            line = _line_with(level, f"""["']{re.escape(name)}["']""")
            yield Problem(f"there is no file {name} beside the level{end}", line=line)


def _unused_settings(resolved: ResolvedLevel) -> Iterator[Problem]:
    """A built-in mode's settings have the mode's name."""
    registry = resolved.registry
    for name, values in resolved.settings.items():
        if values and name in registry.modes and name not in registry.mods and name != resolved.mode:
            advice = "" if resolved.rules.mode else f'; add mode = "{name}" under [rules]'
            message = f"the {name} settings do nothing, as the level's mode is not {name}{advice}"
            yield Problem(message, is_error=False, line=_line_with(resolved.level, rf"settings\W+{name}"))


def _line_with(level: Level, pattern: str) -> int:
    """The first line of its file that matches, other than a comment; 0 if none does."""
    lines, sought = enumerate(level.text.split("\n"), 1), re.compile(pattern, re.IGNORECASE)
    return next((number for number, line in lines if sought.search(line) and not line.startswith("#")), 0)


def _ways_may_open(made: RoundMap) -> bool:
    movers = (prefab.get(Mover) for prefab, _ in made.starts)
    return any(mover and (mover.doors or mover.walls) for mover in movers) or any(
        may_open_ways(prefab) and not is_element(prefab)
        for glyph in made.tiles
        for prefab in made.definitions[glyph].prefabs
    )


def _out_of_reach(made: RoundMap) -> Iterator[Problem]:
    maze = made.maze()
    graph = maze.graph()
    names = [prefab.name for glyph in made.tiles for prefab in made.definitions[glyph].prefabs]
    opener = "a mod" if any(name.find(":") > 0 for name in names) else "something"
    unless = f", unless {opener} opens the way" if _ways_may_open(made) else ""
    stranded = stranded_dots(made, alone=True) if made.resolved.needs_dots else []
    for tiles in _by_area(graph, stranded):
        what = "this dot" if len(tiles) == 1 else f"this dot and {len(tiles) - 1} more near it"
        yield Problem(f"the player cannot reach {what}{unless}", tiles, is_error=not unless)
    layout = made.layout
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
        areas.setdefault(graph.region(graph.cell(x, y)), []).append((x, y))
    return [tuple(area) for area in areas.values()]

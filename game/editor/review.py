"""The live check: the `check` command's problems, for a level in which some names may be unknown."""

from dataclasses import dataclass

from components import Ghost, Player, Tile
from game.editor import brushes
from game.editor.edits import painted, starts_of, tiles_of
from game.editor.glyphs import has, meanings
from game.errors import GameError, LevelError
from game.levels import Level
from game.levels.check import Problem, check
from game.levels.draft import draft
from game.levels.legend import Meaning, entry_for, interpret, resolve
from game.levels.model import RANDOM
from game.mods import Registry
from resources import Maze, Rules
from resources.layout import Layout
from resources.maze import DOOR, FLOOR, WALL


@dataclass(frozen=True, eq=False)
class Review:
    level: Level
    rolled: Level
    """With its `?` regions as they are in round 1."""
    problems: tuple[Problem, ...] = ()
    """Errors first."""
    obstacle: str = ""
    """Why it cannot even be tried."""
    needs_only_dots: bool = False
    housed: frozenset[Tile] = frozenset()
    """The ghosts in a house, which are dealt their personalities last."""


def review(level: Level, registry: Registry, seed: int) -> Review:
    try:
        full = rolled(level, registry, seed)
        known, unknown = _known_part(full, registry)
        # The checker's advice to add a glyph is for those who type the file.
        found = [_sentence(each, each.message.partition("; add ")[0]) for each in check(known, registry)]
    except LevelError as error:  # past a limit
        problem = _refusal(error)
        return Review(level, level, (problem,), problem.message)
    fatal = unknown + [problem for problem in found if problem.is_error and not problem.tiles]
    things = meanings(known, registry)
    only_dots = len(fatal) == 1 and not unknown and any(has(each, Player) for each in things.values())
    obstacle = fatal[0].message if fatal else ""
    return Review(level, full, (*unknown, *found), obstacle, only_dots, _housed(known, things, registry))


def rolled(level: Level, registry: Registry, seed: int) -> Level:
    """With each `?` replaced by what round 1 has there for this seed."""
    things = meanings(level, registry)
    tiles = tiles_of(level, (glyph for glyph, found in things.items() if found and found.terrain == RANDOM))
    if not tiles:
        return level
    made = draft(resolve(_known_part(level, registry)[0], registry), seed)
    table = {ord(glyph): found.bare for glyph, found in made.meanings.items()}
    rows = [row.translate(table) for row in made.rows]
    for bare, brush in (
        (WALL, brushes.WALL),
        (FLOOR, brushes.FLOOR),
        (".", brushes.DOT),
        ("o", brushes.PELLET),
    ):
        level = painted(level, [(x, y) for x, y in tiles if rows[y][x] == bare], brush, registry)
    return level


def _known_part(level: Level, registry: Registry) -> tuple[Level, list[Problem]]:
    """The level with floor for whatever cannot be understood, and a problem for each such thing."""
    strange = [glyph for glyph, found in meanings(level, registry).items() if found is None]
    problems = [
        Problem(_why_unknown(glyph, level, registry), tuple(tiles_of(level, glyph))) for glyph in strange[:50]
    ]
    table = dict.fromkeys(map(ord, strange), FLOOR)
    legend = {glyph: entry for glyph, entry in level.legend.items() if ord(glyph) not in table}
    rules = level.rules
    try:
        resolve(Level((FLOOR,), rules=rules, source=""), registry)
    except LevelError as error:
        problems.append(_refusal(error))
        rules = Rules(wrap=rules.wrap)
    rows = tuple(row.translate(table) for row in level.rows) if strange else level.rows
    return Level(rows, legend=legend, rules=rules, source=""), problems


def _why_unknown(glyph: str, level: Level, registry: Registry) -> str:
    try:
        if entry := entry_for(glyph, level, registry):
            interpret(entry, registry)
    except (GameError, ValueError) as error:
        return f"{glyph!r}: {error}"
    return f"{glyph!r} is not in the legend, and no loaded mod has it"


def _refusal(error: LevelError) -> Problem:
    return _sentence(Problem(""), str(error).removeprefix(": "))


def _sentence(problem: Problem, message: str) -> Problem:
    return problem._replace(message=message[:1].upper() + message[1:])


def _housed(level: Level, things: dict[str, Meaning | None], registry: Registry) -> frozenset[Tile]:
    terrain = {ord(glyph): found.terrain for glyph, found in things.items() if found}
    ghosts = tiles_of(level, (glyph for glyph, found in things.items() if has(found, Ghost)))
    if len(ghosts) < 2 or DOOR not in terrain.values():
        return frozenset()
    maze = Maze([row.translate(terrain) for row in level.rows], level.rules.wrap)
    house = Layout(maze, starts_of(level, registry)).house
    return frozenset(tile for tile in ghosts if maze.cell(tile) in house)

"""The live check: the `check` command's problems, for a level in which some names may be unknown."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Final

from components import Ghost, Mover, Tile
from game.editor import brushes
from game.editor.edits import starts_of, tiles_of
from game.errors import GameError, LevelError
from game.levels import Level
from game.levels.check import Problem, check, may_open_ways
from game.levels.glyphs import definition, definitions, glyph_for, has, maze_of
from game.levels.legend import entry_for, interpret, resolve
from game.levels.model import RANDOM
from game.levels.round_map import round_map
from resources import Catalog, Rules
from resources.layout import Layout
from resources.maze import DOOR, FLOOR, WALL

_GENERATED: Final = {WALL: brushes.WALL, FLOOR: brushes.FLOOR, ".": brushes.DOT, "o": brushes.PELLET}
"""What a `?` may become."""


@dataclass(frozen=True, eq=False)
class Review:
    level: Level
    filled: Level
    """With its `?` regions as they are in round 1."""
    problems: tuple[Problem, ...] = ()
    """Errors first."""
    obstacle: str = ""
    """Why it cannot even be tried."""
    needs_only_dots: bool = False
    stranded: tuple[Tile, ...] = ()
    """The dots and pellets that keep it from being won, unless someone stands on them."""
    has_ghosts: bool = False
    is_modded: bool = False
    """It holds a piece, such as a key or a mod's prefab, that may open or bar a way in play."""
    housed: frozenset[Tile] = frozenset()
    """The ghosts in a house, which are assigned their personalities last."""

    @cached_property
    def errors(self) -> int:
        return sum(problem.is_error for problem in self.problems)


def review(level: Level, registry: Catalog, seed: int) -> Review:
    try:
        full = filled(level, registry, seed)
        known, unknown = _known_part(full, registry)
        found = [_for_editor(problem) for problem in check(known, registry)]
    except LevelError as error:  # past a limit
        problem = _as_problem(error)
        return Review(level, level, (problem,), problem.message)
    fatal = unknown + [problem for problem in found if problem.is_error and not problem.tiles]
    things = {
        glyph: each
        for glyph, each in definitions(known, registry).items()
        if any(glyph in r for r in known.rows)
    }
    actors = {glyph for glyph, each in things.items() if has(each, Mover)}
    ghosts = tiles_of(known, (glyph for glyph in actors if has(things[glyph], Ghost)))
    at_fault = (tile for problem in found if problem.is_error for tile in problem.tiles)
    return Review(
        level,
        full,
        (*unknown, *found),
        obstacle=fatal[0].message if fatal else "",
        needs_only_dots=[problem.message for problem in fatal] == ["There is nothing to eat"],
        stranded=tuple([(x, y) for x, y in at_fault if known.rows[y][x] not in actors]),
        has_ghosts=bool(ghosts),
        is_modded=any(may_open_ways(prefab) for each in things.values() if each for prefab in each.prefabs),
        housed=_housed(ghosts, known, registry),
    )


def filled(level: Level, registry: Catalog, seed: int) -> Level:
    """With each `?` replaced by what round 1 has there for this seed."""
    random = {
        glyph for glyph, found in definitions(level, registry).items() if found and found.terrain == RANDOM
    }
    if not any(glyph in row for glyph in random for row in level.rows):
        return level
    made = round_map(resolve(_known_part(level, registry)[0], registry), seed)
    ours = {}
    for bare, brush in _GENERATED.items():
        if bare in ".o" and definition(entry_for(bare, level, registry), registry) == made.generated(bare):
            ours[bare] = bare  # the legend may have changed what a dot is worth
        else:
            ours[bare], level = glyph_for(brush, level, registry)
    table = {glyph: ours.get(found.bare, glyph) for glyph, found in made.definitions.items()}
    rows = [
        "".join([table[new] if old in random else old for old, new in zip(*versions, strict=True)])
        for versions in zip(level.rows, made.rows, strict=True)
    ]
    return replace(level, rows=tuple(rows))


def _known_part(level: Level, registry: Catalog) -> tuple[Level, list[Problem]]:
    """The level with floor for whatever cannot be understood, and a problem for each such thing."""
    unknown = [glyph for glyph, found in definitions(level, registry).items() if found is None]
    problems = [
        Problem(_why_unknown(glyph, level, registry), tuple(tiles_of(level, glyph))) for glyph in unknown[:50]
    ]
    table = dict.fromkeys(map(ord, unknown), FLOOR)
    legend = {glyph: entry for glyph, entry in level.legend.items() if ord(glyph) not in table}
    rows = tuple(row.translate(table) for row in level.rows) if unknown else level.rows
    known = replace(level, rows=rows, legend=legend, source="", text="", is_trial=True)
    try:
        resolve(replace(known, rows=(FLOOR,), legend={}), registry)
    except LevelError as error:
        problems.append(_as_problem(error))
        known = replace(known, rules=Rules(wrap=level.rules.wrap), settings={})
    return known, problems


def _why_unknown(glyph: str, level: Level, registry: Catalog) -> str:
    try:
        if entry := entry_for(glyph, level, registry):
            interpret(entry, registry)
    except (GameError, ValueError) as error:
        return f"{glyph!r}: {error}"
    return f"{glyph!r} is not in the legend, and no loaded mod has it"


def _as_problem(error: LevelError) -> Problem:
    return _for_editor(Problem(str(error).removeprefix(": ")))


def _for_editor(problem: Problem) -> Problem:
    """As a sentence. The advice to add a glyph is for those who type the file."""
    message = problem.message.replace("; add a P", "; take one from the palette").partition("; add ")[0]
    return problem._replace(message=message[:1].upper() + message[1:])


def _housed(ghosts: list[Tile], level: Level, registry: Catalog) -> frozenset[Tile]:
    maze = maze_of(level, registry)
    if len(ghosts) < 2 or not any(DOOR in row for row in maze.rows):
        return frozenset()
    house = Layout(maze, starts_of(level, registry)).house
    return frozenset(tile for tile in ghosts if maze.cell(tile) in house)

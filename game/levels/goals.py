"""What a stage's goal and challenge come to in a given maze, and why they might be impossible."""

from collections.abc import Callable, Iterator
from typing import Final

from components import TICKS_PER_SECOND, TILE, Asleep, Collectible, Phasing, Tile
from components.bosses import Boss, Den, Leviathan
from components.goals import PEARL, Challenge, Exit, Fry, Goal, Nest, Voyage
from game.levels.fields import with_values
from game.levels.legend import ResolvedLevel
from game.levels.reach import reachable
from game.levels.round_map import RoundMap
from resources import Prefab

MODE: Final = "voyage"
"""The name of the mode, and of its settings."""


def settings_of(resolved: ResolvedLevel) -> Voyage:
    return with_values(Voyage(), resolved.settings.get(MODE, {}))


def amount_of(stage: Voyage, made: RoundMap) -> int:
    """How much the goal asks for: dots, seconds, exits, ghosts, fry or hits."""
    match stage.goal:
        case Goal.CLEAR:
            return len(made.dots)
        case Goal.SURVIVE:
            return stage.amount or 60
        case Goal.ESCAPE:
            return 1
        case Goal.CATCH:
            return stage.amount or len(made.ghosts)
        case Goal.LEAD:
            return len(having(made, Fry))
        case Goal.BOSS:
            return max((boss.health for prefab, _ in made.actors if (boss := prefab.get(Boss))), default=0)


def target_of(stage: Voyage, made: RoundMap) -> int:
    """How much the challenge asks for, or allows."""
    if stage.target:
        return stage.target
    match stage.challenge:
        case Challenge.TIME if stage.goal is Goal.SURVIVE:
            return amount_of(stage, made)
        case Challenge.TIME:
            return _par_seconds(made)
        case Challenge.PEARLS:
            return len(tagged(made, PEARL))
        case Challenge.DOTS:
            return len(made.dots)
        case Challenge.CHAIN | Challenge.GHOSTS:
            return min(4, len(made.ghosts))
        case Challenge.SCORE:
            return 10 * len(made.dots) + 1000
        case Challenge.SCHOOL:
            return len(having(made, Fry))
        case Challenge.NO_PELLET | Challenge.QUIET:
            return 0


def having(made: RoundMap, kind: type) -> list[Tile]:
    return _where(made, lambda prefab: prefab.get(kind) is not None)


def tagged(made: RoundMap, *tags: str) -> list[Tile]:
    return _where(made, lambda prefab: (found := prefab.get(Collectible)) is not None and found.tag in tags)


def goal_problems(made: RoundMap) -> Iterator[tuple[str, tuple[Tile, ...]]]:
    """Each reason why a stage's goal or challenge cannot be met, with the tiles at fault."""
    if made.resolved.mode != MODE:
        return
    stage = settings_of(made.resolved)
    for message in (_lacking_for_goal(stage, made), _lacking_for_challenge(stage, made)):
        if message:
            yield message, ()
    if not made.starts or having(made, Phasing):
        return
    wanted = {
        "dot": made.dots if stage.goal is Goal.CLEAR or stage.challenge is Challenge.DOTS else [],
        "fry": having(made, Fry) if stage.goal is Goal.LEAD else [],
        "pearl": tagged(made, PEARL) if stage.challenge is Challenge.PEARLS else [],
    }
    one_of = {
        "exit": having(made, Exit) if stage.goal is Goal.ESCAPE else [],
        "nest": having(made, Nest) if stage.goal is Goal.LEAD else [],
        "power pellet": tagged(made, "pellet") if stage.goal is Goal.CATCH else [],
    }
    reached = reachable(made)
    wanted |= {name: tiles for name, tiles in one_of.items() if reached.isdisjoint(tiles)}
    for name, tiles in wanted.items():
        if lost := tuple(sorted(set(tiles) - reached, key=lambda tile: tile[::-1])):
            more = f" and {len(lost) - 1} more" if len(lost) > 1 else ""
            yield f"the player cannot reach this {name}{more}", lost


def _lacking_for_goal(stage: Voyage, made: RoundMap) -> str:
    goal, ghosts = stage.goal, len(made.ghosts)
    needs: dict[Goal, dict[str, object]] = {
        Goal.CLEAR: {"a dot": made.dots},
        Goal.ESCAPE: {"an exit": having(made, Exit)},
        Goal.CATCH: {"a ghost": ghosts, "a power pellet": tagged(made, "pellet")},
        Goal.LEAD: {"a fry": having(made, Fry), "a nest": having(made, Nest)},
        Goal.BOSS: {"one boss": len(having(made, Boss)) == 1},
    }
    if missing := [name for name, found in needs.get(goal, {}).items() if not found]:
        return f"the goal '{goal}' needs {' and '.join(missing)}"
    if goal is Goal.CATCH and not made.resolved.rules.ghosts_return and stage.amount > ghosts:
        return f"the goal is to catch {stage.amount} ghosts, but there are {ghosts}, and they do not return"
    if having(made, Leviathan) and not having(made, Den):
        return "a leviathan needs a den, for its lamps"
    return ""


def _lacking_for_challenge(stage: Voyage, made: RoundMap) -> str:
    challenge, target = stage.challenge, target_of(stage, made)
    ghosts = len(made.ghosts) if tagged(made, "pellet", "cherry") else 0
    limits = {
        Challenge.PEARLS: ("pearls", len(tagged(made, PEARL))),
        Challenge.DOTS: ("dots", len(made.dots)),
        Challenge.CHAIN: ("ghosts that can be eaten", ghosts),
        Challenge.GHOSTS: ("ghosts that can be eaten", ghosts and max(ghosts, target)),
        Challenge.SCHOOL: ("fry", len(having(made, Fry))),
        Challenge.QUIET: ("sleepers", len(having(made, Asleep)) and target + 1),
    }
    if challenge in limits and (count := limits[challenge][1]) < max(1, target):
        return f"the challenge '{challenge}' needs more {limits[challenge][0]}; there are {count}"
    if challenge is Challenge.NO_PELLET and stage.goal is Goal.CATCH and not target:
        return "the challenge 'no_pellet' rules out the goal 'catch'; give it a target"
    if challenge is Challenge.NO_PELLET and stage.goal is Goal.CLEAR and target < len(tagged(made, "pellet")):
        return "the challenge 'no_pellet' rules out the goal 'clear', for which pellets must be eaten"
    if challenge is Challenge.TIME and stage.goal is Goal.SURVIVE and target < amount_of(stage, made):
        return "the challenge's time is shorter than the time to survive"
    return ""


def _par_seconds(made: RoundMap) -> int:
    """Enough to swim over each floor tile two and a half times, in whole tens of seconds."""
    maze, speed = made.maze(), made.resolved.rules.player_speed or 80
    floor = len(maze.graph().region(maze.cell(made.starts[0][1])).cells) if made.starts else 0
    tiles_a_second = (speed[0] if isinstance(speed, tuple) else speed) * TICKS_PER_SECOND / TILE
    return 10 * (2 + int(max(floor, len(made.dots)) * 2.5 / tiles_a_second / 10))


def _where(made: RoundMap, test: Callable[[Prefab], bool]) -> list[Tile]:
    return [
        tile
        for glyph, tiles in made.tiles.items()
        if any(map(test, made.definitions[glyph].prefabs))
        for tile in tiles
    ]

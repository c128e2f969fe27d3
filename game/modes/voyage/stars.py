"""A stage's goal and three stars: what they ask, in words, and which a game has earned."""

from dataclasses import replace
from typing import Final, NamedTuple

from components import TICKS_PER_SECOND, Stage
from components.goals import Challenge, Goal, Tally, Voyage
from game.levels.goals import MODE, amount_of, settings_of, target_of
from game.levels.legend import resolve
from game.levels.model import Level
from game.levels.round_map import round_map
from game.wording import minutes_and_seconds
from resources import Catalog, Resources
from resources.catalog import DEFAULT_MODE

LIMITS: Final = frozenset({Challenge.TIME, Challenge.NO_PELLET, Challenge.QUIET})
"""The challenges whose target must not be passed. The others' must be reached."""
NO_LIFE_LOST: Final = "Lose no life"


class StageInfo(NamedTuple):
    level: Level
    """The level to play for these stars."""
    goal: str
    hint: str
    stars: tuple[str, str, str]
    is_boss: bool = False


def stage_info(level: Level, registry: Catalog) -> StageInfo:
    """Any level as a stage. Raises `LevelError` if a name in it is unknown.

    A level of the default game becomes one round to clear against the clock. Another mode keeps its rules.
    """
    resolved = resolve(level, registry)
    if resolved.mode not in (MODE, DEFAULT_MODE):
        return StageInfo(level, "Win", level.about, ("Win", NO_LIFE_LOST, "Win on hard"))
    stage, made = settings_of(resolved), round_map(resolved, 0)
    target = target_of(stage, made)
    if resolved.is_random and stage.challenge is Challenge.TIME and not stage.target:
        own = {**resolved.settings.get(MODE, {}), "target": target}  # the same time, whatever the seed
        level = replace(level, settings={**resolved.settings, MODE: own}, text="")
    if resolved.mode != MODE or level.rules.rounds != 1:
        level = replace(level, rules=replace(level.rules, mode=f":{MODE}", rounds=1), text="")
    goal = goal_text(stage.goal, amount_of(stage, made))
    stars = goal, NO_LIFE_LOST, challenge_text(stage.challenge, target)
    return StageInfo(level, goal, stage.hint, stars, stage.goal is Goal.BOSS)


def stars_earned(res: Resources) -> tuple[bool, bool, bool]:
    """In the order of `StageInfo.stars`. None is earned until the stage is finished."""
    if not (res.outcome == "won" or (res.mode == MODE and res.stage is Stage.CLEARED)):
        return False, False, False
    if res.mode != MODE:
        unharmed = not res.deaths and res.lives >= res.rules.lives + res.extra_lives
        return True, unharmed, res.options.difficulty == "hard"
    return True, not res.deaths, meets_challenge(res)


def meets_challenge(res: Resources) -> bool:
    """As things stand."""
    count, target = challenge_count(res), res[Tally].target
    return count <= target if res[Voyage].challenge in LIMITS else count >= target


def challenge_count(res: Resources) -> int:
    tally = res[Tally]
    return {
        Challenge.TIME: -(-tally.ticks // TICKS_PER_SECOND),
        Challenge.PEARLS: tally.pearls,
        Challenge.DOTS: tally.dots,
        Challenge.CHAIN: tally.chain,
        Challenge.GHOSTS: tally.ghosts,
        Challenge.SCORE: res.score - tally.score_before,
        Challenge.SCHOOL: tally.school,
        Challenge.NO_PELLET: tally.pellets,
        Challenge.QUIET: tally.woken,
    }[res[Voyage].challenge]


def goal_text(goal: Goal, amount: int) -> str:
    return {
        Goal.CLEAR: "Eat every dot",
        Goal.SURVIVE: f"Survive for {minutes_and_seconds(amount)}",
        Goal.ESCAPE: "Reach the exit",
        Goal.CATCH: f"Catch {_some(amount, 'ghost')}",
        Goal.LEAD: f"Lead {amount} fry home",
        Goal.BOSS: "Beat the boss",
    }[goal]


def challenge_text(challenge: Challenge, target: int) -> str:
    return {
        Challenge.TIME: f"Finish within {minutes_and_seconds(target)}",
        Challenge.PEARLS: f"Find {_some(target, 'pearl')}",
        Challenge.DOTS: f"Eat {_some(target, 'dot')}",
        Challenge.CHAIN: f"Catch {target} on one pellet",
        Challenge.GHOSTS: f"Catch {_some(target, 'ghost')}",
        Challenge.SCORE: f"Score {target:,}",
        Challenge.SCHOOL: f"Bring {target} fry at once",
        Challenge.NO_PELLET: f"Eat {_at_most(target, 'pellet')}",
        Challenge.QUIET: f"Wake {_at_most(target, 'sleeper')}",
    }[challenge]


def _some(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def _at_most(count: int, noun: str) -> str:
    return f"at most {_some(count, noun)}" if count else f"no {noun}"

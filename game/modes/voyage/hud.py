"""The goal, the challenge, the hint and the tally of stars, as the view shows them."""

from typing import Final

from components import TICKS_PER_SECOND, Key, Stage
from components.bosses import Boss
from components.goals import Challenge, Goal, Tally, Voyage
from components.rescue import Fallen
from game.modes.voyage.stars import (
    LIMITS,
    NO_LIFE_LOST,
    challenge_count,
    challenge_text,
    goal_text,
    meets_challenge,
    stars_earned,
)
from game.picture import Banner, Gauge
from game.wording import minutes_and_seconds
from resources import Resources
from systems.goals.goal import progress

_HINT_TICKS: Final = 8 * TICKS_PER_SECOND
"""From the start of each life."""


def goal_gauge(res: Resources) -> Gauge | None:
    """The HUD counts the dots by itself."""
    amount = max(1, res[Tally].amount)
    done = min(progress(res), amount)
    left, fill = amount - done, 100 * done // amount
    match res[Voyage].goal:
        case Goal.SURVIVE:
            return Gauge("Survive", minutes_and_seconds(left), 100 - fill, "cyan")
        case Goal.CATCH:
            return Gauge("Ghosts caught", f"{done}/{amount}", fill, "cyan")
        case Goal.LEAD:
            return Gauge("Fry home", f"{done}/{amount}", fill, "mint")
        case Goal.BOSS if bosses := res.query(Boss):
            return Gauge(bosses[0][1].name, f"{left}/{amount}", 100 - fill, "red")
        case Goal.ESCAPE if keys := len(res.query(Key)):
            return Gauge("Keys to find", str(keys), None, "cyan")
        case _:
            return None


def challenge_gauge(res: Resources) -> Gauge:
    """Yellow while the star is in hand, white while it is still to get, and grey once it is lost."""
    challenge, count, target = res[Voyage].challenge, challenge_count(res), res[Tally].target
    label, is_met = challenge_text(challenge, target), meets_challenge(res)
    if challenge not in LIMITS:
        fill = 100 * count // max(1, target)
        return Gauge(label, f"{min(count, target)}/{target}", fill, "yellow" if is_met else "white")
    if not is_met:
        return Gauge(label, "Missed", 0, "grey")
    if challenge is Challenge.TIME:
        return Gauge(label, minutes_and_seconds(target - count), 100 - 100 * count // target, "yellow")
    return Gauge(label, f"{count}/{target}" if target else "None", 100, "yellow")


def banner(res: Resources) -> Banner | None:
    stage, tally = res[Voyage], res[Tally]
    if res.stage is Stage.CLEARED:
        earned = stars_earned(res)
        names = (
            goal_text(stage.goal, tally.amount),
            NO_LIFE_LOST,
            challenge_text(stage.challenge, tally.target),
        )
        rows = tuple([(name, "★" if star else "-") for name, star in zip(names, earned, strict=True)])
        return Banner(("One star", "Two stars", "Three stars!")[sum(earned) - 1], rows=rows)
    is_early = res.stage is Stage.PLAYING and tally.ticks - tally.life_began < _HINT_TICKS
    if res.stage is Stage.READY or (is_early and not res.query(Fallen)):  # a call for rescue comes first
        return Banner(goal_text(stage.goal, tally.amount), stage.hint)
    return None

"""What a tournament's games add up to, with 95% confidence intervals."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import Final, NamedTuple

from game.play.tournament import TournamentGame

Interval = tuple[float, float]
_Z: Final = 1.959964


class Standing(NamedTuple):
    bot: str
    games: int
    wins: int
    mean_score: float
    errors: int
    win_rate_interval: Interval
    score_margin: float | None
    """Half the width of the interval round `mean_score`; None after a single game."""
    score_gap: float
    """How far `mean_score` is below the best bot's."""
    gap_margin: float | None
    """From the differences seed by seed, which leaves out the luck that both bots shared."""


def standings(games: Sequence[TournamentGame]) -> list[Standing]:
    """One for each bot, in the order in which they played. All must have played the same seeds in order."""
    by_bot: dict[str, list[TournamentGame]] = {}
    for game in games:
        by_bot.setdefault(game.bot, []).append(game)
    best = max(by_bot.values(), key=lambda played: sum(game.score for game in played))
    return [_standing(bot, played, best) for bot, played in by_bot.items()]


def wilson_interval(wins: int, games: int) -> Interval:
    centre = (wins + _Z**2 / 2) / (games + _Z**2)
    half = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
    return max(0.0, round(centre - half, 4)), min(1.0, round(centre + half, 4))


def margin_of_mean(values: Sequence[int]) -> float | None:
    """By Student's t."""
    if len(values) < 2:
        return None
    return round(_t_quantile(len(values) - 1) * stdev(values) / sqrt(len(values)), 2)


def _standing(bot: str, games: list[TournamentGame], best: list[TournamentGame]) -> Standing:
    wins, errors = sum(game.won for game in games), sum(bool(game.error) for game in games)
    scores = [game.score for game in games]
    gaps = [theirs.score - ours.score for ours, theirs in zip(games, best, strict=True)]
    return Standing(
        bot, len(games), wins, fmean(scores), errors, wilson_interval(wins, len(games)),
        margin_of_mean(scores), fmean(gaps), margin_of_mean(gaps),
    )  # fmt: skip


def _t_quantile(freedom: int) -> float:
    """At 97.5%. The series is within 0.2% from three degrees of freedom on."""
    series = _Z + 2.3723 / freedom + 2.8225 / freedom**2 + 2.5558 / freedom**3 + 1.5895 / freedom**4
    return {1: 12.706, 2: 4.303}.get(freedom, series)

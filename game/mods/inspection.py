"""Finds a value of the wrong type that a mod has left in the game, and that fails far from its cause."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, get_type_hints

import components
from game.levels.fields import complaint_about
from resources import Resources

_hints: Callable[[type], dict[str, Any]] = cache(get_type_hints)


def inspect(res: Resources) -> None:
    """Quick enough for every tick. Fractions would pass silently, and spoil the replay."""
    total = res.score + res.lives + res.life.flee_until + sum([row[1].offset for row in res.roster.movers])
    if type(total) is not int or any(isinstance(event, type) for event in res.events):
        raise TypeError("the game counts in whole numbers")


def diagnose(res: Resources) -> str:
    """The likeliest cause of a failure, or nothing."""
    return next(filter(None, _complaints(res)), "") if hasattr(res, "contacts") else ""


def _complaints(res: Resources) -> Iterator[str]:
    for event in res.events:
        if isinstance(event, type):
            yield f"an event must be an instance, such as {event.__name__}(...), not the class"
    ours = [event for event in res.events if type(event).__module__.startswith(components.__name__)]
    actors: list[tuple[Any, ...]] = [*res.ghosts, *res.players, *res.roster.others]
    # Movers before positions, which only suffer from them.
    for value in (*ours, res.pace, *(part for row in actors for part in row[:0:-1])):
        for name, hint in _hints(type(value)).items():
            yield complaint_about(f"{type(value).__name__}.{name}", getattr(value, name), hint)
    for name in ("score", "lives"):
        yield complaint_about(f"res.{name}", getattr(res, name), int)

"""After a failure, finds a value of the wrong type that a mod left in the game some time before."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, get_type_hints

import components
from components import Ghost, Mover, Player, Position
from game.levels.fields import complaint_about
from resources import Resources

_hints: Callable[[type], dict[str, Any]] = cache(get_type_hints)


def diagnose(res: Resources) -> str:
    """The likeliest cause, or nothing."""
    return next(filter(None, _complaints(res)), "")


def _complaints(res: Resources) -> Iterator[str]:
    for event in res.events:
        if isinstance(event, type):
            yield f"an event must be an instance, such as {event.__name__}(...), not the class"
    ours = [event for event in res.events if type(event).__module__.startswith(components.__name__)]
    # Positions come last: a wrong one is only the result of a wrong speed.
    actors = [part for kind in (Mover, Ghost, Player, Position) for _, part, _ in res.query(kind, Mover)]
    for value in (*ours, res.pace, *actors):
        for name, hint in _hints(type(value)).items():
            yield complaint_about(f"{type(value).__name__}.{name}", getattr(value, name), hint)

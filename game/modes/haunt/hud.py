"""Each seat's way to the target, the rules at the start, a few hints, and the result."""

from collections.abc import Callable
from typing import Final

import esper

from components import TICKS_PER_SECOND, Seat, Stage
from game.modes.haunt.roles import COLOURS, ticks_to_starve
from game.modes.haunt.settings import Haunt
from game.modes.haunt.standings import scores, ticks_left, winner
from game.modes.haunt.state import Dash, HauntState
from game.picture import Banner, Gauge
from resources import Resources

_HINT_TICKS: Final = 5 * TICKS_PER_SECOND
_STARVE_WARNING: Final = 4
_CLOCK_FROM: Final = 60
"""Seconds left at which each is first shown."""
_NEARLY: Final = 88
"""Percent of the target."""
_HINTS: Final = (
    Banner("The button dashes", "Fish or ghost, whenever DASH shows by your score."),
    Banner("Close in together", "Ghosts speed up for as long as one fish lasts."),
)
"""One for each of the first turns."""


def goal(res: Resources) -> Gauge:
    seconds = _seconds(ticks_left(res))
    if seconds < _CLOCK_FROM:
        return Gauge("Leader wins in", f"0:{seconds:02}", colour="red")
    return Gauge("First to", str(res[Haunt].target))


def progress_of(seat: int) -> Callable[[Resources], Gauge | None]:
    def gauge(res: Resources) -> Gauge | None:
        if seat >= len(res.scores):
            return None
        points, target = scores(res)[seat], res[Haunt].target
        ready = False
        for _, (each, dash) in esper.get_components(Seat, Dash):
            ready |= each.index == seat and dash.ready_at <= res.tick
        return Gauge(f"P{seat + 1}", "dash" if ready else "", min(100, 100 * points // target), COLOURS[seat])

    return gauge


def banner(res: Resources) -> Banner | None:
    state, target = res[HauntState], res[Haunt].target
    fish = f"P{state.fish + 1}"
    if res.stage is Stage.READY:
        rules = f"Only the fish scores. Ghosts: catch it, and you become it. First to {target} wins."
        return Banner(f"{fish} IS THE FISH", rules)
    if res.stage is not Stage.PLAYING:
        return _result(res)
    if (seconds := _seconds(ticks_to_starve(res))) <= _STARVE_WARNING:
        return Banner(f"Eat, {fish}!", f"A fish that starves loses its turn: {seconds}")
    if 100 * scores(res)[state.fish] >= _NEARLY * target:
        return Banner(f"Stop {fish}!", "The fish is about to win.")
    if state.swaps < len(_HINTS) and res.tick - state.swapped_at < _HINT_TICKS:
        return _HINTS[state.swaps]
    return None


def _result(res: Resources) -> Banner:
    seat = winner(res)
    ranked = sorted(enumerate(scores(res), 1), key=lambda each: -each[1])
    title = f"P{seat + 1} WINS!" if seat is not None else "A DRAW" if len(ranked) > 1 else "TIME!"
    return Banner(title, rows=tuple([(f"P{number}", str(points)) for number, points in ranked]))


def _seconds(ticks: int) -> int:
    return max(0, -(-ticks // TICKS_PER_SECOND))

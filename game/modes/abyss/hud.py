"""What the dive shows: its gauges, its hints, and the choice of an upgrade."""

from typing import Final

from components import TICKS_PER_SECOND
from game.creatures import CREATURES
from game.modes.abyss.choice import LONGEST_WAIT
from game.modes.abyss.lamp import multiplier
from game.modes.abyss.sonar import recharge_ticks
from game.modes.abyss.state import FULL_LAMP, Choice, Dive
from game.modes.abyss.upgrades import REPEATABLE, UPGRADES
from game.modes.abyss.zones import creature_order, metres, name_of
from game.picture import Banner, Gauge
from resources import Resources

_INTRO: Final = Banner(
    "Dive!", "Keep ahead of the crusher. Dots feed your lamp, and a bright lamp pays more."
)
_INTRO_TICKS: Final = 2 * TICKS_PER_SECOND
_HINT_TICKS: Final = 7 * TICKS_PER_SECOND
_COUNTDOWN: Final = 10
"""Seconds."""
_BAR_STEP: Final = 2
"""Percent. A replay stores each change."""


def depth(res: Resources) -> Gauge:
    return Gauge(name_of(res.round), f"{metres(res[Dive].deepest)} m", colour="cyan")


def lamp(res: Resources) -> Gauge:
    dive = res[Dive]
    colour = "yellow" if dive.oil >= FULL_LAMP // 4 else "red"
    return Gauge("Lamp", f"\u00d7{multiplier(dive)}", _bar(dive.oil, FULL_LAMP), colour)


def sonar(res: Resources) -> Gauge:
    dive = res[Dive]
    left, whole = dive.sonar_at - res.tick, recharge_ticks(dive)
    if left <= 0:
        return Gauge("Sonar", "Ready", 100, "mint")
    return Gauge("Sonar", str(-(-left // TICKS_PER_SECOND)), _bar(max(0, whole - left), whole), "grey")


def upgrades(res: Resources) -> str | None:
    return ", ".join([name for name in res[Dive].upgrades if name in UPGRADES][-8:]) or None


def hint(res: Resources) -> str | None:
    """For a creature that has just come out for the first time."""
    dive = res[Dive]
    return _about(dive.met[-1]) if dive.met and res.tick < dive.met_at + _HINT_TICKS else None


def banner(res: Resources) -> Banner | None:
    dive, choice = res[Dive], res[Choice]
    if not choice.offer:
        return _INTRO if res.tick < dive.began_at + _INTRO_TICKS else None
    ahead = creature_order(dive.seed)[res.round - 1 : res.round]
    left = (LONGEST_WAIT - choice.waited) // TICKS_PER_SECOND + 1
    title = f"{name_of(res.round)}: take one" + f" ({left})" * (left <= _COUNTDOWN)
    rows = tuple([(name, (UPGRADES | REPEATABLE)[name]) for name in choice.offer])
    return Banner(title, f"Ahead: {_about(ahead[0])}" if ahead else "", rows, choice.chosen)


def _about(name: str) -> str:
    return f"{name.capitalize()}. {CREATURES[name].hunts} {CREATURES[name].beaten}"


def _bar(part: int, whole: int) -> int:
    return -(-100 * part // whole // _BAR_STEP) * _BAR_STEP
